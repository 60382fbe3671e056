"""Builds a shallow tree from a table of things × questions."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from games.guess.engine.draft import ROOT, Draft, Place
from games.guess.engine.splitting import Chooser, Group, Member
from games.guess.engine.tree import MAX_NODES, MAX_TEXT, TABLE_VOTES, Tree, Votes
from games.guess.engine.wording import thing_key

# A thing whose answer is unknown goes down both branches. This keeps that from snowballing.
LEAVES_PER_THING = 4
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
    members = _members(draft, questions, rows)
    chooser = Chooser(len(questions))
    everything = Group.of(members, min(LEAVES_PER_THING * len(members), MAX_NODES // 2))
    waiting = [(ROOT, everything)] if members else []
    while waiting:
        place, group = waiting.pop()
        question = chooser.choose(group)
        if question is None:
            _ask_by_name(draft, place, [member.thing for member in group.members])
        else:
            waiting += zip(draft.fork(place, question), group.split(question), strict=True)
    evidence = {
        (known.thing, question): _VOTES[answer]
        for known in members
        for answer, asked in ((True, known.yes), (False, known.no))
        for question in asked
    }
    return draft.tree(name, evidence)


def _members(draft: Draft, questions: Sequence[str], rows: Iterable[Row]) -> list[Member]:
    numbers = [draft.question(text) for text in questions]
    merged: dict[int, Member] = {}
    for row in rows:
        thing = draft.thing(row.name, row.emoji)
        known = merged.setdefault(thing, Member(thing, set(), set()))
        for position, answer in row.answers.items():
            (known.yes if answer else known.no).add(numbers[position])
    for known in merged.values():
        disputed = known.yes & known.no
        known.yes.difference_update(disputed)
        known.no.difference_update(disputed)
    return list(merged.values())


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
