"""The one way to choose a turn: the most telling sensible question, or the likeliest guess."""

from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from games.guess.core.engine.cells import says_no, says_yes
from games.guess.playing.engine.turns import Ask, Guess
from games.guess.playing.engine.weighing import Weighing

# The share at which a thing is guessed. It is higher after few answers, when a favourite leads
# by being one, and lower when few turns are left.
SURE_BY_ANSWERS = [0.95, 0.9, 0.85, 0.8, 0.7, 0.6]
SURE_BY_TURNS_LEFT = [0, 0.2, 0.35, 0.5]
QUESTIONS_TRIED = 40
# A lesson's next question is preferred if it tells this share of what the best would. So whoever
# taught it is asked the same again, however much has been played since.
FAMILIAR = 0.6
BELIEVED = 0.6  # An answer that is less likely than this to be right may be checked.
EXCEPTIONS = 0.02  # A platypus does not stop "lays eggs" from meaning "has no fur".


def choose(weighing: Weighing, turns_left: int) -> Ask | Guess:
    sure = SURE_BY_ANSWERS[: len(weighing.answers) + 1][-1]
    if turns_left < len(SURE_BY_TURNS_LEFT):
        sure = SURE_BY_TURNS_LEFT[turns_left]
    question = None if weighing.certainty >= sure else best_question(weighing)
    return Guess(weighing.likeliest) if question is None else Ask(question)


def best_question(weighing: Weighing) -> int | None:
    questions, is_settled = weighing.telling_questions(), _settled_by_answers(weighing)
    best = next((each for each in islice(questions, QUESTIONS_TRIED) if not is_settled(each)), None)
    if best is None or not weighing.belief.has_table:
        return best
    bits, at = weighing.bits, weighing.belief.question_at.get
    familiar = (
        it for it in _next_in_lessons(weighing) if bits[at(it)] >= FAMILIAR * bits[at(best)]
    )
    return next(familiar, best)


def _next_in_lessons(weighing: Weighing) -> Iterator[int]:
    """Yield the next question of each lesson that has gone just as this round has, oldest first."""
    replies = weighing.answers
    for lesson in weighing.belief.lessons:
        if all(lesson.answers.get(question) == said for question, said in replies.items()):
            yield from islice((it for it in lesson.answers if it not in replies), 1)


def _settled_by_answers(weighing: Weighing) -> Callable[[int], bool]:
    """An answer settles a question if the table's things that give it all answer that one alike."""
    belief = weighing.belief
    given = {q: said for q, said in weighing.answers.items() if said is not None}
    if not given or not belief.has_table:
        return lambda _question: False
    cells, was_yes = np.stack([*map(belief.column, given)]), np.array([*given.values()])[:, None]
    yes, no = says_yes(cells), says_no(cells)
    is_believed = np.where(was_yes, no, yes) @ weighing.weights < 1 - BELIEVED
    agree = (np.where(was_yes, yes, no) & belief.has_row)[is_believed].astype(np.float32)
    agreeing = agree.sum(axis=1)
    agree, agreeing = agree[agreeing > 0], agreeing[agreeing > 0]

    def is_settled(question: int) -> bool:
        column = belief.column(question)
        return belief.table_column(question) is not None and any(
            (agree @ might <= EXCEPTIONS * np.minimum(agreeing, might.sum())).any()
            for might in (~says_no(column) & belief.has_row, ~says_yes(column) & belief.has_row)
        )

    return is_settled
