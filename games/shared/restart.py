"""A change that needs every worker to start afresh. Browsers only notice a short wait."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Restart:
    # Switches sharing, for later starts too.
    share: bool | None = None
    # Runs while no worker has the database open. It is pickled, so it cannot be a lambda.
    meanwhile: Callable[[], object] | None = None
    # Starts no new workers.
    stop: bool = False
