"""Chooses which of a table's questions to ask about the things that are left."""

from collections import Counter
from dataclasses import dataclass
from heapq import nlargest
from itertools import chain
from math import log2
from typing import NamedTuple, Self

# In bits. An unknown answer wastes one, and the rest breaks ties against a second leaf.
_COST_OF_UNKNOWN = 1.05
_PRICE_OF_A_LEAF = 0.3  # In turns. Every extra leaf makes the picture of the tree less tidy.
_QUESTIONS_TRIED = 4
# Looking ahead stops after this many cells, so that a big table takes no longer for it.
_MOST_CELLS_TRIED = 20_000_000


class Member(NamedTuple):
    thing: int
    yes: set[int]  # The questions to which the answer is yes.
    no: set[int]
    share: float = 1  # Of the players who think of it, how many come this way.


@dataclass
class Group:
    """The things left at one node, and how many of them say yes and no to each question."""

    members: list[Member]
    most_leaves: int
    yes: Counter[int]
    no: Counter[int]

    @classmethod
    def of(cls, members: list[Member], most_leaves: int) -> Self:
        return cls(members, most_leaves, *_counts(members))

    def best_questions(self, most: int) -> list[int]:
        """Return the questions that tell the most, best first, of those that tell anything."""
        size = len(self.members)
        least_known = 2 * size - self.most_leaves
        worths = [
            (worth, -question)
            for question, yes in self.yes.items()
            if (no := self.no.get(question))
            and yes + no >= least_known
            and (worth := _worth(yes / size, no / size)) > 0
        ]
        return [-question for _, question in nlargest(most, worths)]

    def split(self, question: int) -> tuple[Self, Self]:
        """Return the yes side and the no side. A thing whose answer is unknown is on both."""
        yes, no, both = [], [], []
        for member in self.members:
            if question in member.yes:
                yes.append(member)
            elif question in member.no:
                no.append(member)
            else:
                both.append(member._replace(share=member.share / 2))
        leaves = len(self.members) + len(both)
        return self._side(yes + both, no, leaves), self._side(no + both, yes, leaves)

    def _side(self, kept: list[Member], gone: list[Member], leaves: int) -> Self:
        most_leaves = self.most_leaves * len(kept) // leaves
        if len(kept) <= 4 * len(gone):
            return self.of(kept, most_leaves)
        # Counting only the few that go keeps a lopsided table from being recounted at every level.
        yes, no = _counts(gone)
        return type(self)(kept, most_leaves, self.yes - yes, self.no - no)


class Chooser:
    """Tries the few best questions to the end of the game, and picks the one that ends soonest."""

    def __init__(self, questions: int) -> None:
        self._rows_left = _MOST_CELLS_TRIED // max(questions, 100)

    def choose(self, group: Group) -> int | None:
        questions = group.best_questions(_QUESTIONS_TRIED)
        if len(questions) > 1 and len(group.members) > 3 and self._can_afford(group):
            return min(questions, key=lambda question: self._turns_after(group, question))
        return questions[0] if questions else None

    def _can_afford(self, group: Group) -> bool:
        return self._rows_left > _QUESTIONS_TRIED * len(group.members) ** 2 / 2

    def _turns_after(self, group: Group, question: int) -> float:
        turns = 0.0
        waiting = list(group.split(question))
        while waiting:
            group = waiting.pop()
            size, players = len(group.members), sum(member.share for member in group.members)
            self._rows_left -= size
            if size > 2 and (best := group.best_questions(1)):
                turns += players
                waiting += group.split(best[0])
            else:
                turns += players * log2(size) + _PRICE_OF_A_LEAF * size
        return turns


def _counts(members: list[Member]) -> tuple[Counter[int], Counter[int]]:
    yes = Counter(chain.from_iterable(member.yes for member in members))
    return yes, Counter(chain.from_iterable(member.no for member in members))


def _worth(yes: float, no: float) -> float:
    """Return the bits learnt from a question that these shares of the things answer."""
    unknown = 1 - yes - no
    left, right = yes + unknown / 2, no + unknown / 2
    return -left * log2(left) - right * log2(right) - _COST_OF_UNKNOWN * unknown
