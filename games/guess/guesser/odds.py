"""The guesser's arithmetic. Its constants are tuned with benchmarks/guess_accuracy.py."""

from bisect import bisect_right
from collections.abc import Iterable
from math import log2
from typing import NamedTuple, Self

from games.guess.guesser.facts import Run

SLIP = 0.09  # The chance of a wrong answer about something that is beyond doubt.
DOUBT = 0.4  # Votes' worth of doubt in every fact, so that one game is less sure than ten.
EVEN_LEAVES = 6  # Imagined leaves, half of them Yes, that steady a question's usual answer.
PATIENCE = 0.995  # What a win is worth for coming later, so that a near certainty is guessed now.


class Column(NamedTuple):
    """The chance of a Yes to one question, for each run of leaves."""

    starts: list[int]
    chances: list[float]
    usual: float  # For a leaf that has no votes on it.

    @classmethod
    def of(cls, runs: list[Run]) -> Self:
        yes_leaves = sum(run.stop - run.start for run in runs if run.yes > run.no)
        no_leaves = sum(run.stop - run.start for run in runs if run.yes < run.no)
        yes_share = (yes_leaves + EVEN_LEAVES / 2) / (yes_leaves + no_leaves + EVEN_LEAVES)

        def chance(yes: int, no: int) -> float:
            return SLIP + (1 - 2 * SLIP) * (yes + DOUBT * yes_share) / (yes + no + DOUBT)

        chances = [chance(run.yes, run.no) for run in runs]
        return cls([run.start for run in runs], chances, chance(0, 0))

    def chance(self, leaf: int) -> float:
        return self.chances[bisect_right(self.starts, leaf) - 1]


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
    if turns <= 2:
        return PATIENCE * sum(ranked[:turns])
    reach = max(turns, 1.2 * 2 ** (turns / 2))
    return PATIENCE * sum(weight / (1 + (rank / reach) ** 2) for rank, weight in enumerate(ranked))
