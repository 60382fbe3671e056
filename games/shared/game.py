"""How a game tells the box what it offers."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Game:
    """Each part is named as `module:object`, and imported when it is first needed.

    That way a command which needs neither does not wait for Flask and SQLAlchemy to load.
    """

    pages: str  # A `games.shared.web.offer.Pages`.
    storage: str | None = None  # A `games.shared.storage.Storage`.
    commands: Mapping[str, str] = field(default_factory=dict)  # Click commands, by name.
