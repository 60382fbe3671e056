"""The guesser's arithmetic. Its constants are tuned with benchmarks/guess_accuracy.py."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.guess.engine.guesser.arrays import Numbers

Chances: TypeAlias = NDArray[np.float64]

SLIP = 0.05  # The chance of a wrong answer about something that is beyond doubt.
DOUBT = 0.4  # Votes' worth of doubt in every fact, so that one game is less sure than ten.
EVEN_LEAVES = 6  # Imagined leaves, half of them Yes, that steady a question's share of Yes.
VAGUENESS_BY_CLARITY = np.array([0.6, 0.35, 0.12, 0.03])
ANSWERS_IN_A_CLARITY = 20  # It takes this many answers to count as much as a question's clarity.
WEIGHT_BY_FAME = np.array([1, 2, 4, 7])
FAVOURITE = 0.25  # A thing's weight grows as (1 + plays) to this power.
PATIENCE = 0.995  # What a win is worth for coming later, so that a near certainty is guessed now.


def starting_weights(fame: Numbers, plays: Numbers) -> Chances:
    weights: Chances = WEIGHT_BY_FAME[fame] * (1.0 + plays) ** FAVOURITE
    return weights


def vagueness(clarity: Numbers, agreed: Numbers, disputed: Numbers) -> Chances:
    """Return how often each question gets an answer that has nothing to do with the thing.

    Half of such answers happen to be right, so each dispute stands for two.
    """
    vague = ANSWERS_IN_A_CLARITY * VAGUENESS_BY_CLARITY[clarity] + 2 * disputed
    return np.minimum(vague / (ANSWERS_IN_A_CLARITY + agreed + disputed), 0.9)


def chances_of_yes(yes: Chances, no: Chances, vague: float) -> Chances:
    """Return each leaf's chance of a Yes. Without votes, it is expected to answer as others do."""
    yes_leaves, no_leaves = np.count_nonzero(yes > no), np.count_nonzero(yes < no)
    usual = (yes_leaves + EVEN_LEAVES / 2) / (yes_leaves + no_leaves + EVEN_LEAVES)
    belief = (yes + DOUBT * usual) / (yes + no + DOUBT)
    careful = 1 - 2 * SLIP
    return careful * (1 - vague) * belief + (SLIP + careful * vague * usual)


def entropy(chance: Chances) -> Chances:
    """Return the bits of surprise in a Yes or No."""
    bits: Chances = -chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance)
    return bits


def prospects(weights: Chances, turns: int) -> Chances:
    """Estimate how much of each line of things' weight can be found in so many more turns.

    The last two turns are guesses. Before them, an answer that may be wrong tells about half a
    bit, so the number of things within reach doubles every two turns.

    >>> prospects(np.array([[0.1, 0.5, 0.3]]), turns=2).round(1)
    array([0.8])
    """
    ranks = np.arange(weights.shape[1])[::-1]
    reach = max(turns, 1.2 * 2 ** (turns / 2))
    found = ranks < turns if turns <= 2 else 1 / (1 + (ranks / reach) ** 2)
    return PATIENCE * (np.sort(weights) @ found)
