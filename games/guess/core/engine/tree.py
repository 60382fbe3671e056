"""A whole tree as a value: flat rows, so that no depth can overflow the stack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

# What a tree can hold. The store and the file formats both keep to these.
MAX_NODES = 500_000
MAX_TREE_BYTES = 300_000_000  # When saved as JSON, with everything in it.
BYTES_PER_ROW = 80  # The most that a saved row takes, apart from its texts.
MAX_TEXT = 300
MAX_EMOJI = 16  # Characters: a family or a flag is several joined together.
MAX_OTHER_NAMES = 20
MAX_NUMBER = 1_000_000_000  # Half of what an INTEGER column holds, so that a count can still grow.
ID_PATTERN = "1?[0-9]{1,9}"  # No more than an INTEGER column holds.
# Added to a thing's id, this gives the id of the question that asks for that thing by name.
BY_NAME = 1_000_000_000

# A cell of a table counts as this many games, so one mischievous game cannot overturn it.
TABLE_VOTES = 8
LESSON_VOTES = 3  # A lesson is given on purpose, so it outweighs a stray game.

# A byte of `Thing.table`. Those between NO and YES are chances of yes, in steps of 1%.
BLANK, NO, YES = 0, 1, 101
MOST_NO, LEAST_YES = 40, 62  # Between these, the answer could be either.


class Thing(NamedTuple):
    """Two things may have one name: a tiger, and the cat called Tiger."""

    name: str  # As it is said in "Is it ...?": "an owl", "Grandma", "rice".
    emoji: str = ""
    plays: int = 0
    other_names: tuple[str, ...] = ()
    fame: int = 1  # From 0 to 3: how often people think of it.
    source: str = ""  # Its key in a starter.
    table: bytes = b""  # A table's answers, by `Question.column`. Those past the end are blank.
    kind_of: int | None = None  # A poodle is a kind of dog.
    photo: str = ""  # The key of the one that it shows.
    subjects: tuple[str, ...] = ()  # The starters in which it belongs.

    def cell(self, column: int | None) -> int:
        return self.table[column] if column is not None and column < len(self.table) else BLANK


class KnownThing(NamedTuple):
    """A stored thing, as a page shows it."""

    id: int
    name: str
    emoji: str
    photo: str = ""

    @classmethod
    def of(cls, id: int, thing: Thing) -> "KnownThing":
        return cls(id, thing.name, thing.emoji, thing.photo)


def with_cells(table: bytes, cells: Mapping[int, int]) -> bytes:
    """Return a `Thing.table` with these cells, by column."""
    changed = bytearray(table.ljust(max(cells, default=-1) + 1, bytes([BLANK])))
    for column, cell in cells.items():
        changed[column] = cell
    return bytes(changed).rstrip(bytes([BLANK])) if cells else table


class Question(NamedTuple):
    text: str
    emoji: str = ""
    column: int | None = None  # Its index in every thing's `table`. No two questions share one.
    clarity: int = 2  # From 0 to 3: how well people agree on it.
    agreed: int = 0  # Answers in finished rounds that matched what the game believed.
    disputed: int = 0
    source: str = ""  # Its key in a starter, until the family rewords it.
    names: tuple[int, ...] = ()  # It asks for these things by name, and its text is made of them.
    subjects: tuple[str, ...] = ()  # The starters that ask it.


class Node(NamedTuple):
    """A fork holds a question and has two children. A leaf holds a thing."""

    id: int
    parent: int | None
    # The answer to the parent's question that leads here. Only a table's picture has Not sure.
    branch: bool | None
    question: int | None
    thing: int | None


class Votes(NamedTuple):
    yes: int
    no: int

    @classmethod
    def of(cls, answer: bool, count: int = 1) -> "Votes":
        return cls(count, 0) if answer else cls(0, count)


class Lesson(NamedTuple):
    """Answers that should bring a thing as the first guess."""

    thing: int
    answers: Mapping[int, bool]  # By question. Its own question is among them.
    question: int | None = None  # Its own, to which its rival has the other answer.
    rival: int | None = None
    as_a_kind: bool = False  # It is found after "Yes, but which?".
    # In a tree with no table: its leaf, and the way that the round went after each Not sure.
    leaf: int | None = None
    assumed: Mapping[int, bool] = {}
    like: Mapping[int, int] = {}  # The table's things that its round resembled, and how much.


class Mention(NamedTuple):
    """One value in a line of history: some words, and what they stand for."""

    role: str  # Its place in the sentence: "name", "question", "into".
    words: str
    thing: int | None = None
    question: int | None = None


class Line(NamedTuple):
    """One line of a tree's history, as it is shown or saved."""

    at: datetime
    who: str  # Empty when nobody had picked a name.
    kind: str
    summary: str = ""  # A file may have a ready-made sentence in place of mentions.
    thing: int | None = None
    mentions: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class Tree:
    """All that decides how a tree plays. One with a table has no nodes. It may be empty.

    Several leaves may name one thing, and several forks one question.
    """

    name: str
    things: Mapping[int, Thing] = field(default_factory=dict)  # A table has like things together.
    questions: Mapping[int, Question] = field(default_factory=dict)
    nodes: Sequence[Node] = ()  # In any order.
    # The votes of finished rounds, by (thing, question).
    evidence: Mapping[tuple[int, int], Votes] = field(default_factory=dict)
    history: Sequence[Line] = ()
    language: str = "en"  # A code in `languages.LANGUAGES`, or any other with a `guess_sentence`.
    guess_sentence: str = ""  # Typed by the family: "Is het …?"
    starter: str = ""  # The starter that it is, or was saved from.
    photos: Mapping[int, bytes] = field(default_factory=dict)  # A JPEG, by thing.
    lessons: Sequence[Lesson] = ()  # The oldest is first.
    # Answers that overrule all others, by (thing, question).
    corrections: Mapping[tuple[int, int], bool] = field(default_factory=dict)

    @property
    def has_table(self) -> bool:
        return bool(self.things) and not self.nodes
