"""What would sound silly to ask, however much it might tell."""

from collections.abc import Mapping, Sequence

import numpy as np

from games.guess.engine.cells import says_no, says_yes
from games.guess.engine.guesser.knowledge import Knowledge
from games.guess.engine.guesser.odds import Chances

EXCEPTIONS = 0.04  # A platypus does not stop "lays eggs" from meaning "gives no milk".
TWINS = 0.7
DOUBTED = 0.5
MODE = 1


def goes_without_saying(
    knowledge: Knowledge, questions: Sequence[int], answers: Mapping[int, bool], weights: Chances
) -> set[int]:
    """Return the questions that one of the answers has settled already, going by the table."""
    table = knowledge.arrays.table
    if table.shape[1] == 1 or not answers or not MODE:
        return set()
    given = table[:, [knowledge.column(question) for question in answers]]
    cells = table[:, [knowledge.column(question) for question in questions]]
    was_yes = np.fromiter(answers.values(), bool)
    agree = np.where(was_yes, says_yes(given), says_no(given)).T.astype(np.float32)
    shares = knowledge.by_thing(weights / weights.sum()).astype(np.float32)
    agreeing, trust = agree.sum(axis=1)[:, None], (agree @ shares)[:, None]
    rows = np.count_nonzero(knowledge.has_row)
    settled = np.zeros(len(questions), bool)
    for side in says_yes(cells).astype(np.float32), says_no(cells).astype(np.float32):
        inside = agree @ side
        rate = inside / np.maximum(agreeing, 1)
        outside = (side.sum(axis=0) - inside) / np.maximum(rows - agreeing, 1)
        live = (agree * shares) @ side > 0.1 * trust
        never = (rate < EXCEPTIONS) & (rate < outside / 10) & ~live & (agreeing > 0)
        twins = outside > TWINS
        if MODE == 1:
            never &= twins
        elif MODE == 2:
            never &= twins | (was_yes[:, None] & (trust > DOUBTED))
        elif MODE == 3:
            never &= twins | (trust > DOUBTED)
        elif MODE == 4:
            never &= twins | (was_yes[:, None] & (trust > DOUBTED) & (agreeing > 0.05 * rows))
        settled |= never.any(axis=0)
    return {question for question, is_settled in zip(questions, settled, strict=True) if is_settled}
