"""Keep trying: weigh every leaf by the answers so far, then take the most useful turn."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial
from heapq import nlargest
from itertools import accumulate
from math import exp, inf, log, log1p
from operator import add, sub
from typing import NamedTuple

from games.guess.engine.guesser.facts import Facts
from games.guess.engine.guesser.odds import Column, entropy, prospects
from games.guess.engine.guesser.turns import TURN_BUDGET, Ask, Asked, Guess, Rejected, Turn
from games.guess.engine.tree import Tree

FAVOURITE = 0.25  # A thing's weight starts at (1 + plays) to this power, shared among its leaves.
SHORTLIST = 48  # Only the likeliest leaves have a say in the next turn.
NEAREST_FORKS = 64  # Forks far above a leaf do not tell it from its rivals.
OPEN_MIND = 0.7  # Questions are ranked by weight to this power, so that outsiders count too.
QUESTIONS_TRIED = 4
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
        # None of these refers to self: a cycle would keep an old revision in memory.
        self._column = column = cache(partial(Column, facts))
        self._steps = cache(lambda question, answer: column(question).steps(answer))
        self._clues_of = cache(partial(_clues, facts, column))

    def next_turn(self, turns: Sequence[Turn]) -> Ask | Guess | None:
        """Return what to ask or guess after `turns`, or None when every thing was rejected."""
        if not self._priors:
            return None
        answers = {turn.question: turn.answer for turn in turns if isinstance(turn, Asked)}
        rejected = {turn.thing for turn in turns if isinstance(turn, Rejected)}
        shares = _shortlist(self._scores(answers, rejected))
        if not shares:
            return None

        later = min(TURN_BUDGET - 1 - len(turns) % TURN_BUDGET, HORIZON)
        thing = self._likeliest(shares)
        choices: dict[Ask | Guess, float] = {Guess(thing): self._if_guessed(thing, shares, later)}
        gains = self._gains(_shares({leaf: share**OPEN_MIND for leaf, share in shares.items()}))
        unasked = (question for question in gains if question not in answers)
        for question in nlargest(QUESTIONS_TRIED, unasked, key=gains.__getitem__):
            choices[Ask(question)] = self._if_asked(question, shares, later)
        return max(choices, key=choices.__getitem__)

    def _scores(self, answers: dict[int, bool | None], rejected: set[int]) -> list[float]:
        """Return the logarithm of each leaf's weight."""
        steps = [0.0] * len(self._priors)
        for question, answer in answers.items():
            if answer is not None and question in self._questions:
                for leaf, step in self._steps(question, answer):
                    steps[leaf] += step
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
        no = map(sub, shares.values(), yes)
        return prospects(yes, later) + prospects(no, later)

    def _if_guessed(self, thing: int, shares: Shares, later: int) -> float:
        others = [share for leaf, share in shares.items() if self._facts.things[leaf] != thing]
        return 1 - sum(others) + prospects(others, later)


def _clues(facts: Facts, column_of: Callable[[int], Column], leaf: int) -> list[Clue]:
    clues = []
    for question in sorted(facts.questions_about(leaf, nearest_forks=NEAREST_FORKS)):
        column = column_of(question)
        chance, usual = column.chance(leaf), column.usual
        if chance != usual:
            clues.append(Clue(question, chance - usual, entropy(chance) - entropy(usual)))
    return clues


def _shortlist(scores: list[float]) -> Shares:
    best = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)[:SHORTLIST]
    best = [leaf for leaf in best if scores[leaf] > -inf]
    return _shares({leaf: exp(scores[leaf] - scores[best[0]]) for leaf in best})


def _shares(weights: dict[int, float]) -> Shares:
    total = sum(weights.values())
    return {leaf: weight / total for leaf, weight in weights.items()}
