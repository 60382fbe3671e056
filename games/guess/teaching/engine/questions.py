"""The tree's own questions that would help a lesson."""

from collections.abc import Collection, Mapping
from heapq import nlargest
from typing import NamedTuple

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.borrowing import Likeness, borrow
from games.guess.core.engine.tree import NO, YES
from games.guess.core.engine.wording import question_key
from games.guess.core.engine.words import questions_by_key
from games.guess.playing.engine.chooser import best_question
from games.guess.playing.engine.weighing import Weighing

MOST_IDEAS = 6
FEWEST_THINGS = 16  # In a smaller tree, Keep trying soon comes to every thing anyway.
_MOST_WORDS = 10
WORTH_SUGGESTING = 0.35  # The least chance of Yes for the thing that is being taught.


class Idea(NamedTuple):
    text: str
    answer: bool | None  # For the thing being taught, if the game can tell.


def ideas(
    belief: Belief,
    typed: str,
    rival: int,
    its: Mapping[int, bool],
    like: Likeness,
    but_not: Collection[int],
) -> list[Idea]:
    """Return questions like `typed`, or else those that may be Yes for it and No for its rival."""
    rivals, chances = belief.answers(rival), dict[int, float]()
    if like:
        [cells] = borrow(belief.table, belief.thing_at, [like]).hunches
        shares = ((cells - NO) / (YES - NO)).tolist()
        chances = dict(zip(belief.table_questions.tolist(), shares, strict=True))
    chances |= its

    def promise(question: int) -> float:
        return chances.get(question, 0) if rivals.get(question) is False else 0

    if words := question_key(typed).split()[:_MOST_WORDS]:
        keys = belief.worded(questions_by_key)
        found = [each for key, each in keys.items() if all(word in key for word in words)]
    else:
        plain = (
            it for it in rivals if belief.questions[it].clarity and not belief.questions[it].names
        )
        found = [each for each in plain if promise(each) >= WORTH_SUGGESTING]
    best = nlargest(MOST_IDEAS, (each for each in found if each not in but_not), key=promise)
    likely = {question: True for question in best if rivals.get(question) is False} | dict(its)
    return [Idea(belief.questions[each].text, likely.get(each)) for each in best]


def follow_up(belief: Belief, thing: int, asked: Collection[int]) -> int | None:
    """Return what a round would ask next, if it had missed a thing that has just been taught."""
    at = belief.thing_at.get(thing)
    if at is None or belief.has_row[at] or len(belief.things) < FEWEST_THINGS:
        return None
    within = next(iter(belief.kinds.above(thing)), 0)
    if within and belief.has_table:  # It has all of that one's answers.
        return None
    weighing, its = Weighing.at_first(belief, within, frozenset([thing])), belief.answers(thing)
    taught = [question for it in belief.lessons if it.thing == thing for question in it.answers]
    for question in dict.fromkeys([*taught, *asked]):
        weighing = weighing.after(question, its.get(question))
    return best_question(weighing) if weighing.certainty else None
