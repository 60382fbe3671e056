"""What the readers of every format share: limits, refusals, the report, and wording."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.errors import Refused
from games.guess import english
from games.guess.tree import MAX_NODES, MAX_TEXT, Tree
from games.guess.wording import exact_name, question_text, thing_key, thing_name
from games.text import clean, count_of, printable

MAX_BYTES = 50_000_000
MAX_EVIDENCE = 1_000_000
MAX_EMOJI = 16  # Characters: a family or a flag is several joined together.

_HAS_ARTICLE = re.compile(r"an? ", re.IGNORECASE)


class BadFile(Refused):
    """A file that is not a whole tree, or a tree that a format cannot hold."""


@dataclass(frozen=True)
class Report:
    """What a file turned out to hold."""

    format: str
    things: int
    questions: int
    notes: Sequence[str]  # One sentence for each thing that was merged or left out.

    @property
    def summary(self) -> str:
        things, questions = count_of(self.things, "thing"), count_of(self.questions, "question")
        return f"Found {things} and {questions} in {self.format}."


class Loaded(NamedTuple):
    tree: Tree
    report: Report


def loaded(tree: Tree, format: str, notes: Sequence[str] = ()) -> Loaded:
    return Loaded(tree, Report(format, len(tree.things), len(tree.questions), notes))


def check_node_count(nodes: int) -> None:
    if nodes > MAX_NODES:
        raise BadFile(
            f"This tree is too big: {MAX_NODES:,} questions and guesses (nodes) is the most."
        )


def quoted(text: str) -> str:
    """Return a piece of a file in a form that is short, and safe to put in a message."""
    text = text.strip()
    return f"“{printable(text[:40])}{'…' * (len(text) > 40)}”"


def question_in_file(text: str) -> str:
    """Word a question. One that cannot be improved, such as "?", must not cost a whole file."""
    try:
        return question_text(text)
    except Refused:
        if kept := clean(text, what="The question", limit=MAX_TEXT):
            return kept
        raise


def name_in_file(text: str, *, as_said: bool) -> str:
    return exact_name(text) if as_said else thing_name(text)


def are_as_said(names: Collection[str]) -> bool:
    """Say whether a file's names are ready for "Is it ...?", or still need their "a" and "an".

    >>> are_as_said(["an owl", "Rex"]), are_as_said(["Sam", "Rex"]), are_as_said(["Cat", "Yak"])
    (True, True, False)
    """
    if 10 * sum(bool(_HAS_ARTICLE.match(name)) for name in names) >= len(names):
        return True
    return not any(
        name[:1].islower() or thing_key(name[:MAX_TEXT]) in english.EVERYDAY_NOUNS for name in names
    )
