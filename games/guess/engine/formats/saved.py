"""Parlour's own JSON: everything about a tree, as flat rows, with a version."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from types import NoneType
from typing import Any

from games.guess.engine.formats.checks import check_whole
from games.guess.engine.formats.reading import (
    BadFile,
    Loaded,
    check_node_count,
    loaded,
    quoted,
)
from games.guess.engine.tree import (
    MAX_EMOJI,
    MAX_EVIDENCE,
    MAX_HISTORY,
    MAX_NODES,
    MAX_NUMBER,
    MAX_TEXT,
    Lesson,
    Node,
    Question,
    Thing,
    Tree,
    Votes,
)
from games.shared.messages import explain
from games.shared.text import BadText, clean

FORMAT = "parlour-tree"
VERSION = 1

_NUMBER, _TEXT, _OPTIONAL = {int}, {str}, {int, NoneType}
_COLUMNS: dict[str, dict[str, set[Any]]] = {
    "things": {"id": _NUMBER, "name": _TEXT, "emoji": _TEXT, "plays": _NUMBER},
    "questions": {"id": _NUMBER, "text": _TEXT},
    "nodes": {
        "id": _NUMBER,
        "parent": _OPTIONAL,
        "branch": {bool, NoneType},
        "question": _OPTIONAL,
        "thing": _OPTIONAL,
    },
    "evidence": {"thing": _NUMBER, "question": _NUMBER, "yes": _NUMBER, "no": _NUMBER},
    "history": {"at": _TEXT, "who": _TEXT, "kind": _TEXT, "summary": _TEXT, "thing": _OPTIONAL},
}
_MOST_ROWS = {"evidence": MAX_EVIDENCE, "history": MAX_HISTORY}
_LONGEST = {"emoji": MAX_EMOJI, "summary": 2_000, "kind": 20}
_MAY_BE_BLANK = {"emoji", "who", "summary"}
_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def recognises(text: str) -> bool:
    return bool(_SIGNATURE.search(text))


def read(text: str) -> Loaded:
    # Parsing makes an object of every bracket, at some thirty times its size.
    if text.count("[") + text.count("{") > 3 * MAX_NODES + sum(_MOST_ROWS.values()):
        check_node_count(MAX_NODES + 1)
    document = json.loads(text)
    _check_version(document.get("version"))
    things, questions, nodes, evidence, history = (_rows(document, part) for part in _COLUMNS)
    if not isinstance(document.get("name"), str):
        raise BadFile("This saved tree has no “name”.")
    tree = Tree(
        name=clean(document["name"], limit=MAX_TEXT),
        things={number: Thing(*rest) for number, *rest in things},
        questions={number: Question(text) for number, text in questions},
        nodes=list(map(Node._make, nodes)),
        evidence={(thing, question): Votes(yes, no) for thing, question, yes, no in evidence},
        history=tuple(Lesson(_time(at), *rest) for at, *rest in history),
    )
    for part, rows in (("things", things), ("questions", questions), ("evidence", evidence)):
        if len(getattr(tree, part)) < len(rows):
            raise BadFile(f"Two rows of “{part}” have the same id.")
    check_whole(tree)
    return loaded(tree, "a saved Parlour tree")


def write(tree: Tree) -> bytes:
    """Ids are numbered from 1, so that a tree gives the same bytes from any database."""
    thing, question = _numbering(tree.things), _numbering(tree.questions)
    node = _numbering(row.id for row in tree.nodes)
    parts: dict[str, Iterable[Sequence[object]]] = {
        "things": ((thing(old), *row[:3]) for old, row in sorted(tree.things.items())),
        "questions": ((question(old), row.text) for old, row in sorted(tree.questions.items())),
        "nodes": (
            (node(row.id), node(row.parent), row.branch, question(row.question), thing(row.thing))
            for row in sorted(tree.nodes)
        ),
        "evidence": (
            (thing(about), question(asked), *votes)
            for (about, asked), votes in sorted(tree.evidence.items())
        ),
        "history": (
            (row.at.isoformat(), row.who, row.kind, row.summary, thing(row.thing))
            for row in tree.history
        ),
    }
    members = [f'"format": "{FORMAT}"', f'"version": {VERSION}', f'"name": {_encode(tree.name)}']
    for part, rows in parts.items():
        lines = ",".join(f"\n{_encode(row)}" for row in rows)
        members.append(
            f'"{part}": {{"columns": {_encode([*_COLUMNS[part]])}, "rows": [{lines}\n]}}'
        )
    return ("{\n" + ",\n".join(members) + "\n}\n").encode()


def _numbering(ids: Iterable[int]) -> Callable[[int | None], int | None]:
    numbers: dict[int | None, int] = {old: new for new, old in enumerate(sorted(ids), 1)}
    return numbers.get


def _check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise BadFile("This saved tree does not say which “version” it is.")
    if version > VERSION:
        raise BadFile(
            f"A newer Parlour saved this tree (file version {quoted(str(version))}). "
            f"This one reads version {VERSION}: update it, then load the file again."
        )


def _rows(document: dict[str, Any], part: str) -> list[Any]:
    """Return one part's rows, each with the right cells, and with its texts cleaned."""
    columns, table = _COLUMNS[part], document.get(part)
    rows = table.get("rows") if isinstance(table, dict) else None
    if not isinstance(rows, list) or document[part].get("columns") != [*columns]:
        raise BadFile(f"This saved tree needs “{part}”, with rows of {', '.join(columns)}.")
    if len(rows) > (most := _MOST_ROWS.get(part, MAX_NODES)):
        raise BadFile(f"This tree is too big: {most:,} rows of “{part}” is the most.")
    for number, row in enumerate(rows, 1):
        try:
            if not isinstance(row, list) or len(row) != len(columns):
                raise BadFile(f"It should hold {', '.join(columns)}.")
            row[:] = map(_cell, row, columns, columns.values())
        except (BadFile, BadText) as error:
            raise BadFile(f"Row {number:,} of “{part}”: {explain(error)}") from error
    return rows


def _cell(value: object, column: str, types: set[Any]) -> object:
    least = 1 if column == "id" else 0
    if type(value) not in types or (isinstance(value, int) and not least <= value <= MAX_NUMBER):
        shown = "that" if isinstance(value, list | dict) else quoted(_encode(value))
        raise BadFile(f"The {column} cannot be {shown}.")
    if isinstance(value, str):
        value = clean(value, limit=_LONGEST.get(column, MAX_TEXT))
        if not value and column not in _MAY_BE_BLANK:
            raise BadFile(f"The {column} is blank.")
    return value


def _time(text: str) -> datetime:
    try:
        time = datetime.fromisoformat(text)
        time = time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        time = None
    # Not every system can turn a time outside these years into local time.
    if time is None or not 1971 <= time.year < 3000:
        raise BadFile(f"The history has {quoted(text)} where a date and time should be.")
    return time
