"""Parlour's own JSON: everything about a tree, as flat rows, with a version."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from types import GenericAlias
from typing import Annotated, Any

from pydantic import FailFast, TypeAdapter, ValidationError

from games.guess.core.engine.kinds import Kinds
from games.guess.core.engine.languages import language_of
from games.guess.core.engine.tree import (
    BY_NAME,
    BYTES_PER_ROW,
    MAX_NUMBER,
    MAX_TREE_BYTES,
    Lesson,
    Line,
    Node,
    Question,
    Thing,
    Tree,
    Votes,
)
from games.guess.files.engine.branches import with_nodes
from games.guess.files.engine.checks import check_whole
from games.guess.files.engine.naming import decide_language, in_language
from games.guess.files.engine.older_saves import with_lessons_from_nodes
from games.guess.files.engine.reading import Reading
from games.guess.files.engine.refusals import BadSave, Measure, SaveFault, check_size
from games.guess.files.engine.saved_columns import FEWEST_COLUMNS, ID, PARTS, SETTINGS
from games.shared.text import BadText

FORMAT = "parlour-tree"
VERSION = 4
MOST_BRACKETS = 2 * MAX_TREE_BYTES // BYTES_PER_ROW  # A row has one or two.

_FOR_A_FORK = "a fork"  # The source of a question that is there only to give one thing a leaf.
_Numbering = Callable[[Any], Any]  # From one id to another, or to None.
_SIGNATURE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def recognises(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(_SIGNATURE.search(text))


def read(document: dict[str, Any], reading: Reading) -> Tree:
    if (version := _setting("version", ID, document.get("version"))) > VERSION:
        raise BadSave(SaveFault.NEWER_VERSION, number=version)
    parts = (
        _rows(document, part) if part in FEWEST_COLUMNS or version > 3 else [] for part in PARTS
    )
    things, questions, nodes, evidence, history, lessons, corrections = parts
    settings = {key: document[key] for key in SETTINGS if key in document}
    tree = Tree(
        things={row[0]: Thing(*row[1:8], *row[9:]) for row in things},
        photos={row[0]: row[8] for row in things if any(row[8:9])},
        questions={number: Question(*rest) for number, *rest in questions},
        nodes=list(map(Node._make, nodes)),
        evidence={(thing, question): Votes(yes, no) for thing, question, yes, no in evidence},
        history=tuple(Line(*row) for row in history),
        lessons=tuple(map(Lesson._make, lessons)),
        corrections={(thing, question): answer for thing, question, answer in corrections},
        **{key: _setting(key, SETTINGS[key], it) for key, it in ({"name": ""} | settings).items()},
    )
    for part, rows in (("things", things), ("questions", questions), ("evidence", evidence)):
        if len(getattr(tree, part)) < len(rows):
            raise BadSave(SaveFault.SAME_ID, part)
    check_size(Measure.NODES, len(tree.nodes))
    check_whole(tree)
    tree = _as_it_plays(tree if version > 3 else with_lessons_from_nodes(tree))
    language = decide_language(language_of(tree), reading)
    return tree if language == language_of(tree) else in_language(tree, language)


def _as_it_plays(tree: Tree) -> Tree:
    """A table's nodes are only its picture. A question made for a fork gets its id back."""
    ids = {
        id: BY_NAME + it.names[0] if it.source == _FOR_A_FORK and it.names else id
        for id, it in tree.questions.items()
    }
    is_a_table = any(it.column is not None for it in tree.questions.values())
    taught = {question for it in tree.lessons for question in it.answers}
    kept = {id: new for id, new in ids.items() if id == new or id in taught or not is_a_table}
    if not is_a_table and all(id == new for id, new in ids.items()):
        return tree
    lessons = (_renumbered(it, lambda thing: thing, kept.get) for it in tree.lessons)
    return replace(
        tree,
        questions={new: tree.questions[id] for id, new in kept.items()},
        nodes=()
        if is_a_table
        else [it._replace(question=ids.get(it.question or 0)) for it in tree.nodes],
        evidence={pair: it for pair, it in tree.evidence.items() if ids[pair[1]] < BY_NAME},
        corrections={pair: it for pair, it in tree.corrections.items() if ids[pair[1]] < BY_NAME},
        lessons=tuple(it._replace(leaf=None) if is_a_table else it for it in lessons),
    )


def _renumbered(lesson: Lesson, thing: _Numbering, question: _Numbering) -> Lesson:
    answers, assumed = (
        {new: answer for old, answer in it.items() if (new := question(old))}
        for it in (lesson.answers, lesson.assumed)
    )
    return lesson._replace(
        thing=thing(lesson.thing),
        answers=answers,
        question=question(lesson.question),
        rival=thing(lesson.rival),
        assumed=assumed,
        like={thing(old): share for old, share in lesson.like.items()},
    )


def write(tree: Tree) -> bytes:
    top = {"format": FORMAT, "version": VERSION} | {key: getattr(tree, key) for key in SETTINGS}
    members = [f'"{key}": {_encode(value)}'.encode() for key, value in top.items()]
    for (part, columns), rows in zip(PARTS.items(), _numbered_rows(with_nodes(tree)), strict=True):
        start = f'"{part}": {{"columns": {_encode([*columns])}, "rows": ['.encode()
        lines = b",".join(f"\n{_encode(_within_range(row))}".encode() for row in rows)
        members.append(b"%s%s\n]}" % (start, lines))
    return b"{\n%s\n}\n" % b",\n".join(members)


def _numbered_rows(tree: Tree) -> Iterator[Iterable[Sequence[object]]]:
    """Ids are numbered from 1, so that a tree gives the same bytes from any database."""
    thing, question = _numbering(tree.things), _numbering(tree.questions)
    node = _numbering(sorted(row.id for row in tree.nodes))
    kinds = Kinds(tree.things)
    yield (
        (
            *(thing(old), *row[:6], _base64(row.table), _base64(tree.photos.get(old, b""))),
            thing(row.kind_of) if kinds.above(old) else None,
        )
        for old, row in tree.things.items()
    )
    yield (
        (
            question(old),
            *row[:6],
            _FOR_A_FORK if old > BY_NAME else row.source,
            [*map(thing, row.names)],
        )
        for old, row in tree.questions.items()
    )
    yield (
        (node(row.id), node(row.parent), row.branch, question(row.question), thing(row.thing))
        for row in sorted(tree.nodes)
    )
    yield sorted(
        (thing(it), question(asked), *votes) for (it, asked), votes in tree.evidence.items()
    )
    yield (
        (
            *(row.at.isoformat(), row.who, row.kind, row.summary, thing(row.thing)),
            [(*each[:2], thing(each.thing), question(each.question)) for each in row.mentions],
        )
        for row in tree.history
    )
    leaves = {(row.id, row.thing) for row in tree.nodes} if tree.lessons else ()
    yield (
        (it.thing, [*it.answers.items()], *it[2:5], leaf, [*it.assumed.items()], [*it.like.items()])
        for old in tree.lessons
        for it in [_renumbered(old, thing, question)]
        for leaf in [node(old.leaf) if (old.leaf, old.thing) in leaves else None]
    )
    yield ((thing(it), question(asked), answer) for (it, asked), answer in tree.corrections.items())


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def _numbering(ids: Iterable[int]) -> _Numbering:
    numbers: dict[int | None, int] = {old: new for new, old in enumerate(ids, 1)}
    return numbers.get


def _within_range(row: Sequence[object]) -> list[object]:
    """A count that was loaded at the limit may have grown since."""
    return [MAX_NUMBER if type(cell) is int and cell > MAX_NUMBER else cell for cell in row]


def _setting(key: str, kind: Any, value: object) -> Any:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        raise BadSave(SaveFault.BAD_KEY, key) from error


def _rows(document: dict[str, Any], part: str) -> list[Any]:
    """Return one part's rows, with every cell checked. Later columns may be missing."""
    table, names = document.pop(part, None), [*PARTS[part]]
    given, rows = (table.get("columns"), table.get("rows")) if isinstance(table, dict) else (0, 0)
    known = [names[:count] for count in range(FEWEST_COLUMNS.get(part, len(names)), len(names) + 1)]
    if not isinstance(rows, list) or not isinstance(given, list) or given not in known:
        raise BadSave(SaveFault.BAD_KEY, part)
    row: Any = GenericAlias(tuple, tuple(PARTS[part][name] for name in given))
    try:
        return TypeAdapter(Annotated[list[row], FailFast()]).validate_python(rows)
    except ValidationError as error:
        first = error.errors()[0]
        at, *column = map(int, first["loc"][:2])
        if not column or first["type"] == "missing":
            raise BadSave(SaveFault.BAD_ROW, part, at + 1) from error
        cause = next(iter(first.get("ctx", {}).get("error", error).args), None)
        fault = cause if isinstance(cause, BadText) else SaveFault.BAD_CELL
        raise BadSave(fault, part, at + 1, names[column[0]]) from error
