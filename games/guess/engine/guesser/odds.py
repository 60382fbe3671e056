"""The guesser's arithmetic. Its constants are tuned with benchmarks/guess_accuracy.py."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from math import log, log2
from operator import mul, sub
from statistics import mode

from games.guess.engine.guesser.facts import Facts

SLIP = 0.09  # The chance of a wrong answer about something that is beyond doubt.
DOUBT = 0.4  # Votes' worth of doubt in every fact, so that one game is less sure than ten.
EVEN_LEAVES = 6  # Imagined leaves, half of them Yes, that steady a question's share of Yes.
PATIENCE = 0.995  # What a win is worth for coming later, so that a near certainty is guessed now.


class Column:
    """The chance of a Yes to one question, for every leaf."""

    def __init__(self, facts: Facts, question: int) -> None:
        runs = facts.runs(question)
        yes_leaves = sum(run.stop - run.start for run in runs if run.yes > run.no)
        no_leaves = sum(run.stop - run.start for run in runs if run.yes < run.no)
        yes_share = (yes_leaves + EVEN_LEAVES / 2) / (yes_leaves + no_leaves + EVEN_LEAVES)

        def chance(yes: int, no: int) -> float:
            return SLIP + (1 - 2 * SLIP) * (yes + DOUBT * yes_share) / (yes + no + DOUBT)

        self._starts = [run.start for run in runs]
        self._chances = [chance(run.yes, run.no) for run in runs]
        # What most leaves have, so that only the others need looking at.
        self.usual = mode(self._chances) if question in facts.table_columns else chance(0, 0)

    def chance(self, leaf: int) -> float:
        return self._chances[bisect_right(self._starts, leaf) - 1]

    def steps(self, answer: bool) -> list[tuple[int, float]]:
        """Return each leaf where the logarithm of the chance of `answer` changes, and by what."""
        fits = [log(chance if answer else 1 - chance) for chance in self._chances]
        changes = map(sub, fits, [0, *fits])
        return [step for step in zip(self._starts, changes, strict=True) if step[1]]


def entropy(chance: float) -> float:
    """Return the bits of surprise in a Yes or No.

    >>> entropy(0.5)
    1.0
    """
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance)


def prospects(weights: Iterable[float], turns: int) -> float:
    """Estimate how much of these leaves' weight can be found in so many more turns.

    The last two turns are guesses. Before them, an answer that may be wrong tells about half a
    bit, so the number of leaves within reach doubles every two turns.

    >>> round(prospects([0.1, 0.5, 0.3], turns=2), 1)
    0.8
    """
    ranked = sorted(weights, reverse=True)
    return PATIENCE * sum(map(mul, ranked, _chances_by_rank(len(ranked), turns)))


@cache
def _chances_by_rank(leaves: int, turns: int) -> list[float]:
    if turns <= 2:
        return [1] * turns
    reach = max(turns, 1.2 * 2 ** (turns / 2))
    return [1 / (1 + (rank / reach) ** 2) for rank in range(leaves)]
