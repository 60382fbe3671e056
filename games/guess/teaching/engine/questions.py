"""The tree's own questions that would help a lesson."""

from collections.abc import Collection, Mapping
from heapq import nsmallest
from typing import NamedTuple

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import says_yes
from games.guess.core.engine.wording import question_key
from games.guess.core.engine.words import questions_by_key
from games.guess.playing.engine.chooser import best_question
from games.guess.playing.engine.weighing import Weighing

MOST_IDEAS = 6
FEWEST_THINGS = 16  # In a smaller tree, Keep trying soon comes to every thing anyway.
_MOST_WORDS = 10
_PARTS_THEM, _LIKELY, _UNKNOWN, _FITS_BOTH = range(4)  # A question's worth, the best first.


class Idea(NamedTuple):
    text: str
    answer: bool | None  # For the thing being taught, if the game can tell.


def ideas(
    belief: Belief, typed: str, rival: int, its: Mapping[int, bool], but_not: Collection[int]
) -> list[Idea]:
    """Return questions like `typed`, with first those that part `its` answers from the rival's."""
    rivals = belief.answers(rival)
    yeses = says_yes(belief.table).sum(axis=0).tolist()
    shared_by = dict(zip(belief.table_questions.tolist(), yeses, strict=True))

    def promise(question: int) -> tuple[int, int]:
        if question not in rivals:
            return _UNKNOWN, 0
        if question not in its:  # What is rare about the rival is the least likely to be shared.
            return _LIKELY if rivals[question] else _UNKNOWN, shared_by.get(question, 0)
        return _PARTS_THEM if rivals[question] != its[question] else _FITS_BOTH, 0

    if words := question_key(typed).split()[:_MOST_WORDS]:
        keys = belief.worded(questions_by_key)
        found = [each for key, each in keys.items() if all(word in key for word in words)]
    else:
        found = [
            each
            for each in rivals
            if promise(each)[0] <= _LIKELY and not belief.questions[each].names
        ]
    best = nsmallest(MOST_IDEAS, (each for each in found if each not in but_not), key=promise)
    likely = {question: not answer for question, answer in rivals.items()} | dict(its)
    return [Idea(belief.questions[each].text, likely.get(each)) for each in best]


def follow_up(belief: Belief, thing: int, asked: Collection[int]) -> int | None:
    """Return what a round would ask next, if it had missed a thing that has just been taught."""
    at = belief.thing_at.get(thing)
    if at is None or belief.has_row[at] or len(belief.things) < FEWEST_THINGS:
        return None
    within = next(iter(belief.kinds.above(thing)), 0)
    weighing = Weighing.at_first(belief, within, frozenset([thing]))
    for question, answer in (dict.fromkeys(asked) | belief.answers(thing)).items():
        weighing = weighing.after(question, answer)
    return best_question(weighing) if weighing.certainty else None
