"""A hand that is being sorted. Each step parts the first pile that still has more than one card."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from games.guess.hands.engine import Split, best_splits
from games.shared.errors import Refused

_TRIED = 3  # Of the evenest questions for each pile.


@dataclass
class SplitsNothing(Refused):
    are_all_yes: bool


class Step(NamedTuple):
    """With neither a question nor words, it asks for its one Yes by name."""

    yes: int
    question: int = 0  # Parlour's, if it has one that means the same.
    words: str = ""  # The child's own.


class Sorting:
    """
    >>> sorting = Sorting(3, [Step(0b101, words="Is it furry?")])
    >>> bin(sorting.pile), sorting.then(Step(0b100)).depth()
    ('0b101', 2)
    """

    def __init__(self, size: int, steps: Sequence[Step] = ()) -> None:
        self.size, self.steps, self.everything = size, steps, (1 << size) - 1
        self.forks: dict[int, Step] = {}  # By the pile that each parted.
        waiting = [self.everything]
        for step in steps:
            pile = waiting.pop() if waiting else 0
            if step.yes & pile in (0, pile):
                raise SplitsNothing(are_all_yes=bool(step.yes & pile))
            self.forks[pile] = step._replace(yes=step.yes & pile)
            waiting += (it for it in (pile & ~step.yes, pile & step.yes) if it.bit_count() > 1)
        self.pile = waiting[-1] if waiting and size > 1 else 0  # The one to part next.

    def then(self, step: Step) -> "Sorting":
        return Sorting(self.size, [*self.steps, step])

    def way(self) -> list[Step]:
        """The steps that led to the next pile."""
        return [step for pile, step in self.forks.items() if pile & self.pile]

    def depth(self) -> int:
        """The most questions that any card takes."""
        return max(sum(pile >> card & 1 for pile in self.forks) for card in range(self.size))

    def finished(self, splits: Sequence[Split]) -> "Sorting":
        """Go on in the fewest questions that a short search finds."""
        asked = {step.question for step in self.steps} - {0}  # The child may have disagreed.
        splits = [split for split in splits if split.question not in asked]

        @cache
        def best(pile: int) -> tuple[int, Step]:
            if (count := pile.bit_count()) == 1:
                return 0, Step(0)
            sure = [it for it in best_splits(splits, pile) if it.yes | it.no == pile]
            sure.sort(key=lambda it: (max(it.yes.bit_count(), it.no.bit_count()) - 1).bit_length())
            found = []
            for step in [Step(it.yes, it.question) for it in sure[:_TRIED]] or [by_name(pile)]:
                found.append((1 + max(best(step.yes)[0], best(pile & ~step.yes)[0]), step))
                if found[-1][0] == (count - 1).bit_length():  # No tree could do better.
                    break
            return min(found, key=lambda each: each[0])

        def by_name(pile: int) -> Step:
            """The card that Parlour knows least about is the one in the way."""
            cards = [1 << place for place in range(self.size) if pile >> place & 1]
            return Step(
                min(cards, key=lambda card: sum(bool((it.yes | it.no) & card) for it in splits))
            )

        sorting = self
        while sorting.pile:
            sorting = sorting.then(best(sorting.pile)[1])
        return sorting

    def fewest(self, splits: Sequence[Split]) -> int:
        """The child's own questions count among those that Parlour can use."""
        own = [Split(0, step.yes, pile & ~step.yes) for pile, step in self.forks.items()]
        return min(self.depth(), Sorting(self.size).finished([*splits, *own]).depth())
