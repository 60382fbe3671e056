"""What a family can do to a tree. Each change is a fact, which is either on or off.

The name and the fields of each class are stored, so they cannot change without a migration.
Things and questions are held by id. A change holds only the words that it brought.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

Answers = Sequence[tuple[int, bool]]  # Each with its question, leaf or thing.


@dataclass(frozen=True)
class Teach:
    """A lesson. Its fields are those of a `Lesson`."""

    thing: int
    answers: Answers = ()
    question: int | None = None
    rival: int | None = None
    as_a_kind: bool = False
    leaf: int | None = None
    assumed: Answers = ()
    is_new: bool = False  # It brought the thing.
    asks_anew: bool = False  # It brought the question.
    subject: str = ""  # The starter in which it was taught.
    like: Sequence[tuple[int, int]] = ()


@dataclass(frozen=True)
class Correct:
    thing: int
    question: int
    answer: bool
    answers: Answers = ()  # Those of the round that it was made after, if any.
    as_a_kind: bool = False
    leaf: int | None = None


@dataclass(frozen=True)
class Swap:
    """Yes and No change places at one fork."""

    question: int
    fork: int
    leaves: Answers = ()  # The new answer for each leaf below it.
    things: Answers = ()  # And for each thing there whose answer had been corrected.


@dataclass(frozen=True)
class Cut:
    """One of several ways to a thing is taken away."""

    thing: int
    leaf: int


@dataclass(frozen=True)
class Forget:
    thing: int


@dataclass(frozen=True)
class MergeThings:
    thing: int
    into: int


@dataclass(frozen=True)
class MergeQuestions:
    question: int
    into: int


@dataclass(frozen=True)
class Rename:
    """What is None stays as it is, so a new picture leaves each language its own name."""

    thing: int
    name: str | None = None
    emoji: str | None = None


@dataclass(frozen=True)
class SetOtherNames:
    thing: int
    added: Sequence[str] = ()
    removed: Sequence[str] = ()


@dataclass(frozen=True)
class SetKind:
    thing: int
    of: int | None


@dataclass(frozen=True)
class SetPhoto:
    thing: int
    key: str  # Empty for none.


@dataclass(frozen=True)
class Reword:
    question: int
    text: str


@dataclass(frozen=True)
class RenameTree:
    name: str


@dataclass(frozen=True)
class SetLanguage:
    language: str
    guess_sentence: str


@dataclass(frozen=True)
class Archive:
    archived: bool


@dataclass(frozen=True)
class Switch:
    """A line that says who put a change back, or made it again. It does nothing itself."""

    on: bool


Naming = Rename | SetOtherNames | SetKind | SetPhoto | Reword
Setting = RenameTree | SetLanguage | Archive  # These belong to one subject, not to all five.
Change = Teach | Correct | Swap | Cut | Forget | MergeThings | MergeQuestions | Naming | Setting


class Entry(NamedTuple):
    line: int  # Its number in the history.
    change: Change
    is_on: bool = True


def things_in(change: Change) -> list[int]:
    """Return the things that a change is about. A lesson is not about its rival."""
    match change:
        case MergeThings(thing, other) | SetKind(thing, int(other)):
            return [thing, other]
        case Swap() | MergeQuestions() | Reword() | RenameTree() | SetLanguage() | Archive():
            return []
    return [change.thing]


def questions_in(change: Change) -> list[int]:
    match change:
        case MergeQuestions(question, into):
            return [question, into]
        case Teach(question=int(question)) | Correct(_, question) | Swap(question):
            return [question]
        case Reword(question):
            return [question]
    return []


def place_of(change: Change) -> tuple[object, ...] | None:
    """Return what a change sets, if a later one that sets the same would hide it."""
    match change:
        case Rename(thing) | SetKind(thing) | SetPhoto(thing):
            return type(change), thing
        case Correct(thing, question):
            return Correct, thing, question
        case Reword(question):
            return Reword, question
        case Swap(_, fork):
            return Swap, fork
    return (type(change),) if isinstance(change, Setting) else None
