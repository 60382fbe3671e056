"""One round of Guess as a value that fits in an address, so that every tab has its own."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from games.guess.engine.guesser import TURN_BUDGET, Asked, Rejected, Turn
from games.shared.errors import Refused

# An address holds this many steps down the tree. Those before them can be read from the tree.
STEPS_KEPT = 60
MOST_TRIES = 100  # Turns after the first miss. None can be dropped, or it might be repeated.


class Step(NamedTuple):
    """An answer at a fork. The round stands below the last of these that is still in the tree."""

    fork: int
    question: int
    answer: bool | None


@dataclass(frozen=True, slots=True)
class KeptTrying:
    pass


Move = Step | Asked | Rejected | KeptTrying

_LETTERS = {True: "y", False: "n", None: "u"}
_ANSWERS = {letter: answer for answer, letter in _LETTERS.items()}
ID_PATTERN = "1?[0-9]{1,9}"  # No more than an INTEGER column holds.
_START = re.compile(rf"([0-9a-f]{{12}})(?:\.({ID_PATTERN}))?")
_ANSWER = re.compile(rf"(?:({ID_PATTERN})\.)?({ID_PATTERN})([ynu])")
_REJECTION = re.compile(f"({ID_PATTERN})x")
_MOST_MOVES = STEPS_KEPT + 3 * MOST_TRIES


class MangledRound(Refused):
    def __init__(self) -> None:
        super().__init__("Part of this game’s address is missing or wrong. Start a new game.")


@dataclass(frozen=True, slots=True)
class Round:
    """
    >>> round = Round("0123456789ab").then(Step(1, 7, True)).then(Rejected(3)).then(KeptTrying())
    >>> str(round.then(Asked(9, None)))
    '0123456789ab-1.7y-3x-k-9u'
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
        return type(self)(self.token, self.moves[:-1], self.earlier)

    def recalling(self, steps: Sequence[Step]) -> Self:
        """Return the round with the last of its earlier steps in the address again."""
        earlier = max(self.earlier - len(steps), 0) if steps else 0
        return replace(self, moves=(*steps, *self.moves), earlier=earlier)

    @property
    def steps(self) -> list[Step]:
        return [move for move in self.moves if isinstance(move, Step)]

    @property
    def turns(self) -> list[Turn]:
        return [
            Asked(move.question, move.answer) if isinstance(move, Step) else move
            for move in self.moves
            if not isinstance(move, KeptTrying)
        ]

    @property
    def turns_taken(self) -> int:
        return self.earlier + sum(not isinstance(move, KeptTrying) for move in self.moves)

    @property
    def answers(self) -> dict[int, bool]:
        """The last Yes or No to each question."""
        asked = (move for move in self.moves if isinstance(move, Step | Asked))
        return {move.question: move.answer for move in asked if move.answer is not None}

    @property
    def has_changed_an_answer(self) -> bool:
        return len({step.fork for step in self.steps}) < len(self.steps)

    @property
    def rejected(self) -> list[int]:
        return [move.thing for move in self.moves if isinstance(move, Rejected)]

    @property
    def is_paused(self) -> bool:
        """After a miss, and after every twenty turns of trying, the player chooses what is next."""
        last = next((move for move in reversed(self.moves) if not isinstance(move, Step)), None)
        if isinstance(last, Asked):
            return self.turns_taken % TURN_BUDGET == 0 or self.is_worn_out
        return isinstance(last, Rejected)

    @property
    def is_worn_out(self) -> bool:
        return sum(isinstance(move, Asked | Rejected) for move in self.moves) > MOST_TRIES


def _read(text: str) -> Move:
    if found := _ANSWER.fullmatch(text):
        fork, question, answer = found[1], int(found[2]), _ANSWERS[found[3]]
        return Step(int(fork), question, answer) if fork else Asked(question, answer)
    if found := _REJECTION.fullmatch(text):
        return Rejected(int(found[1]))
    if text == "k":
        return KeptTrying()
    raise MangledRound


def _written(move: Move) -> str:
    if isinstance(move, Step):
        return f"{move.fork}.{move.question}{_LETTERS[move.answer]}"
    if isinstance(move, Asked):
        return f"{move.question}{_LETTERS[move.answer]}"
    return f"{move.thing}x" if isinstance(move, Rejected) else "k"
