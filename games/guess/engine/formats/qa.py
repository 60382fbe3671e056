"""Text with a marker before each question and each name: Q: and A:, or Internal node and Leaf."""

import html
import re
from collections.abc import Iterator
from itertools import islice

from games.guess.engine.formats.branches import Entry, tree_from_entries
from games.guess.engine.formats.reading import BadFile, Loaded, check_node_count, loaded, quoted
from games.guess.engine.formats.walk import yes_side_first
from games.guess.engine.tree import Tree

_MARKER = re.compile(r"(?:(q\s*:|internal\s+node$)|a\s*:|leaf$)\s*", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,32};")
_DOUBLED_APOSTROPHE = re.compile(r"(?<=\w)''(?=\w)")
_MOST_TITLE_LINES = 10


def recognises(lines: list[str]) -> bool:
    top = islice(filter(None, map(str.strip, lines)), _MOST_TITLE_LINES)
    # Below the first line, "Leaf" or "A: ..." could as well be a row of a table.
    return any(
        (marker := _MARKER.match(line)) and (marker[1] or position == 0)
        for position, line in enumerate(top)
    )


def read(lines: list[str], name: str) -> Loaded:
    start = next(number for number, line in enumerate(lines) if _MARKER.match(line.strip()))
    entries = []
    for entry in _entries(lines, start):
        entries.append(entry)
        check_node_count(len(entries))
    tree, notes = tree_from_entries(name, entries)
    if title := " ".join(lines[:start]).strip():
        notes.append(f"Left out the words above the first question: {quoted(title)}.")
    return loaded(tree, "a list of questions and answers", notes)


def write(tree: Tree) -> bytes:
    lines = []
    for node in yes_side_first(tree):
        if node.question is not None:
            lines.append(f"Q:\n{tree.questions[node.question].text}\n")
        elif node.thing is not None:
            lines.append(f"A:\n{tree.things[node.thing].name}\n")
    return _ENTITY.sub(lambda entity: html.escape(entity[0]), "".join(lines)).encode()


def _entries(lines: list[str], start: int) -> Iterator[Entry]:
    filled = (pair for pair in enumerate(map(str.strip, lines[start:]), start + 1) if pair[1])
    for number, line in filled:
        marker = _MARKER.match(line)
        if not marker:
            raise BadFile(f"Line {number:,} should start with Q: or A:, but it is {quoted(line)}.")
        text = line[marker.end() :]
        if not text:
            number, text = next(filled, (number, ""))
        if not text:
            raise BadFile(
                f"The file is cut off: nothing follows {quoted(line)} on line {number:,}."
            )
        yield number, bool(marker[1]), _unescaped(text)


def _unescaped(text: str) -> str:
    """Undo what web forms and SQL did to the files that were collected online."""
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _DOUBLED_APOSTROPHE.sub("'", text) if "''" in text else text
