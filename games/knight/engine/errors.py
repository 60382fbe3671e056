"""Each way that a request to the knight can be refused."""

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


class NoTour(KnightError):
    """It is proved that no tour exists."""


class GaveUp(KnightError):
    """The search for a tour stopped early, which proves nothing."""
