"""Builds a shallow tree from a table of things × questions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from math import log2
from typing import NamedTuple, Self

from games.guess.draft import ROOT, Draft, Place
from games.guess.tree import MAX_NODES, MAX_TEXT, TABLE_VOTES, Tree, Votes
from games.guess.wording import thing_key

# A thing whose answer is unknown goes down both branches. This keeps that from snowballing.
LEAVES_PER_THING = 4
# In bits. An unknown answer wastes one, and the rest is the price of a second leaf.
_COST_OF_UNKNOWN = 1.3
_MOST_NAMES_IN_A_QUESTION = 5
_VOTES = {True: Votes(TABLE_VOTES, 0), False: Votes(0, TABLE_VOTES)}


class Row(NamedTuple):
    name: str
    answers: Mapping[int, bool]  # By the question's position. An unknown answer is left out.
    emoji: str = ""


def tree_from_table(name: str, questions: Sequence[str], rows: Iterable[Row]) -> Tree:
    """Return a tree in which true answers lead to every row's thing.

    Rows that name one thing are merged, and where they disagree the answer is unknown.

    >>> rows = [Row("an owl", {0: True}), Row("a cat", {0: False})]
    >>> len(tree_from_table("Pets", ["Can it fly?"], rows).nodes)
    3
    """
    draft = Draft()
    facts = _facts(draft, questions, rows)
    most_leaves = min(LEAVES_PER_THING * len(facts), MAX_NODES // 2)
    waiting = [(ROOT, _Group.of(facts), most_leaves)] if facts else []
    while waiting:
        place, group, most_leaves = waiting.pop()
        question = group.best_question(most_unknown=most_leaves - len(group))
        if question is None:
            _ask_by_name(draft, place, [member.thing for member in group.members])
            continue
        sides = group.split(question)
        leaves = sum(map(len, sides))
        for below, side in zip(draft.fork(place, question), sides, strict=True):
            waiting.append((below, side, most_leaves * len(side) // leaves))
    evidence = {
        (known.thing, question): _VOTES[answer]
        for known in facts
        for answer, asked in ((True, known.yes), (False, known.no))
        for question in asked
    }
    return draft.tree(name, evidence)


class _Facts(NamedTuple):
    thing: int
    yes: set[int]
    no: set[int]


def _facts(draft: Draft, questions: Sequence[str], rows: Iterable[Row]) -> list[_Facts]:
    numbers = [draft.question(text) for text in questions]
    merged: dict[int, _Facts] = {}
    for row in rows:
        thing = draft.thing(row.name, row.emoji)
        known = merged.setdefault(thing, _Facts(thing, set(), set()))
        for position, answer in row.answers.items():
            (known.yes if answer else known.no).add(numbers[position])
    for known in merged.values():
        disputed = known.yes & known.no
        known.yes.difference_update(disputed)
        known.no.difference_update(disputed)
    return list(merged.values())


@dataclass
class _Group:
    """The things left at one node, and how many of them say yes and no to each question."""

    members: list[_Facts]
    yes: Counter[int]
    no: Counter[int]

    @classmethod
    def of(cls, members: list[_Facts]) -> Self:
        yes = Counter(chain.from_iterable(member.yes for member in members))
        return cls(members, yes, Counter(chain.from_iterable(member.no for member in members)))

    def __len__(self) -> int:
        return len(self.members)

    def best_question(self, most_unknown: int) -> int | None:
        """Return the question that is worth most, if any tells two things apart."""
        size = len(self)
        costs = [
            (-_worth(yes / size, no / size), question)
            for question, yes in self.yes.items()
            if yes and (no := self.no.get(question)) and size - yes - no <= most_unknown
        ]
        return min(costs)[1] if costs else None

    def split(self, question: int) -> tuple[Self, Self]:
        return (
            self._without({member.thing for member in self.members if question in member.no}),
            self._without({member.thing for member in self.members if question in member.yes}),
        )

    def _without(self, things: set[int]) -> Self:
        kept = [member for member in self.members if member.thing not in things]
        if len(kept) <= len(things):
            return self.of(kept)
        # Counting only the few that go keeps a lopsided table from being recounted at every level.
        gone = self.of([member for member in self.members if member.thing in things])
        return type(self)(kept, self.yes - gone.yes, self.no - gone.no)


def _worth(yes: float, no: float) -> float:
    """Return the bits learnt from a question that these shares of the things answer."""
    unknown = 1 - yes - no
    sides = (yes + unknown / 2, no + unknown / 2)
    return -sum(side * log2(side) for side in sides) - _COST_OF_UNKNOWN * unknown


def _ask_by_name(draft: Draft, place: Place, things: list[int]) -> None:
    """Halve things that no column tells apart until each has a leaf."""
    if len(things) == 1:
        draft.leaf(place, things[0])
        return
    things = sorted(things, key=lambda thing: thing_key(draft.things[thing].name))
    half = (len(things) + 1) // 2
    question = _is_it_in_the_first_half([draft.things[thing].name for thing in things], half)
    yes, no = draft.fork(place, draft.question(question))
    _ask_by_name(draft, yes, things[:half])
    _ask_by_name(draft, no, things[half:])


def _is_it_in_the_first_half(names: list[str], half: int) -> str:
    if half == 1:
        question = f"Is it {names[0]} rather than {names[1]}?"
    else:
        question = f"Is it {', '.join(names[: half - 1])} or {names[half - 1]}?"
    if half <= _MOST_NAMES_IN_A_QUESTION and len(question) <= MAX_TEXT:
        return question
    last, following = thing_key(names[half - 1]), thing_key(names[half])
    letters = next(start for start in accumulate(following) if start > last)
    return f"Does its name come before “{letters[: MAX_TEXT - 50]}” in the alphabet?"
