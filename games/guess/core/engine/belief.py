"""What a tree believes: the chance of Yes for each thing and question.

A chance is a cell, as in `Thing.table`, and is BLANK where nothing is known.
"""

from collections.abc import Callable
from copy import copy
from typing import Any, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.cells import Cells, says_no, says_yes, stacked
from games.guess.core.engine.kinds import MOST_LEVELS, Kinds
from games.guess.core.engine.layout import Layout, Numbers, Places, as_lines
from games.guess.core.engine.tree import (
    BLANK,
    LESSON_VOTES,
    NO,
    TABLE_VOTES,
    YES,
    KnownThing,
    Tree,
    Votes,
)

T = TypeVar("T")

BLANK_VOTES = 4  # A blank in a table means that it depends, so one round does not settle it.
EITHER = (YES + NO) // 2
_BY_SIDES = np.array([[BLANK, NO], [YES, EITHER]], np.uint8)  # Under Yes, and then under No.


def believed(cells: Cells, in_table: NDArray[np.bool], votes: NDArray[Any]) -> Cells:
    """Weigh a table's cells with the votes for Yes and for No."""
    is_blank = cells == BLANK
    weight = np.where(is_blank, BLANK_VOTES, TABLE_VOTES) * in_table
    yes = votes[0] + weight * np.where(is_blank, 0.5, (cells.astype(float) - NO) / (YES - NO))
    chance = yes / np.maximum(weight + votes.sum(axis=0), 1)
    return np.where(votes.any(axis=0), NO + np.rint(chance * (YES - NO)), cells).astype(np.uint8)


class Belief:
    """Threads share it, so it is never changed. Its arrays are in the order of the tree's things.

    A table's cell, a lesson and a finished round all count as votes. A correction overrules them.
    In a tree with no table, so does the way down to a thing.
    """

    def __init__(self, tree: Tree) -> None:
        self.things, self.questions, self.lessons = tree.things, tree.questions, tree.lessons
        self.thing_at, self.question_at = Places(tree.things), Places(tree.questions)
        self.thing_ids, self.question_ids = self.thing_at.ids, self.question_at.ids
        self.kinds = Kinds(self.things)

        self.layout = Layout(tree.nodes)
        self.thing_of_leaf = self.thing_at.of(self.layout.things)
        self.question_of_fork = self.question_at.of(self.layout.questions)

        columns = [question.column for question in self.questions.values()]
        self.in_table = np.array([column is not None for column in columns], bool)
        self.has_table = tree.has_table
        self.table_questions: Numbers = self.question_ids[self.in_table]
        self._column_of = self.in_table.cumsum() - 1
        rows = [thing.table for thing in self.things.values()]
        self.has_row = np.fromiter(map(any, rows), bool, len(rows))
        self.table = stacked(rows, [column for column in columns if column is not None])

        self._naming = np.array([bool(each.names) for each in self.questions.values()], bool)
        self._others = self._fill_in(tree)
        self._rivals = {it.thing: it.rival for it in reversed(tree.lessons) if it.rival}
        self._derived: dict[object, object] = {}
        self._worded: dict[object, object] = {}

    def in_the_words_of(self, tree: Tree) -> Self:
        """Return the belief of the same tree in another language, sharing every array."""
        twin = copy(self)
        twin.things, twin.questions, twin._worded = tree.things, tree.questions, {}
        return twin

    def _fill_in(self, tree: Tree) -> Numbers:
        """Put the family's answers in the table. Return each other thing, question and cell."""
        votes, sure = self._votes(tree), dict(tree.corrections)
        sure |= {(it, id): True for id, each in self.questions.items() for it in each.names}
        lines = as_lines(((*pair, *each) for pair, each in votes.items() if pair not in sure), 4)
        fixed = as_lines(((*pair, YES if answer else NO) for pair, answer in sure.items()), 3)
        things = self.thing_at.of(np.append(lines[0], fixed[0]))
        questions = self.question_at.of(np.append(lines[1], fixed[1]))

        in_table, voted = self.in_table[questions], slice(lines.shape[1])
        at = things[in_table], self._column_of[questions[in_table]]
        cells = np.zeros(len(things), np.uint8)
        cells[in_table] = self.table[at]
        has_a_cell = in_table & self.has_row[things]
        cells = np.append(believed(cells[voted], has_a_cell[voted], lines[2:]), fixed[2])
        self.table[at] = cells[in_table]
        return np.stack([things, questions, cells])[:, ~in_table]

    def _votes(self, tree: Tree) -> dict[tuple[int, int], Votes]:
        """A thing's first lesson is all that it starts with. Later ones add only their question."""
        votes, started = dict(tree.evidence), set()

        def add(thing: int, question: int, answer: bool) -> None:
            yes, no = votes.get((thing, question), (0, 0))
            more = Votes.of(answer, LESSON_VOTES)
            votes[thing, question] = Votes(yes + more.yes, no + more.no)

        for thing, answers, own, rival, *_ in tree.lessons:
            is_first = thing not in started and not any(self.things[thing].table)
            started.add(thing)
            for question in answers if is_first else answers.keys() & {own}:
                add(thing, question, answers[question])
            if own and rival and self.things[rival].cell(self.questions[own].column) == BLANK:
                add(rival, own, not answers[own])
        return votes

    def known(self, thing: int) -> KnownThing:
        return KnownThing.of(thing, self.things[thing])

    def table_column(self, question: int) -> int | None:
        at = self.question_at.get(question)
        return int(self._column_of[at]) if at is not None and self.in_table[at] else None

    def column(self, question: int) -> Cells:
        """By thing. A question that has gone is blank for all."""
        if (column := self.table_column(question)) is not None:
            return self.table[:, column]
        if (at := self.question_at.get(question)) is None:
            return np.zeros(len(self.things), np.uint8)
        cells = np.full(len(self.things), NO if self._naming[at] else BLANK, np.uint8)
        things, _, theirs = self._others[:, self._others[1] == at]
        cells[things] = theirs
        leaves = self.layout.leaves_under(question)
        return _overruled(cells, [self.thing_of_leaf[side] for side in leaves])

    def row(self, thing: int) -> Cells:
        """By question. A thing that has gone is blank for all."""
        if (at := self.thing_at.get(thing)) is None:
            return np.zeros(len(self.questions), np.uint8)
        cells = np.where(self._naming, NO, BLANK).astype(np.uint8)
        cells[self.in_table] = self.table[at]
        _, questions, its = self._others[:, self._others[0] == at]
        cells[questions] = its
        forks = self.layout.sides((self.layout.things == thing).astype(float)) > 0
        return _overruled(cells, [self.question_of_fork[side] for side in forks])

    def cells_of(self, things: Numbers) -> tuple[Numbers, Cells]:
        """In a tree with a table: the questions that any of these answer, and their cells.

        Things and questions are given by their places in the arrays, in order.
        """
        theirs = self._others[:, np.isin(self._others[0], things)]
        others, columns = np.unique(theirs[1], return_inverse=True)
        cells = np.zeros((len(things), len(others)), np.uint8)
        cells[:, self._naming[others]] = NO
        cells[things.searchsorted(theirs[0]), columns] = theirs[2]
        return np.append(self.in_table.nonzero(), others), np.hstack([self.table[things], cells])

    def answers(self, thing: int) -> dict[int, bool]:
        """By question, leaving out those whose answer is unknown or could be either."""
        return self._sure(self.row(thing))

    def likely_answers(self, thing: int) -> dict[int, bool]:
        """Its answers, and where it has none, those of the things that it is like."""
        cells = self.row(thing)
        for other in self.things_like(thing):
            cells = np.where(cells == BLANK, self.row(other), cells)
        return self._sure(cells)

    def things_like(self, thing: int) -> list[int]:
        """Return what it is a kind of or was taught beside, and so on from that one."""
        found: list[int] = []
        while len(found) < MOST_LEVELS:
            borrows = self.has_table and not any(self.things[thing].table)
            rival = self._rivals.get(thing, 0) if borrows else 0
            if not (thing := next(iter(self.kinds.above(thing)), rival)):
                break
            found.append(thing)
        return found

    def _sure(self, cells: Cells) -> dict[int, bool]:
        is_sure = says_yes(cells) | says_no(cells)
        questions = self.question_ids[is_sure].tolist()
        return dict(zip(questions, says_yes(cells[is_sure]).tolist(), strict=True))

    def sides(self, amounts: NDArray[np.floating]) -> NDArray[np.float64]:
        """Add up an amount for each thing, on the Yes side and the No side of each question.

        The table's questions are left at 0. With no table, only forks count.
        """
        count = len(self.questions)
        if not self.has_table:
            things = self.thing_of_leaf
            sides = self.layout.sides(amounts[things] / np.bincount(things)[things])
            return np.array([np.bincount(self.question_of_fork, it, count) for it in sides], float)
        things, questions, cells = self._others
        yes, no = (
            np.bincount(questions, amounts[things] * says(cells), count)
            for says in (says_yes, says_no)
        )
        return np.array([yes, np.where(self._naming, amounts.sum() - yes, no)], float)

    def derived(self, make: Callable[["Belief"], T]) -> T:
        """Return `make(self)`, which is worked out once for every language. It may use no words."""
        return self._once(self._derived, make)

    def worded(self, make: Callable[["Belief"], T]) -> T:
        """Return `make(self)`, which is worked out once for this language."""
        return self._once(self._worded, make)

    def _once(self, made: dict[object, object], make: Callable[["Belief"], T]) -> T:
        if make not in made:
            made[make] = make(self)
        return cast(T, made[make])


def _overruled(cells: Cells, places: list[Numbers]) -> Cells:
    """`places` has those that the tree puts under Yes, and then those under No."""
    sides = np.zeros((2, len(cells)), np.intp)
    for side, at in zip(sides, places, strict=True):
        side[at] = 1
    return np.where(sides.any(axis=0), _BY_SIDES[sides[0], sides[1]], cells)
