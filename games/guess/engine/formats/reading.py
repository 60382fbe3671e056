"""What the readers of every format share: limits, refusals, the report, and wording."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from games.guess.engine import english
from games.guess.engine.tree import MAX_NODES, MAX_TEXT, Tree
from games.guess.engine.wording import exact_name, question_text, thing_name
from games.shared.errors import Refused
from games.shared.text import clean, count_of
from games.shared.text import quoted as quoted_as_typed

MAX_BYTES = 50_000_000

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
    """Quote a piece of a file, without the spaces that pad it."""
    return quoted_as_typed(text.strip())


def question_in_file(text: str) -> str:
    """Word a question. One that cannot be improved, such as "?", must not cost a whole file."""
    try:
        return question_text(text)
    except Refused:
        if kept := clean(text, limit=MAX_TEXT):
            return kept
        raise


def wording_for(names: Collection[str]) -> Callable[[str], str]:
    """Return what makes a file's names ready for "Is it ...?", going by how most are written.

    >>> for names in ["an owl", "rice"], ["Sam", "Priya", "Robin"], ["Yak", "Zorse"]:
    ...     print(*map(wording_for(names), names), sep=", ")
    an owl, rice
    Sam, Priya, Robin
    a yak, a zorse
    """
    if 10 * sum(bool(_HAS_ARTICLE.match(name)) for name in names) >= len(names):
        return exact_name
    capitalised = [name for name in names if not name[:1].islower()]
    everyday = sum(english.is_everyday(name[:MAX_TEXT].strip()) for name in capitalised)
    single_words = sum(" " not in name.strip() for name in capitalised)
    if everyday and 2 * everyday >= single_words:  # The writer gives everything a capital.
        return partial(thing_name, may_be_proper=False)
    is_list_of_people = len(capitalised) == len(names) and 3 * everyday <= single_words
    return exact_name if is_list_of_people else thing_name
