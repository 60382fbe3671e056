"""The moves that a round is made of, and what the guesser may do next."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple


class Step(NamedTuple):
    """An answer at a fork."""

    fork: int
    question: int
    answer: bool | None  # None is Not sure.


@dataclass(frozen=True, slots=True)
class Asked:
    """An answer to a question that the guesser picked by weighing."""

    question: int
    answer: bool | None


@dataclass(frozen=True, slots=True)
class Rejected:
    thing: int


@dataclass(frozen=True, slots=True)
class Within:
    """“Yes, but which?” to a guess."""

    thing: int


@dataclass(frozen=True, slots=True)
class KeptTrying:
    pass


Move = Step | Asked | Rejected | Within | KeptTrying


@dataclass(frozen=True, slots=True)
class Ask:
    question: int
    fork: int | None = None

    def answered(self, answer: bool | None) -> Step | Asked:
        if self.fork is None:
            return Asked(self.question, answer)
        return Step(self.fork, self.question, answer)


@dataclass(frozen=True, slots=True)
class Guess:
    thing: int


class Pause(StrEnum):
    """The player chooses between Keep trying and Teach me, or can only teach."""

    MISSED = auto()
    CLOSE = auto()  # Its twenty turns are up, and it asks for more.
    BEATEN = auto()  # It gives up, but will go on if asked to.
    WHICH = auto()  # It has the everyday thing, and no kind of it left to try.
    STUMPED = auto()
    EMPTY = auto()
