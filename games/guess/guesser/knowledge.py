"""Keep trying: weigh every leaf by the answers so far, then take the most useful turn."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from itertools import accumulate
from math import exp, inf, log, log1p
from operator import add
from typing import NamedTuple

from games.guess.guesser.facts import Facts
from games.guess.guesser.odds import Column, entropy, prospects
from games.guess.guesser.turns import TURN_BUDGET, Ask, Asked, Guess, Rejected, Turn
from games.guess.tree import Tree

FAVOURITE = 0.25  # A thing's weight starts at (1 + plays) to this power, shared among its leaves.
SHORTLIST = 48  # Only the likeliest leaves have a say in the next turn.
NEAREST_FORKS = 64  # Forks far above a leaf do not tell it from its rivals.
HORIZON = 9  # With more turns than this in hand, the whole shortlist is within reach anyway.

Shares = dict[int, float]  # By leaf. They add up to 1.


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
        self._facts = facts = Facts(tree)
        self._priors = [
            FAVOURITE * log1p(tree.things[thing].plays) - log(len(facts.leaves_of[thing]))
            for thing in facts.things
        ]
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
        shares = _shortlist(self._scores(answers, rejected))
        if not shares:
            return None

        thing = self._likeliest(shares)
        gains = {q: bits for q, bits in self._gains(shares).items() if q not in answers}
        if not gains:
            return Guess(thing)
        question = max(gains, key=gains.__getitem__)

        later = TURN_BUDGET - len(turns) - 1
        if not 0 <= later <= HORIZON:
            later = HORIZON
        if self._if_asked(question, shares, later) > self._if_guessed(thing, shares, later):
            return Ask(question)
        return Guess(thing)

    def _scores(self, answers: dict[int, bool | None], rejected: set[int]) -> list[float]:
        """Return the logarithm of each leaf's weight."""
        steps = [0.0] * len(self._priors)
        for question, answer in answers.items():
            if answer is None or question not in self._questions or not steps:
                continue
            column, before = self._column(question), 0.0
            for start, chance in zip(column.starts, column.chances, strict=True):
                fit = log(chance if answer else 1 - chance)
                steps[start] += fit - before
                before = fit
        scores = list(map(add, accumulate(steps), self._priors))
        for thing in rejected:
            for leaf in self._facts.leaves_of.get(thing, ()):
                scores[leaf] = -inf
        return scores

    def _likeliest(self, shares: Shares) -> int:
        by_thing: dict[int, float] = defaultdict(float)
        for leaf, share in shares.items():
            by_thing[self._facts.things[leaf]] += share
        return max(by_thing, key=by_thing.__getitem__)

    def _gains(self, shares: Shares) -> dict[int, float]:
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
            gains[question] = entropy(usual + extra_chance) - entropy(usual) - entropies[question]
        return gains

    def _if_asked(self, question: int, shares: Shares, later: int) -> float:
        """Return the chance of finding the thing in time, if this turn asks `question`."""
        column = self._column(question)
        yes = [share * column.chance(leaf) for leaf, share in shares.items()]
        no = [share * (1 - column.chance(leaf)) for leaf, share in shares.items()]
        return prospects(yes, later) + prospects(no, later)

    def _if_guessed(self, thing: int, shares: Shares, later: int) -> float:
        others = [share for leaf, share in shares.items() if self._facts.things[leaf] != thing]
        return 1 - sum(others) + prospects(others, later)

    def _column(self, question: int) -> Column:
        if question not in self._columns:
            self._columns[question] = Column.of(self._facts.runs(question))
        return self._columns[question]

    def _clues_of(self, leaf: int) -> list[Clue]:
        if leaf not in self._clues:
            clues = []
            for question in sorted(self._facts.questions_about(leaf, nearest_forks=NEAREST_FORKS)):
                column = self._column(question)
                chance, usual = column.chance(leaf), column.usual
                clues.append(Clue(question, chance - usual, entropy(chance) - entropy(usual)))
            self._clues[leaf] = clues
        return self._clues[leaf]


def _shortlist(scores: list[float]) -> Shares:
    best = nlargest(SHORTLIST, range(len(scores)), key=scores.__getitem__)
    weights = {leaf: exp(scores[leaf] - scores[best[0]]) for leaf in best if scores[leaf] > -inf}
    total = sum(weights.values())
    return {leaf: weight / total for leaf, weight in weights.items()}
