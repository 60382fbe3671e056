"""Which starters there are, and which edition of them this is."""

from typing import NamedTuple

# Raise it in any release that changes the source, or no family's trees will be updated.
EDITION = 2


class Starter(NamedTuple):
    name: str
    kinds: frozenset[str] | None  # None takes everything.


STARTERS = {
    "animals": Starter("Animals", frozenset({"animal"})),
    "food": Starter("Food", frozenset({"food", "drink"})),
    "around-the-house": Starter("Around the house", frozenset({"household", "toy", "clothes"})),
    "anything": Starter("Anything", None),
}
