"""A board of pictures, with a secret and its clues for each player."""

from collections.abc import Sequence
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from games.guess.core.engine.belief import Belief
from games.guess.hands.engine import Split, best_splits, splits
from games.guess.you_ask.engine.answers import firm_leanings
from games.guess.you_ask.engine.game import OF_A_QUESTION, Action, Move, Mystery


class Against(StrEnum):
    NOBODY = auto()
    GENTLE = auto()  # Parlour, asking whatever rules out the least.
    SHARP = auto()  # Parlour, halving the board.
    BESIDE = auto()  # Someone at the same device.
    APART = auto()

    @property
    def is_parlour(self) -> bool:
        return self in (Against.GENTLE, Against.SHARP)


class Race(NamedTuple):
    """It has one side or two. A question that Parlour cannot answer costs no turn."""

    sides: Sequence[Mystery]

    @property
    def is_over(self) -> bool:
        return any(side.is_over for side in self.sides)

    @property
    def turn(self) -> int:
        return int(self.sides[0].turns > self.sides[-1].turns)

    @property
    def winner(self) -> int | None:
        """Giving up hands the win to the other side, if there is one."""
        for number, side in enumerate(self.sides):
            if side.is_found:
                return number
            if side.is_over and len(self.sides) > 1:
                return 1 - number
        return None

    @property
    def version(self) -> int:
        return sum(len(side.clues) for side in self.sides)


def standing(belief: Belief, things: Sequence[int], side: Mystery, secret: int) -> list[int]:
    """A picture goes down only on a firm answer. The secret's stays, even if a fact has changed."""
    up = [it for it in things if it == secret or it not in side.subjects([Action.KIND])]
    for clue in side.clues:
        if clue.answer is not None:
            leanings, against = firm_leanings(belief, clue.move), -1 if clue.answer else 1
            up = [it for it in up if it == secret or leanings[belief.thing_at.get(it)] != against]
    return up


def questions(belief: Belief, up: Sequence[int], side: Mystery) -> list[Split]:
    """Return new ones that part the pictures, the best first. They do not depend on the secret."""
    asked = side.subjects(OF_A_QUESTION)
    fresh = (split for split in splits(belief, up) if split.question not in asked)
    return best_splits(fresh, (1 << len(up)) - 1)


def parlours_move(
    belief: Belief, up: Sequence[int], side: Mystery, level: Against, random: Random
) -> Move:
    """It sees only what a child would: the pictures that still stand."""
    found = questions(belief, up, side)
    if not found or (level is Against.SHARP and len(up) == 2):
        return Move(Action.GUESS, random.choice(up))
    found.sort(key=lambda it: -min(it.yes.bit_count(), it.no.bit_count()))  # The most even first.
    split = found[0] if level is Against.SHARP else random.choice(found[len(found) // 2 :])
    return Move(Action.ASK, split.question)
