"""Makes a tree from questions and names listed yes side first, as most programs save them."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

from games.guess.engine.draft import ROOT, Draft
from games.guess.engine.formats.reading import BadFile, question_in_file, quoted, wording_for
from games.guess.engine.tree import Tree
from games.shared.messages import explain
from games.shared.text import BadText, count_of

# A line number, whether it is a question, and its text. The garbage collector stops looking at a
# plain tuple, but would visit a named one again and again while a big file is read.
Entry: TypeAlias = tuple[int, bool, str]


def tree_from_entries(name: str, entries: Sequence[Entry]) -> tuple[Tree, list[str]]:
    """Return the tree, and notes for the report."""
    draft = Draft()
    worded = wording_for({text for _, is_question, text in entries if not is_question})
    # Most texts in a well-played tree are repeats, and wording is the slow part of reading.
    question = cache(lambda text: draft.question(question_in_file(text)))
    thing = cache(lambda text: draft.thing(worded(text)))
    places = [ROOT]
    try:
        for line, is_question, text in entries:
            if not places:
                raise BadFile(
                    f"Line {line:,}: the tree is already whole, but {quoted(text)} comes after it."
                )
            if is_question:
                places += reversed(draft.fork(places.pop(), question(text)))
            else:
                draft.leaf(places.pop(), thing(text))
    except BadText as error:
        raise BadFile(f"Line {line:,}: {explain(error)}") from error
    if places:
        parent, branch = places[-1]
        line, _, text = entries[(parent or 1) - 1]
        raise BadFile(
            f"The file is cut off, or a branch is missing: {quoted(text)} on line "
            f"{line:,} has nothing for “{'yes' if branch else 'no'}”."
        )
    repeats = (len(entries) + 1) // 2 - len(draft.things)
    note = f"Joined {count_of(repeats, 'repeated name')}, so that each thing is known just once."
    return draft.tree(name), [note] if repeats else []
