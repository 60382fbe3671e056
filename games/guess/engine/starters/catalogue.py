"""Which starters there are, and which edition of them this is."""

from collections.abc import Mapping
from typing import NamedTuple

# Change it in any release that changes the source, or no family's trees will be updated.
EDITION = "2"


class Starter(NamedTuple):
    name: str
    kinds: frozenset[str] | None  # None takes everything.
    wording: Mapping[str, str] = {}  # By key: better words for a question within this subject.
    leaves_out: frozenset[str] = frozenset()  # Keys of questions that would sound silly in it.


STARTERS = {
    "animals": Starter(
        "Animals",
        frozenset({"animal"}),
        wording={
            "group": "Is it a whole group, like “a bird” rather than “a robin”?",
            "farm": "Does it live on a farm?",
            "in-water": "Does it live in water?",
            "red": "Is it red, or partly so?",
            "yellow": "Is it yellow, or partly so?",
            "blue": "Is it blue, or partly so?",
        },
        leaves_out=frozenset(
            {"face", "pocket", "wet", "long-ago", "halloween", "baddie", "person"}
        ),
    ),
    "food": Starter("Food", frozenset({"food", "drink"})),
    "around-the-house": Starter("Around the house", frozenset({"household", "toy", "clothes"})),
    "anything": Starter("Anything", None),
}
