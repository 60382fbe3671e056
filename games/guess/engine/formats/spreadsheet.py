"""Writes a tree as a CSV table that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections import defaultdict

from games.guess.engine.formats.grid import MAX_COLUMNS
from games.guess.engine.formats.reading import BadFile
from games.guess.engine.formats.walk import yes_side_first
from games.guess.engine.tree import MAX_EVIDENCE, Tree

MAX_CELLS = 25_000_000

# After a semicolon too: in much of Europe a spreadsheet starts a new cell there.
_FORMULA = r"""(?=['" ]*[-=+@\uff0d\uff1d\uff0b\uff20])"""
_NEEDS_GUARD = re.compile(f"(^|;){_FORMULA}")
_GUARD = re.compile(f"(^|;)'{_FORMULA}")


def write(tree: Tree) -> bytes:
    headings = ["name", "emoji", *(guarded(each.text) for each in tree.questions.values())]
    check_table_size(len(tree.things), len(headings), answers=0)
    answers = _answers(tree)
    columns = {question: column for column, question in enumerate(tree.questions, 2)}
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(headings)
    for thing, known in sorted(answers.items()):
        name, emoji, *_ = tree.things[thing]
        cells = [guarded(name), guarded(emoji)] + [""] * len(columns)
        for question, answer in known.items():
            cells[columns[question]] = answer
        writer.writerow(cells)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel does not assume UTF-8.


def check_table_size(rows: int, columns: int, answers: int) -> None:
    for amount, most, what in (
        (columns, MAX_COLUMNS, "columns"),
        (rows * columns, MAX_CELLS, "cells"),
        (answers, MAX_EVIDENCE, "answers"),
    ):
        if amount > most:
            raise BadFile(f"This is too big for a table: {most:,} {what} is the most.")


def guarded(text: str) -> str:
    """Stop a spreadsheet from running `text` as a formula.

    >>> guarded("=1+1"), unguarded(guarded("=1+1"))
    ("'=1+1", '=1+1')
    """
    return _NEEDS_GUARD.sub(r"\1'", text)


def unguarded(cell: str) -> str:
    return _GUARD.sub(r"\1", cell) if "'" in cell else cell


def _answers(tree: Tree) -> dict[int, dict[int, str]]:
    """Return each thing's cells: what its paths say, and otherwise what most games said."""
    answers: dict[int, dict[int, str]] = defaultdict(dict)
    path: list[tuple[int, int]] = []  # Each fork above this node, and its question.
    said: list[str] = []
    steps = 0
    for node in yes_side_first(tree):
        while path and path[-1][0] != node.parent:
            path.pop()
        said[max(len(path) - 1, 0) :] = ["yes" if node.branch else "no"] if path else []
        if node.question is not None:
            path.append((node.id, node.question))
        elif node.thing is not None:
            steps += len(path)
            check_table_size(0, 0, answers=steps)
            known = answers[node.thing]
            for (_, question), answer in zip(path, said, strict=True):
                known[question] = answer if known.get(question, answer) == answer else ""
    for (thing, question), votes in tree.evidence.items():
        if thing in answers and votes.yes != votes.no and not answers[thing].get(question):
            answers[thing][question] = "yes" if votes.yes > votes.no else "no"
    check_table_size(0, 0, answers=sum(map(len, answers.values())))
    return answers
