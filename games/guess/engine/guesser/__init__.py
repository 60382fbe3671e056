"""The forgiving guesser: what to do on Not sure, and what to ask after a miss."""

from games.guess.engine.guesser.knowledge import Knowledge
from games.guess.engine.guesser.turns import (
    TURN_BUDGET,
    Ask,
    Asked,
    Guess,
    Rejected,
    Turn,
    unsure_branch,
)

__all__ = ["TURN_BUDGET", "Ask", "Asked", "Guess", "Knowledge", "Rejected", "Turn", "unsure_branch"]
