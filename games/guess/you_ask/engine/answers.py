"""The answer to a move: the secret's own, and that of everything else that it might be."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import says_no, says_yes
from games.guess.core.engine.names import plain
from games.guess.core.engine.wording import thing_key
from games.guess.you_ask.engine.game import OF_A_THING, Action, Clue, Move, Secret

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


def choose(belief: Belief, secret: Secret, moves: Sequence[Move]) -> Move:
    """Return the move that names the secret, or else what it is a kind of, or else the last."""
    named = {move.subject: move for move in moves if move.action in OF_A_THING}
    its_own = (secret.thing, *belief.kinds.above(secret.thing))
    return next((named[thing] for thing in its_own if thing in named), moves[-1])


def clue(belief: Belief, secret: Secret, move: Move) -> Clue:
    action, subject = move
    answer: bool | None = None
    match action:
        case Action.ASK | Action.HINT:
            answer = secret.answers.get(subject)
        case Action.OPPOSITE if subject in secret.answers:
            answer = not secret.answers[subject]
        case Action.GUESS if subject in belief.kinds.above(secret.thing):
            action, answer = Action.KIND, True
        case Action.GUESS:
            answer = subject == secret.thing
        case Action.BIGGER | Action.SMALLER if subject == secret.thing:
            answer = False
        case Action.BIGGER | Action.SMALLER:
            its = {q: np.array([_sign(secret.answers.get(q))]) for q in belief.derived(_sizes)}
            leaning = np.sum(_compared(belief, its, move))
            answer = bool(leaning > 0) if leaning else None
        case Action.LETTER:
            answer = _first_letter(secret.names[0]) == subject
    return Clue(action, subject, answer)


def leanings(belief: Belief, move: Move) -> NDArray[np.int8]:
    """By thing: 1 for Yes, −1 for No and 0 for not sure."""
    action, subject = move
    if action in (Action.ASK, Action.OPPOSITE):
        cells = belief.column(subject)
        leaning = np.subtract(says_yes(cells), says_no(cells), dtype=np.int8)
        return leaning if action is Action.ASK else -leaning
    if action in (Action.BIGGER, Action.SMALLER):
        theirs = {q: leanings(belief, Move(Action.ASK, q)) for q in belief.derived(_sizes)}
        return np.where(belief.thing_ids == subject, -1, _compared(belief, theirs, move))
    if action is Action.LETTER:
        is_so = belief.worded(_first_letters) == subject
    else:
        is_so = np.isin(belief.thing_ids, [subject, *belief.kinds.below(subject)])
    return np.where(is_so, 1, -1).astype(np.int8)


def _compared(
    belief: Belief, answers: Mapping[int, NDArray[np.int8]], move: Move
) -> NDArray[np.int8]:
    """A thing is bigger if it passes a size that the other does not. Two of a size are not sure."""
    other = belief.answers(move.subject)
    lead = sum(
        (answers[question] == -_sign(other[question])) * answers[question] * _sign(means_big)
        for question, means_big in belief.derived(_sizes).items()
        if question in other
    )
    return np.asarray(np.sign(lead) * _sign(move.action is Action.BIGGER), np.int8)


def _sizes(belief: Belief) -> dict[int, bool]:
    """Where there is more than food, a house is not "bigger than your two fists"."""
    found = {each.source: id for id, each in belief.questions.items() if each.source in _SIZES}
    unfit = _FOR_FOOD_ONLY if "bigger-than-car" in found else set()
    return {question: _SIZES[key] for key, question in found.items() if key not in unfit}


def _sign(answer: bool | None) -> int:
    return 0 if answer is None else 1 if answer else -1


def _first_letter(name: str) -> int:
    return ord(plain(thing_key(name))[:1] or " ")


def _first_letters(belief: Belief) -> NDArray[np.int64]:
    return np.array([_first_letter(thing.name) for thing in belief.things.values()])
