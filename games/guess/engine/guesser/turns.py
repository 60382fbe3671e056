"""The turns of a round: those taken, and the one to take next."""

from dataclasses import dataclass

TURN_BUDGET = 20  # Questions and guesses, the first pass included.


@dataclass(frozen=True, slots=True)
class Asked:
    question: int
    answer: bool | None  # None is Not sure.


@dataclass(frozen=True, slots=True)
class Rejected:
    thing: int


Turn = Asked | Rejected


@dataclass(frozen=True, slots=True)
class Ask:
    question: int


@dataclass(frozen=True, slots=True)
class Guess:
    thing: int


def unsure_branch(*, yes_is_leaf: bool, no_is_leaf: bool) -> bool:
    """Return the branch that the first pass takes on Not sure. It needs only the two child rows.

    The side with more things is the better bet. A fork has more than a leaf, and otherwise it is
    usually the No side, because people ask about what makes a thing special.

    >>> unsure_branch(yes_is_leaf=False, no_is_leaf=True)
    True
    >>> unsure_branch(yes_is_leaf=False, no_is_leaf=False)
    False
    """
    return no_is_leaf and not yes_is_leaf
