"""What a worker and its supervisor tell each other, besides a `Restart` and its yes or no."""

import sys
from dataclasses import dataclass

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Pipe
else:
    from multiprocessing.connection import Connection as Pipe

__all__ = ["STOP", "CannotStart", "NotListening", "Pipe", "Serving"]

STOP = "stop"


@dataclass(frozen=True)
class Serving:
    """Sent at the start, and again whenever the family code changes."""

    code: str


@dataclass(frozen=True)
class CannotStart:
    reason: str


@dataclass(frozen=True)
class NotListening:
    pass
