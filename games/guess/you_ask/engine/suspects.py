"""The things that a mystery could still be, and the questions that would tell them apart."""

from functools import cached_property
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import says_no, says_yes
from games.guess.you_ask.engine.answers import leanings
from games.guess.you_ask.engine.game import OF_A_QUESTION, Action, Move, Mystery, Secret

OFFERED = 4
_SHORTLIST = 24
_PLAINNESS_BY_CLARITY = np.array([0.1, 0.4, 0.7, 0.9])
_HINT_LEAVES = 0.25  # The share of the suspects that the best hint leaves.


class Suspects:
    def __init__(
        self, belief: Belief, among: NDArray[np.bool], mystery: Mystery, secret: Secret | None
    ) -> None:
        self._belief, self._mystery, self._secret = belief, mystery, secret
        self._fits = among & ~np.isin(belief.thing_ids, mystery.subjects([Action.KIND]))
        for clue in mystery.clues:
            if clue.answer is not None:
                self._fits &= leanings(belief, clue.move) == (1 if clue.answer else -1)

    @cached_property
    def things(self) -> list[int]:
        """The secret is among them, even if the tree has changed its mind or forgotten it."""
        fitting = set(self._belief.thing_ids[self._fits].tolist())
        return sorted(fitting | {self._secret.thing} if self._secret else fitting)

    def questions_to_offer(self, random: Random) -> list[int]:
        """Each parts the suspects in a way that those before it do not, so none is a near twin."""
        waiting = {
            question: _PLAINNESS_BY_CLARITY[self._belief.questions[question].clarity]
            * random.uniform(0.85, 1)
            for question in self._telling
        }
        groups = np.zeros(np.count_nonzero(self._fits), np.int64)
        offered: list[int] = []
        while waiting and len(offered) < OFFERED:
            parted = {question: 2 * groups + (self._telling[question] > 0) for question in waiting}
            before = _entropy(groups) - 0.01  # A twin is still better than an empty place.
            best = max(waiting, key=lambda each: (_entropy(parted[each]) - before) * waiting[each])
            groups = parted[best]
            offered.append(best)
            del waiting[best]
        return offered

    def hint(self) -> int | None:
        """Return a question that rules out most of the suspects, with a Yes if it can."""
        if not self._secret or not self._telling:
            return None
        answers = self._secret.answers
        yeses = [question for question in self._ranked if answers[question]][:_SHORTLIST]

        def unhelpfulness(question: int) -> tuple[bool, bool, float]:
            left = float(np.mean(self._leanings(question) == (1 if answers[question] else -1)))
            return left == 1, not answers[question], abs(left - _HINT_LEAVES)

        return min([*yeses, *self._telling], key=unhelpfulness)

    @cached_property
    def _ranked(self) -> list[int]:
        """New questions that Parlour can answer, from the plainest and most even."""
        if len(self.things) < 2 or not self._fits.any():
            return []
        belief = self._belief
        yes, no = belief.sides(self._fits.astype(float))
        cells = belief.table[self._fits]
        yes[belief.in_table], no[belief.in_table] = says_yes(cells).sum(0), says_no(cells).sum(0)
        worths = np.minimum(yes, no) * belief.derived(_plainness)
        best = (-worths).argsort(kind="stable")[: np.count_nonzero(worths)]
        asked = set(self._mystery.subjects(OF_A_QUESTION))
        return [
            question
            for question in belief.question_ids[best].tolist()
            if question not in asked and (not self._secret or question in self._secret.answers)
        ]

    @cached_property
    def _telling(self) -> dict[int, NDArray[np.int8]]:
        """The best few of those, each with the suspects' leanings."""
        best = {question: self._leanings(question) for question in self._ranked[:_SHORTLIST]}
        return {question: each for question, each in best.items() if np.ptp(each)}

    def _leanings(self, question: int) -> NDArray[np.int8]:
        return leanings(self._belief, Move(Action.ASK, question))[self._fits]


def _plainness(belief: Belief) -> NDArray[np.float64]:
    return _PLAINNESS_BY_CLARITY[[question.clarity for question in belief.questions.values()]]


def _entropy(groups: NDArray[np.int64]) -> float:
    shares = np.unique(groups, return_counts=True)[1] / len(groups)
    return float(-shares @ np.log2(shares))
