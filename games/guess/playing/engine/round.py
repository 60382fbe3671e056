"""One round of Guess as a value that fits in an address, so that every tab has its own."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Self

from games.guess.core.engine.tree import ID_PATTERN
from games.guess.playing.engine.turns import Asked, KeptTrying, Move, Rejected, Step, Within
from games.shared.errors import Refused

TURN_BUDGET = 20  # Questions and guesses, the first pass included.
# An address holds this many steps down the tree. Those before them can be read from the tree.
STEPS_KEPT = 60
MOST_TRIES = 100  # Turns that the chooser picked. None can be dropped, or it might be repeated.

_LETTERS = {True: "y", False: "n", None: "u"}
_ANSWERS = {letter: answer for answer, letter in _LETTERS.items()}
_START = re.compile(rf"([0-9a-f]{{12}})(?:\.({ID_PATTERN}))?")
_ANSWER = re.compile(rf"(?:({ID_PATTERN})\.)?({ID_PATTERN})([ynu])")
_GUESS = re.compile(f"({ID_PATTERN})([xw])")
_MOST_MOVES = STEPS_KEPT + 3 * MOST_TRIES


class MangledRound(Refused):
    """Part of a round's address is missing or wrong."""


@dataclass(frozen=True, slots=True)
class Round:
    """
    >>> round = Round("0123456789ab").then(Step(1, 7, None)).then(Within(2))
    >>> str(round.then(Rejected(3)).then(KeptTrying()).then(Asked(9, False)))
    '0123456789ab-1.7u-2w-3x-k-9n'
    """

    token: str = field(default_factory=lambda: secrets.token_hex(6))  # So that it counts once.
    moves: tuple[Move, ...] = ()
    earlier: int = 0  # How many steps came before `moves`.

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` wrote. No text at all is a new round."""
        if not text:
            return cls()
        start, *moves = text.split("-")
        if len(moves) > _MOST_MOVES or not (found := _START.fullmatch(start)):
            raise MangledRound
        return cls(found[1], tuple(map(_read, moves)), int(found[2] or 0))

    def __str__(self) -> str:
        start = f"{self.token}.{self.earlier}" if self.earlier else self.token
        return "-".join([start, *map(_written, self.moves)])

    def then(self, move: Move) -> Self:
        moves = [*self.moves, move]
        if len(moves) > STEPS_KEPT and len(self.steps) + isinstance(move, Step) > STEPS_KEPT:
            moves.remove(self.steps[0])
            return type(self)(self.token, tuple(moves), self.earlier + 1)
        return type(self)(self.token, tuple(moves), self.earlier)

    def back(self) -> Self:
        return replace(self, moves=self.moves[:-1])

    def recalling(self, steps: Sequence[Step]) -> Self:
        """Return the round with the last of its earlier steps in the address again."""
        earlier = max(self.earlier - len(steps), 0) if steps else 0
        return replace(self, moves=(*steps, *self.moves), earlier=earlier)

    @property
    def steps(self) -> list[Step]:
        return [move for move in self.moves if isinstance(move, Step)]

    @property
    def branches(self) -> dict[int, bool | None]:
        """The last answer at each fork."""
        return {step.fork: step.answer for step in self.steps}

    @property
    def turns_taken(self) -> int:
        return self.earlier + sum(not isinstance(move, KeptTrying) for move in self.moves)

    @property
    def replies(self) -> dict[int, bool | None]:
        """The last Yes or No to each question, or None if there was only Not sure."""
        asked = (move.question for move in self.moves if isinstance(move, Step | Asked))
        return dict.fromkeys(asked) | self.answers

    @property
    def answers(self) -> dict[int, bool]:
        asked = (move for move in self.moves if isinstance(move, Step | Asked))
        return {move.question: move.answer for move in asked if move.answer is not None}

    @property
    def rejected(self) -> list[int]:
        return [move.thing for move in self.moves if isinstance(move, Rejected)]

    @property
    def within(self) -> int:
        """The thing among whose kinds the round goes on, or 0."""
        return next((move.thing for move in self.moves[::-1] if isinstance(move, Within)), 0)

    @property
    def misses(self) -> list[int]:
        """The wrong guesses since the last right one."""
        latest = takewhile(lambda move: not isinstance(move, Within), self.moves[::-1])
        return [move.thing for move in latest if isinstance(move, Rejected)][::-1]

    @property
    def since_the_last_guess(self) -> Self:
        latest = takewhile(lambda move: not isinstance(move, Rejected | Within), self.moves[::-1])
        return replace(self, moves=tuple(latest)[::-1])

    @property
    def has_guessed(self) -> bool:
        return bool(self.rejected or self.within)

    @property
    def has_just_missed(self) -> bool:
        """The player then chooses what is next."""
        moves = (move for move in self.moves[::-1] if not isinstance(move, Step | Asked))
        return isinstance(next(moves, None), Rejected)

    @property
    def is_worn_out(self) -> bool:
        return self.turns_taken - self.earlier - len(self.steps) > MOST_TRIES


def _read(text: str) -> Move:
    if found := _ANSWER.fullmatch(text):
        fork, question, answer = found[1], int(found[2]), _ANSWERS[found[3]]
        return Step(int(fork), question, answer) if fork else Asked(question, answer)
    if found := _GUESS.fullmatch(text):
        return (Rejected if found[2] == "x" else Within)(int(found[1]))
    if text == "k":
        return KeptTrying()
    raise MangledRound


def _written(move: Move) -> str:
    if isinstance(move, Step):
        return f"{move.fork}.{move.question}{_LETTERS[move.answer]}"
    if isinstance(move, Asked):
        return f"{move.question}{_LETTERS[move.answer]}"
    if isinstance(move, Within):
        return f"{move.thing}w"
    return f"{move.thing}x" if isinstance(move, Rejected) else "k"
