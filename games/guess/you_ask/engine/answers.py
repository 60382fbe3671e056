"""The answer to a move: the secret's own, and that of everything else that it might be."""

from enum import StrEnum, auto

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import Cells, signs
from games.guess.core.engine.names import plain
from games.guess.core.engine.tree import NO, YES
from games.guess.core.engine.wording import thing_key
from games.guess.you_ask.engine import sizes
from games.guess.you_ask.engine.game import OF_A_QUESTION, OF_A_THING, Action, Clue, Move, Secret
from games.guess.you_ask.engine.understanding import Understanding

_DISPUTED = range(NO + 15, YES - 14)


class Firmness(StrEnum):
    FLAT = auto()
    USUAL = auto()  # It is not always so, or people disagree.
    DEPENDS = auto()


def choose(belief: Belief, secret: Secret, meant: Understanding) -> Move | None:
    """Return the move that names the secret, or else what it is a kind of, or else the last.

    None means that no answer would surely be true of what was typed.
    """
    named = {move.subject: move for move in meant.clear if move.action in OF_A_THING}
    for thing in (secret.thing, *belief.kinds.above(secret.thing)):
        if thing in named:
            return named[thing]
    if not meant.only:
        return meant.clear[-1]
    said = {move: clue(belief, secret, move).answer for move in meant.only}

    def things_left(move: Move) -> int:
        return int(np.count_nonzero(leanings(belief, move) == (1 if said[move] else -1)))

    if meant.parts and all(said[move] for move in meant.parts):
        return min(meant.parts, key=things_left)
    true = [move for move, its in meant.only.items() if said[move] is its]
    # The one that gives the least away, since each says more than was asked.
    return max(true, key=things_left) if len({said[move] for move in true}) == 1 else None


def firmness(belief: Belief, secret: Secret, about: Clue) -> Firmness:
    thing, question = belief.things.get(secret.thing), belief.questions.get(about.subject)
    if not (thing and question and about.action in OF_A_QUESTION):
        return Firmness.FLAT
    if about.answer is None:  # In a family's own table, a blank may only be a gap.
        return Firmness.DEPENDS if thing.source and question.source else Firmness.FLAT
    cell = belief.column(about.subject)[belief.thing_at.get(secret.thing)]
    return Firmness.USUAL if int(cell) in _DISPUTED else Firmness.FLAT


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
        case Action.BIGGER | Action.SMALLER if lead := sizes.lead(belief, secret, subject):
            answer = (lead > 0) == (action is Action.BIGGER)
        case Action.LETTER:
            answer = _first_letter(secret.names[0]) == subject
    return Clue(action, subject, answer)


def leanings(belief: Belief, move: Move) -> NDArray[np.int8]:
    """By thing: 1 for Yes, −1 for No and 0 for not sure."""
    action, subject = move
    if action in (Action.ASK, Action.OPPOSITE):
        leaning = signs(belief.column(subject))
        return leaning if action is Action.ASK else -leaning
    if action in (Action.BIGGER, Action.SMALLER):
        leads = sizes.leads(belief, subject) * (1 if action is Action.BIGGER else -1)
        return np.where(belief.thing_ids == subject, -1, leads).astype(np.int8)
    if action is Action.LETTER:
        is_so = belief.worded(_first_letters) == subject
    else:
        is_so = np.isin(belief.thing_ids, [subject, *belief.kinds.below(subject)])
    return np.where(is_so, 1, -1).astype(np.int8)


def firm_signs(cells: Cells) -> NDArray[np.int8]:
    """As `signs`, but an answer that is only usual counts as not sure."""
    return np.asarray(signs(cells) * ((cells < _DISPUTED.start) | (cells >= _DISPUTED.stop)))


def firm_leanings(belief: Belief, move: Move) -> NDArray[np.int8]:
    if move.action not in OF_A_QUESTION:
        return leanings(belief, move)
    return np.asarray(leanings(belief, move) * (firm_signs(belief.column(move.subject)) != 0))


def _first_letter(name: str) -> int:
    return ord(plain(thing_key(name))[:1] or " ")


def _first_letters(belief: Belief) -> NDArray[np.int64]:
    return np.array([_first_letter(thing.name) for thing in belief.things.values()])
