"""A whole tree as a value: flat rows, so that no depth can overflow the stack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

MAX_NODES = 500_000
MAX_TEXT = 300

# A cell of a table counts as this many games, so one mischievous game cannot overturn it.
TABLE_VOTES = 8


class Thing(NamedTuple):
    name: str  # As it is said in "Is it ...?": "an owl", "Grandma", "rice".
    emoji: str = ""
    plays: int = 0


class Node(NamedTuple):
    """A fork holds a question and has two children. A leaf holds a thing."""

    id: int
    parent: int | None
    branch: bool | None  # The answer to the parent's question that leads here.
    question: int | None
    thing: int | None


class Votes(NamedTuple):
    yes: int
    no: int


class Lesson(NamedTuple):
    """One line of a tree's history."""

    at: datetime
    who: str  # Empty when nobody had picked a name.
    kind: str
    summary: str
    thing: int | None = None


@dataclass(frozen=True)
class Tree:
    """Several leaves may name one thing, and several forks one question. It may be empty."""

    name: str
    things: Mapping[int, Thing] = field(default_factory=dict)
    questions: Mapping[int, str] = field(default_factory=dict)
    nodes: Sequence[Node] = ()  # In any order.
    # By (thing, question), from tables and finished games. What the paths say is not repeated here.
    evidence: Mapping[tuple[int, int], Votes] = field(default_factory=dict)
    history: Sequence[Lesson] = ()
