"""A hand of things, and the questions that part it. A group of its things is a set of bits."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from games.guess.core.engine.belief import Belief
from games.guess.you_ask.engine.answers import firm_signs

FEWEST, MOST = 4, 24


class Split(NamedTuple):
    """The things that say a firm Yes to a question, and those that say a firm No."""

    question: int
    yes: int
    no: int
    clarity: int = 2

    def within(self, group: int) -> "Split":
        return self._replace(yes=self.yes & group, no=self.no & group)

    @property
    def sides(self) -> frozenset[int]:
        return frozenset((self.yes, self.no))


def splits(belief: Belief, things: Sequence[int]) -> list[Split]:
    """Return one for each question. A thing that the tree does not have is on neither side."""
    signs, bits = (
        firm_signs(np.array([belief.row(it) for it in things])),
        1 << np.arange(len(things)),
    )
    sides = zip((bits @ (signs > 0)).tolist(), (bits @ (signs < 0)).tolist(), strict=True)
    return [
        Split(id, yes, no, question.clarity)
        for (id, question), (yes, no) in zip(belief.questions.items(), sides, strict=True)
        if not question.names
    ]


def best_splits(among: Iterable[Split], group: int) -> list[Split]:
    """Return those that part the group in different ways. The first is plain, even and sure."""

    def worth(split: Split) -> float:
        yes, no = split.yes.bit_count(), split.no.bit_count()
        return (min(yes, no) + 1) * (split.clarity + 2) / (1 + group.bit_count() - yes - no)

    parting = (split for split in (each.within(group) for each in among) if split.yes and split.no)
    ways: dict[frozenset[int], Split] = {}
    for split in sorted(parting, key=worth, reverse=True):
        ways.setdefault(split.sides, split)
    return list(ways.values())


def places(group: int) -> list[int]:
    """
    >>> places(0b1010)
    [1, 3]
    """
    return [place for place in range(group.bit_length()) if group >> place & 1]


def twin_of(belief: Belief, thing: int, others: Iterable[int]) -> int | None:
    """Return one that has the same picture, or that no firm answer tells from it."""

    def picture(id: int) -> str:
        return belief.things[id].photo or belief.things[id].emoji

    is_asked = np.array([not each.names for each in belief.questions.values()], bool)
    its = firm_signs(belief.row(thing)) * is_asked
    for other in others:
        if picture(other) == picture(thing) or not (its * firm_signs(belief.row(other)) < 0).any():
            return other
    return None


def unlike(belief: Belief, pool: Iterable[int], most: int) -> list[int]:
    """Return the first things of which no two are twins."""
    hand: list[int] = []
    for thing in pool:
        if len(hand) < most and twin_of(belief, thing, hand) is None:
            hand.append(thing)
    return hand
