"""Chooses which of a table's questions to ask about the things that are left."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from games.guess.engine.cells import says_no, says_yes, stacked
from games.guess.engine.tree import Question, Thing

# In bits. An unknown answer wastes one, and the rest breaks ties against a second leaf.
_COST_OF_UNKNOWN = 1.05
_WORTH_BY_CLARITY = np.array([0.3, 0.55, 0.8, 1], np.float32)
_WEIGHT_BY_FAME = np.array([1, 1.5, 2.2, 3.3], np.float32)
# Between equals, a Yes that few things give sounds best: "Does it quack?"
_WORTH_OF_RARITY = 0.02


@dataclass(frozen=True)
class Group:
    """The things left at one node, and the questions that may still tell them apart."""

    things: NDArray[np.intp]  # Positions in the table, as are the questions.
    questions: NDArray[np.intp]
    answers: NDArray[np.bool]  # By thing, then Yes or No, then question.
    weights: NDArray[np.float32]  # How many players come this way with each thing in mind.
    appeal: NDArray[np.float32]  # What a bit from each question is worth.
    most_leaves: int

    @classmethod
    def of(cls, things: Sequence[Thing], questions: Sequence[Question], most_leaves: int) -> Self:
        asked = [at for at, question in enumerate(questions) if question.column is not None]
        columns = [questions[at].column or 0 for at in asked]
        cells = stacked([thing.table for thing in things], max(columns, default=0) + 1)[:, columns]
        answers = np.stack([says_yes(cells), says_no(cells)], axis=1)
        appeal = _WORTH_BY_CLARITY[[questions[at].clarity for at in asked]]
        appeal *= 1 - _WORTH_OF_RARITY * answers[:, 0].mean(axis=0, dtype=np.float32)
        weights = _WEIGHT_BY_FAME[[thing.fame for thing in things]]
        positions = np.arange(len(things))
        return cls(positions, np.array(asked, np.intp), answers, weights, appeal, most_leaves)

    def split(self) -> tuple[int, Self, Self] | None:
        """Return the best question, its Yes side and its No side, if any question tells anything.

        A thing whose answer is unknown is on both sides.
        """
        size = len(self.things)
        if size == 1:
            return None
        shares = np.einsum("t,taq->aq", self.weights / self.weights.sum(), self.answers)
        (telling,) = shares.all(axis=0).nonzero()
        answers = self.answers[:, :, telling]
        worths = _bits(*shares[:, telling]) * self.appeal[telling]
        if self.most_leaves < 2 * size:
            worths[answers.sum(axis=(0, 1)) < 2 * size - self.most_leaves] = 0
        if not (worths > 0).any():
            return None

        # Rounded, so that equals stay equal on any processor, and the first of them is asked.
        best = worths.round(4).argmax()
        yes, no = answers[:, :, best].T
        weights = np.where(yes | no, self.weights, self.weights / 2)
        leaves = 2 * size - np.count_nonzero(yes | no)
        questions, appeal = self.questions[telling], self.appeal[telling]

        def side(kept: NDArray[np.bool]) -> Self:
            things = self.things[kept]
            most_leaves = int(self.most_leaves * len(things) // leaves)
            return type(self)(things, questions, answers[kept], weights[kept], appeal, most_leaves)

        return int(questions[best]), side(~no), side(~yes)


def _bits(yes: NDArray[np.float32], no: NDArray[np.float32]) -> NDArray[np.float32]:
    """Return what is learnt from questions that these shares of the things answer."""
    unknown = np.maximum(1 - yes - no, 0)
    left, right = yes + unknown / 2, no + unknown / 2
    bits: NDArray[np.float32] = -left * np.log2(left) - right * np.log2(right)
    return bits - _COST_OF_UNKNOWN * unknown
