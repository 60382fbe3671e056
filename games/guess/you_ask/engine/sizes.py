"""Which of two things is bigger: by the starters' ladder of sizes, or else by their answers."""

from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import signs
from games.guess.starters.engine.lines import source_lines
from games.guess.starters.engine.source import files_in
from games.guess.starters.engine.words import split_names
from games.guess.you_ask.engine.game import Secret

# The starters' questions about size, by whether a Yes means big.
_SIZES = {
    "smaller-than-mouse": False,
    "one-bite": False,
    "pocket": False,
    "hand": False,
    "two-fists": True,
    "bigger-than-cat": True,
    "carry": False,
    "bigger-than-you": True,
    "horse-size": True,
    "bigger-than-car": True,
    "bigger-than-house": True,
}
_FOR_FOOD_ONLY = {"one-bite", "two-fists"}


@cache
def ladder() -> dict[str, int]:
    """Each thing's step, by its key. The smallest are on step 1."""
    steps = enumerate(source_lines(files_in("sizes")), 1)
    return {key: step for step, line in steps for key in split_names(line.text + line.ways)}


def leads(belief: Belief, other: int) -> NDArray[np.int64]:
    """By thing: 1 if it is bigger than `other`, −1 if it is smaller, and 0 if that is not clear."""
    answers = {each: signs(belief.column(each)) for each in belief.derived(_questions)}
    return _leads(belief, belief.derived(_steps), answers, other)


def lead(belief: Belief, secret: Secret, other: int) -> int:
    answers = {
        question: np.array([_sign(secret.answers.get(question))], np.int8)
        for question in belief.derived(_questions)
    }
    return int(_leads(belief, np.array([_step(belief, secret.thing)]), answers, other)[0])


def _leads(
    belief: Belief, steps: NDArray[np.int64], answers: Mapping[int, NDArray[np.int8]], other: int
) -> NDArray[np.int64]:
    """Off the ladder, a thing is bigger if it passes a size that the other does not."""
    its_step, its = _step(belief, other), belief.answers(other)
    passed = sum(
        (answers[question] == -_sign(its[question])) * answers[question] * _sign(means_big)
        for question, means_big in belief.derived(_questions).items()
        if question in its
    )
    # Christmas cannot be carried, but is no bigger for that.
    has_a_size = sum(each > 0 for each in answers.values()) * any(map(its.get, answers))
    return np.asarray(np.sign(np.where(steps * its_step, steps - its_step, passed * has_a_size)))


def _step(belief: Belief, thing: int) -> int:
    """0 for one that is off the ladder. Only the starters' kinds are known to be the usual size."""
    if not (thing in belief.things and belief.things[thing].source):
        return 0
    keys = (belief.things[each].source for each in (thing, *belief.kinds.above(thing)))
    return next(filter(None, map(ladder().get, keys)), 0)


def _steps(belief: Belief) -> NDArray[np.int64]:
    return np.array([_step(belief, thing) for thing in belief.things], np.int64)


def _questions(belief: Belief) -> dict[int, bool]:
    """Where there is more than food, a house is not "bigger than your two fists"."""
    found = {each.source: id for id, each in belief.questions.items() if each.source in _SIZES}
    unfit = _FOR_FOOD_ONLY if "bigger-than-car" in found else set()
    return {question: _SIZES[key] for key, question in found.items() if key not in unfit}


def _sign(answer: bool | None) -> int:
    return 0 if answer is None else 1 if answer else -1
