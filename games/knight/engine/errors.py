"""Each way that a request to the knight can be refused: the kinds, and then the facts of each."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from games.shared.errors import Refused


class KnightError(Refused, ValueError):
    """The base of the rest."""


class BadNotation(KnightError):
    """A square, a size or a number that cannot be read."""


class BoardTooBig(KnightError):
    """A board past the limit."""


class OffBoard(KnightError):
    """A square that the board does not have."""


class BlockedSquare(KnightError):
    """A start or a target that is blocked."""


class NoRoute(KnightError):
    """A target that no hops lead to."""


class IllegalHop(KnightError):
    """A player's move that the rules forbid."""


@dataclass
class Unreadable(BadNotation):
    what: Literal["square", "size"]
    text: str


@dataclass
class NotWholeNumbers(BadNotation):
    what: Literal["square", "size"]


@dataclass
class TooManyDigits(BadNotation):
    what: Literal["square", "size"]
    limit: int


@dataclass
class SideTooShort(BadNotation):
    side: int


@dataclass
class SideTooLong(BoardTooBig):
    side: int
    limit: int


@dataclass
class TooManySquares(BoardTooBig):
    limit: int


@dataclass
class NoSuchSquare(OffBoard):
    square: tuple[int, ...]
    size: tuple[int, ...]
    typed: str | None  # None if it was given as numbers.


@dataclass
class EndBlocked(BlockedSquare):
    end: Literal["start", "target"]
    square: tuple[int, ...]


@dataclass
class Unreachable(NoRoute):
    start: tuple[int, ...]
    target: tuple[int, ...]


@dataclass
class NotAHop(IllegalHop):
    here: tuple[int, ...]
    there: tuple[int, ...]


@dataclass
class AlreadyVisited(IllegalHop):
    square: tuple[int, ...]


@dataclass
class Attacked(IllegalHop):
    square: tuple[int, ...]


class QueenIsThere(IllegalHop):
    """In the drill, she may not be taken."""


class AlreadySolved(IllegalHop):
    """A hop after the last one."""


@dataclass
class Guarded(IllegalHop):
    square: tuple[int, ...]


class Blocked(IllegalHop):
    """A puzzle's block can be jumped, but not landed on."""


class GateLocked(IllegalHop):
    """The knight has no key."""


@dataclass
class TooManyHops(IllegalHop):
    limit: int


class BadPlan(BadNotation):
    """Text that draws no puzzle."""


@dataclass
class TooManyThings(KnightError):
    limit: int


@dataclass
class SquareInUse(KnightError):
    """The knight and the flag can be moved, but not covered."""

    is_flag: bool


class Unwinnable(KnightError):
    """It is proved that a puzzle cannot be won."""


class StartGuarded(Unwinnable):
    pass


@dataclass
class OutOfReach(Unwinnable):
    square: tuple[int, ...]
    is_flag: bool  # Or else it is a carrot.
    in_the_way: str  # The letters of a kind of cell. Empty if the board itself has no way there.


class TooFewKeys(Unwinnable):
    """Every carrot and the flag can be reached, but not all in one go."""


class Obstacle(Enum):
    ISLANDS = auto()
    CRAMPED = auto()
    WRONG_COLOUR = auto()
    INNER_START = auto()
    CROSSED_TOO_SOON = auto()
    ALL_STUCK = auto()


@dataclass
class NoTour(KnightError):
    """It is proved that no tour goes on from `square`."""

    obstacle: Obstacle
    size: tuple[int, ...]
    square: tuple[int, ...]


class GaveUp(KnightError):
    """The search for a tour stopped early, which proves nothing."""
