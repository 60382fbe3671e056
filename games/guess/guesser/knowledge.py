"""Keep trying: weigh every leaf by the answers so far, then take the most useful turn."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from itertools import accumulate
from math import exp, inf, log, log1p, log2
from typing import NamedTuple

from games.guess.guesser.facts import Facts, Run
from games.guess.guesser.turns import TURN_BUDGET, Ask, Asked, Guess, Rejected, Turn
from games.guess.tree import Tree

SLIP = 0.06  # The chance of a wrong answer about something that is beyond doubt.
DOUBT = 0.4  # Votes' worth of doubt in every fact, so that one game is less sure than ten.
TYPICAL = 6  # Leaves' worth of "Yes half the time" in a question's usual answer.
FAVOURITE = 0.25  # A thing's weight starts at (1 + plays) to this power.
GUESS_BITS = 2.0  # What finding the thing is worth, beside the bits that a question brings.
SHORTLIST = 64  # Only the likeliest leaves have a say in the next turn.
NEAREST_FORKS = 64  # Forks far above a leaf do not tell it from its rivals.


class Column(NamedTuple):
    """The chance of a Yes to one question, for each run of leaves."""

    starts: list[int]
    chances: list[float]
    usual: float  # For a leaf that has no votes on it.


class Clue(NamedTuple):
    """How a leaf's answer to a question differs from the usual one."""

    question: int
    extra_chance: float
    extra_entropy: float


class Knowledge:
    """All that one revision of a tree knows. Threads may share it.

    Columns and clues are worked out when first needed. Two threads that race store equal values.
    """

    def __init__(self, tree: Tree) -> None:
        self._facts = Facts(tree)
        self._priors = [FAVOURITE * log1p(tree.things[t].plays) for t in self._facts.things]
        self._questions = tree.questions
        self._columns: dict[int, Column] = {}
        self._clues: dict[int, list[Clue]] = {}

    def belief(self, thing: int, question: int) -> bool | None:
        """Return the answer that most votes give, or None when there are none or they tie."""
        yes, no = self._facts.votes(thing, question)
        return None if yes == no else yes > no

    def next_turn(self, turns: Sequence[Turn]) -> Ask | Guess | None:
        """Return what to ask or guess after `turns`, or None when every thing was rejected."""
        answers = {turn.question: turn.answer for turn in turns if isinstance(turn, Asked)}
        rejected = {turn.thing for turn in turns if isinstance(turn, Rejected)}
        turns_left = TURN_BUDGET - len(turns) % TURN_BUDGET
        shares = _shortlist(self._scores(answers, rejected), turns_left)
        if not shares:
            return None

        by_thing: dict[int, float] = defaultdict(float)
        for leaf, share in shares.items():
            by_thing[self._facts.things[leaf]] += share
        thing = max(by_thing, key=by_thing.__getitem__)

        gains = {q: bits for q, bits in self._gains(shares).items() if q not in answers}
        question = max(gains, key=gains.__getitem__, default=None)
        if question is None or turns_left == 1 or GUESS_BITS * by_thing[thing] >= gains[question]:
            return Guess(thing)
        return Ask(question)

    def _scores(self, answers: dict[int, bool | None], rejected: set[int]) -> list[float]:
        """Return the logarithm of each leaf's weight."""
        steps = [0.0] * len(self._priors)
        for question, answer in answers.items():
            if answer is None or question not in self._questions:
                continue
            column, before = self._column(question), 0.0
            for start, chance in zip(column.starts, column.chances, strict=True):
                fit = log(chance if answer else 1 - chance)
                steps[start] += fit - before
                before = fit
        scores = [fit + prior for fit, prior in zip(accumulate(steps), self._priors, strict=True)]
        for thing in rejected:
            for leaf in self._facts.leaves_of.get(thing, ()):
                scores[leaf] = -inf
        return scores

    def _gains(self, shares: dict[int, float]) -> dict[int, float]:
        """Return the bits that each question's answer is expected to tell about the shortlist."""
        chances: dict[int, float] = defaultdict(float)
        entropies: dict[int, float] = defaultdict(float)
        for leaf, share in shares.items():
            for question, extra_chance, extra_entropy in self._clues_of(leaf):
                chances[question] += share * extra_chance
                entropies[question] += share * extra_entropy
        gains = {}
        for question, extra_chance in chances.items():
            usual = self._column(question).usual
            gains[question] = _entropy(usual + extra_chance) - _entropy(usual) - entropies[question]
        return gains

    def _column(self, question: int) -> Column:
        if question not in self._columns:
            self._columns[question] = _column(self._facts.runs(question))
        return self._columns[question]

    def _clues_of(self, leaf: int) -> list[Clue]:
        if leaf not in self._clues:
            clues = []
            for question in sorted(self._facts.questions_about(leaf, nearest_forks=NEAREST_FORKS)):
                starts, chances, usual = self._column(question)
                chance = chances[bisect_right(starts, leaf) - 1]
                clues.append(Clue(question, chance - usual, _entropy(chance) - _entropy(usual)))
            self._clues[leaf] = clues
        return self._clues[leaf]


def _column(runs: list[Run]) -> Column:
    yes_leaves = sum(run.stop - run.start for run in runs if run.yes > run.no)
    no_leaves = sum(run.stop - run.start for run in runs if run.yes < run.no)
    usual = (yes_leaves + TYPICAL / 2) / (yes_leaves + no_leaves + TYPICAL)

    def chance(yes: int, no: int) -> float:
        return SLIP + (1 - 2 * SLIP) * (yes + DOUBT * usual) / (yes + no + DOUBT)

    return Column([run.start for run in runs], [chance(r.yes, r.no) for r in runs], chance(0, 0))


def _shortlist(scores: list[float], turns_left: int) -> dict[int, float]:
    """Return the likeliest leaves, each with its share of probability ÷ turns still needed.

    It takes about log2(n) questions to single out the nth likeliest leaf, and a turn to guess it.
    """
    best = nlargest(min(SHORTLIST, 2**turns_left), range(len(scores)), key=scores.__getitem__)
    worth = {
        leaf: exp(scores[leaf] - scores[best[0]]) / (1 + log2(rank))
        for rank, leaf in enumerate(best, start=1)
        if scores[leaf] > -inf
    }
    total = sum(worth.values())
    return {leaf: value / total for leaf, value in worth.items()}


def _entropy(chance: float) -> float:
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)
