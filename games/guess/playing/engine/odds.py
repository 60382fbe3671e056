"""How likely each thing is to be thought of, and how people would answer about it.

The belief says what is true. People slip, most of all on vague questions, and they overlook what is
so more often than they imagine what is not.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import EITHER, Cells
from games.guess.core.engine.layout import Numbers
from games.guess.core.engine.tree import BLANK, NO, YES

Amounts: TypeAlias = NDArray[np.floating]

WEIGHT_BY_FAME = [1, 2, 5, 12]
KIND = 0.3  # A poodle is thought of less than an everyday thing that is as well known.
FAVOURITE = 0.005  # A first play adds this share of the whole tree's weight. Later ones add less.

TAUGHT_AT_MOST = 0.3  # All that the family has taught, as a share of what the table weighs.
IMAGINED, OVERLOOKED = 0.015, 0.06  # The chances of a wrong Yes and No to a clear question.
VAGUENESS_BY_CLARITY = [0.6, 0.4, 0.2, 0.08]
ANSWERS_IN_A_CLARITY = 20  # It takes this many to count as much as a question's rating.
NEIGHBOURS = 6  # On each side. Tables list like things together.
WHIM = 0.3  # The share of vague answers that are as likely one way as the other.
UNKNOWN = 0.3  # The chance of Yes to one of the family's questions, for a thing never asked it.
UNSURE_IF_BLANK = 4  # How many times likelier Not sure is where the answer depends.

STEPS = 255  # A chance is kept in a byte.

_CHANCE_OF_CELL = ((np.arange(YES + 1) - NO) / (YES - NO)).astype(np.float32)
_CHANCE_OF_CELL[BLANK] = 0.5
_AROUND = np.arange(-NEIGHBOURS, NEIGHBOURS + 1)
_EVENLY = np.full(len(_AROUND), 1 / len(_AROUND))


class Odds:
    """Get it with `belief.derived(Odds)`. Its arrays are by thing, as the belief's are.

    Every write makes a new one, so it works out only the rows and columns that a turn looks at.
    """

    def __init__(self, belief: Belief) -> None:
        things = belief.things.values()
        self.start: Amounts = np.take(WEIGHT_BY_FAME, [thing.fame for thing in things]) * 1.0
        self.start[belief.thing_at.of(list(belief.kinds.chains))] *= KIND
        plays = np.array([thing.plays for thing in things])
        self.start += FAVOURITE * self.start.sum() * np.sqrt(plays) + np.log1p(plays)
        self._is_taught = ~belief.has_row
        if most := TAUGHT_AT_MOST * self.start[belief.has_row].sum():
            self.start[self._is_taught] *= most / max(self.start[self._is_taught].sum(), most)
        self._table, self._hunches = belief.table, belief.hunches
        (self._with_a_row,), self._vagueness = belief.has_row.nonzero(), _vagueness(belief)
        # By thing: its place among the table's things, or else among the taught ones.
        self._places = (
            np.where(belief.has_row, belief.has_row.cumsum(), self._is_taught.cumsum()) - 1
        )
        self._steps = np.empty_like(belief.table)
        self._has_steps = np.zeros(len(things), bool)
        self._columns: dict[int, Cells] = {}

    def rows(self, things: Numbers) -> Cells:
        """By thing and table question: the chance that someone says Yes, in `STEPS`."""
        new = things[~self._has_steps[things]]
        if len(given := new[~self._is_taught[new]]):
            near = self._with_a_row.take(self._places[given, None] + _AROUND, mode="clip")
            chances, usual = (
                _CHANCE_OF_CELL.take(self._table[given]),
                _mean_chance(self._table[near]),
            )
            self._steps[given] = _says_yes(chances, usual, self._vagueness)
        if len(taught := new[self._is_taught[new]]):
            chances = _CHANCE_OF_CELL.take(self._hunches[self._places[taught]])
            self._steps[taught] = _says_yes(chances, chances, self._vagueness)
        self._has_steps[new] = True
        return self._steps[things]

    def column(self, column: int) -> Cells:
        """The same for every thing, and one question."""
        if (steps := self._columns.get(column)) is None:
            chances = _CHANCE_OF_CELL.take(self._table[:, column])
            chances[self._is_taught] = _CHANCE_OF_CELL.take(self._hunches[:, column])
            usual = chances.copy()
            if len(self._with_a_row):
                around = np.pad(chances[self._with_a_row], NEIGHBOURS, "edge")
                usual[self._with_a_row] = np.convolve(around, _EVENLY, "valid")
            steps = self._columns[column] = _says_yes(chances, usual, self._vagueness[column])
        return steps


def _says_yes(chances: Amounts, usual: Amounts, vague: Amounts) -> Cells:
    """A vague question is answered partly as it is for a thing's neighbours."""
    chances = chances + vague * (usual + WHIM * (0.5 - usual) - chances)
    return (with_slips(chances) * STEPS + 0.5).astype(np.uint8)


def likelihood(belief: Belief, question: int, answer: bool | None) -> Amounts:
    """By thing: in proportion to the chance that someone who thinks of it gives this answer."""
    column = belief.table_column(question)
    if answer is None:
        is_blank = belief.column(question) == BLANK
        return np.where(is_blank & (column is not None), UNSURE_IF_BLANK, 1.0)
    if column is None:
        cells = belief.column(question)
        yes = np.where(cells == BLANK, UNKNOWN, with_slips(_CHANCE_OF_CELL[cells]))
    else:
        yes = belief.derived(Odds).column(column) / STEPS
    return yes if answer else 1 - yes


def with_slips(chances: Amounts) -> Amounts:
    return IMAGINED + (1 - IMAGINED - OVERLOOKED) * chances


def entropy(chances: Amounts) -> Amounts:
    """Return the bits of surprise in a Yes or No."""
    bits: Amounts = -chances * np.log2(chances) - (1 - chances) * np.log2(1 - chances)
    return bits


def _mean_chance(cells: Cells) -> Amounts:
    """Take the mean of each thing's neighbours, which are the second axis."""
    cells = cells + (cells == BLANK).view(np.uint8) * np.uint8(EITHER)
    means: Amounts = cells.sum(axis=1, dtype=np.uint16) * np.float32(1 / len(_AROUND))
    return (means - NO) / (YES - NO)


def _vagueness(belief: Belief) -> Amounts:
    """About half of the answers given vaguely happen to be right, so a dispute stands for two."""
    questions = (belief.questions[each] for each in belief.table_questions.tolist())
    rates = [
        (ANSWERS_IN_A_CLARITY * VAGUENESS_BY_CLARITY[each.clarity] + 2 * each.disputed)
        / (ANSWERS_IN_A_CLARITY + each.agreed + each.disputed)
        for each in questions
    ]
    return np.minimum(rates, 0.9).astype(np.float32)
