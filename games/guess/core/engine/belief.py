"""What a tree believes: the chance of Yes for each thing and question.

A chance is a cell, as in `Thing.table`, and is BLANK where nothing is known.
"""

from collections.abc import Callable
from copy import copy
from typing import Any, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.borrowing import borrow, borrowers
from games.guess.core.engine.cells import EITHER, Cells, says_no, says_yes, stacked
from games.guess.core.engine.kinds import Kinds
from games.guess.core.engine.layout import Layout, Numbers, Places, as_lines
from games.guess.core.engine.tree import (
    BLANK,
    LESSON_VOTES,
    MAX_NUMBER,
    NO,
    TABLE_VOTES,
    YES,
    KnownThing,
    Tree,
    Votes,
)

T = TypeVar("T")

BLANK_VOTES = 4  # A blank in a table means that it depends, so one round does not settle it.
BORROWED_VOTES = 1
_BY_SIDES = np.array([[BLANK, NO], [YES, EITHER]], np.uint8)  # Under Yes, and then under No.


def believed(cells: Cells, has_row: NDArray[np.bool], votes: NDArray[Any]) -> Cells:
    """Weigh a table's cells, or borrowed ones, with the votes for Yes and for No."""
    is_blank = cells == BLANK
    weight = np.where(
        has_row, np.where(is_blank, BLANK_VOTES, TABLE_VOTES), BORROWED_VOTES * ~is_blank
    )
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
        # For each thing with no row: its cells, with a guess wherever the table has a blank.
        self.hunches, self._hunch_of = self.table[~self.has_row], (~self.has_row).cumsum() - 1
        self._others = self._fill_in(tree)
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
        votes |= {pair: Votes.of(answer, MAX_NUMBER) for pair, answer in sure.items()}
        lines = as_lines(((*pair, *each) for pair, each in votes.items()), 4)
        things, questions = self.thing_at.of(lines[0]), self.question_at.of(lines[1])
        in_table, columns = self.in_table[questions], self._column_of[questions]

        def count(table: Cells, rows: Numbers, which: NDArray[np.bool]) -> None:
            at = rows[which], columns[which]
            table[at] = believed(table[at], self.has_row[things[which]], lines[2:, which])

        hunch_rows, is_taught = self._hunch_of[things], ~self.has_row[things]
        count(self.table, things, in_table)
        count(self.hunches, hunch_rows, in_table & is_taught)
        for group in borrowers(tree, self.kinds):
            at = self.thing_at.of(list(group))
            borrowed = borrow(self.table, self.thing_at, list(group.values()))
            self.hunches[self._hunch_of[at]], self.table[at] = borrowed
            theirs = in_table & np.isin(things, at)
            count(self.table, things, theirs)
            count(self.hunches, hunch_rows, theirs)
        nothing = np.zeros(np.count_nonzero(~in_table), np.uint8)
        cells = believed(nothing, nothing > 0, lines[2:, ~in_table])
        return np.stack([things[~in_table], questions[~in_table], cells])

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

    def hunch(self, thing: int) -> Cells:
        """Its row, with what it has borrowed even where that is not safe to say."""
        cells = self.row(thing)
        if (at := self.thing_at.get(thing)) is not None and not self.has_row[at]:
            cells[self.in_table] = self.hunches[self._hunch_of[at]]
        return cells

    def likely_answers(self, thing: int) -> dict[int, bool]:
        return self._sure(self.hunch(thing))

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
