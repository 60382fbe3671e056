"""The things of the table that a round resembled, whose answers a new thing starts from."""

import numpy as np

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.borrowing import MOST_ALIKE
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.weighing import Weighing


def resembled(belief: Belief, round: Round) -> dict[int, int]:
    """Return how much each counts, from 100 down. Square roots keep one from drowning the rest."""
    weighing = Weighing.at_first(belief)
    for question, answer in round.answers.items():
        weighing = weighing.after(question, answer)
    shares = np.sqrt(weighing.weights * belief.has_row)
    shares = np.ceil(100 * (shares / (shares.max(initial=0) or 1)).round(6)).astype(int)
    best = (-shares).argsort(kind="stable")[:MOST_ALIKE]
    return {int(belief.thing_ids[at]): int(shares[at]) for at in best if shares[at]}
