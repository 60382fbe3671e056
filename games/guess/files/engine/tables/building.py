"""Makes things and questions of a table's rows and columns."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat

from games.guess.core.engine.kinds import Kinds
from games.guess.core.engine.tree import BLANK, LEAST_YES, MAX_EMOJI, MOST_NO, Question, Thing, Tree
from games.guess.core.engine.wording import question_key, thing_key
from games.guess.files.engine.naming import JUDGED, Naming, in_language
from games.guess.files.engine.reading import Reading, Remark
from games.guess.files.engine.refusals import Fault, Faulty, Measure, check_size, check_table_size
from games.guess.files.engine.signature import numbered_names
from games.guess.files.engine.tables.answers import (
    ColumnQuestion,
    ask_answers,
    ask_categories,
    chances_in,
)
from games.guess.files.engine.tables.cells import is_count, is_question, names_in_cell, with_spaces
from games.guess.files.engine.tables.grid import Column, Grid
from games.guess.files.engine.tables.roles import Role, roles_of
from games.guess.files.engine.tables.rows import laid_out
from games.shared.text import BadText, clean

_NO_HEADING = re.compile(r"(?i)((columna?|spalte|colonne|field|unnamed:|v) ?\d+)?")
_COULD_BE_EITHER = bytes([BLANK, *range(MOST_NO + 1, LEAST_YES)])


def read_table(grid: Grid, reading: Reading) -> Tree:
    """Return the things, each with its answers, and the questions. There are no nodes yet."""
    grid = laid_out(grid, reading).in_use()
    roles = roles_of(grid, reading)
    asked = _asked(grid, roles, reading)
    cells = {role: column.cells for column, role in roles}
    if not grid.rows or Role.NAMES not in cells:
        raise Faulty(Fault.NO_NAMES if grid.rows else Fault.NO_THINGS)
    names = [with_spaces(n) if n.islower() and not grid.signed else n for n in cells[Role.NAMES]]
    answers = {each.about for each in reading.decisions.values() if each.topic == "cell"}
    words = [*(column.heading for column, _ in roles[:JUDGED]), *answers]
    naming = Naming.of(names, words, grid.signed, reading)
    _check_it_asks(grid, asked)
    questions, table = _questions(grid, asked, naming, reading)
    rows = _things(grid, cells | {Role.NAMES: names}, naming, reading)
    rows = [thing._replace(table=table[at :: len(rows)]) for at, thing in enumerate(rows)]
    # Parlour saves a row for each thing, and two things may have one name.
    groups = _groups(range(len(rows)) if grid.signed else (naming.key(row.name) for row in rows))
    reading.note_each(Remark.JOINED_NAMES, [rows[at[0]].name for at in groups for _ in at[1:]])
    things = {number: _joined([rows[at] for at in group]) for number, group in enumerate(groups, 1)}
    if kinds := cells.get(Role.KIND_OF):
        things = _with_kinds(things, [max(kinds[at] for at in group) for group in groups], reading)
    unknown = [n for n, thing in things.items() if not thing.table.strip(_COULD_BE_EITHER)]
    for number in unknown if len(things) > 1 else ():
        reading.note(Remark.NOTHING_KNOWN, example=things[number].name)
        things[number] = things[number]._replace(fame=0)  # So that it costs the others no turn.
    return in_language(Tree("", things, questions), naming.language)


def _asked(
    grid: Grid, roles: Sequence[tuple[Column, str]], reading: Reading
) -> list[ColumnQuestion]:
    numbers = [column for column, role in roles if role == Role.CHANCES]
    # Unless the person has said that they are counts, a number above 1 is a slip of the pen.
    counts = [
        column
        for column in numbers
        if ("numbers" in reading.decisions and all(map(str.isdecimal, column.said)))
        or (f"column {column.number}" in reading.chosen and any(map(is_count, column.said)))
    ]
    chances = chances_in(numbers, are_counts=False) | chances_in(counts, are_counts=True)
    answered = [column for column, role in roles if role in (Role.YES_NO, Role.CHANCES)]
    asked = [*ask_answers(answered, chances, reading, bool(grid.signed))]
    for column, role in roles:
        if role == Role.CATEGORIES:
            asked += ask_categories(column, reading)
            check_table_size(len(grid.rows), len(asked))
        elif role == Role.LEFT_OUT and column.said:
            reading.note(Remark.COLUMNS_LEFT_OUT, example=column.heading or column.cells[0])
    return sorted(asked, key=lambda each: each.column.number)


def _check_it_asks(grid: Grid, asked: Sequence[ColumnQuestion]) -> None:
    if grid.signed:
        return
    if bare := {column.number for _, column, _ in asked if _NO_HEADING.fullmatch(column.heading)}:
        raise Faulty(Fault.NO_HEADING, text=" ".join(map(str, sorted(bare))))
    telling = (
        is_question(text) or len({*cells.values()} - {BLANK}) > 1 for text, _, cells in asked
    )
    if len(grid.rows) > 1 and not any(telling):
        raise Faulty(Fault.NO_QUESTIONS)


def _questions(
    grid: Grid, asked: Sequence[ColumnQuestion], naming: Naming, reading: Reading
) -> tuple[dict[int, Question], bytes]:
    """Return them with all their answers, one column after another."""
    try:
        texts = [naming.question(each.text) for each in asked]
    except BadText as error:
        raise Faulty(error, grid.heading_place) from error
    columns = [bytes(map(each.answers.__getitem__, each.column.cells)) for each in asked]
    groups = _groups(map(question_key, texts))
    reading.note_each(Remark.JOINED_COLUMNS, [texts[at] for group in groups for at in group[1:]])
    questions = {at + 1: Question(texts[group[0]], column=at) for at, group in enumerate(groups)}
    return questions, b"".join(_agreed([columns[at] for at in group]) for group in groups)


def _things(
    grid: Grid, cells: Mapping[str, Sequence[str]], naming: Naming, reading: Reading
) -> list[Thing]:
    """Return a thing for each row, without its answers."""
    labels = (
        cells.get(role) or repeat("") for role in (Role.NAMES, Role.PICTURE, Role.OTHER_NAMES)
    )
    things = []
    for row, name, emoji, other in zip(grid.rows, *labels, strict=False):
        if not name:
            raise Faulty(Fault.NO_NAME, grid.place(row))
        is_lost = not emoji.strip("?\ufffd") and not grid.signed  # As Excel leaves an emoji.
        if emoji and (is_lost or len(emoji) > MAX_EMOJI):
            reading.note(Remark.NOT_PICTURES, example=emoji)
            emoji = ""
        other_names = names_in_cell(other) if other else []
        check_size(Measure.OTHER_NAMES, len(other_names))
        try:
            said = tuple(dict.fromkeys(map(naming.name, other_names)))
            things.append(Thing(naming.name(name), clean(emoji, limit=MAX_EMOJI), other_names=said))
        except BadText as error:
            raise Faulty(error, grid.place(row)) from error
    return things


def _with_kinds(things: dict[int, Thing], kinds: Sequence[str], by: Reading) -> dict[int, Thing]:
    exactly = {name: number for number, name in numbered_names(things).items()}
    loosely = {thing_key(thing.name): number for number, thing in things.items()}
    named = {number: kind for number, kind in enumerate(kinds, 1) if kind}
    for number, kind in named.items():
        above = exactly.get(kind) or loosely.get(thing_key(with_spaces(kind)))
        things[number] = things[number]._replace(kind_of=above)
    for number in sorted(named.keys() - Kinds(things).chains.keys()):  # No such row, or a loop.
        by.note(Remark.NOT_KINDS, example=named[number])
        things[number] = things[number]._replace(kind_of=None)
    return things


def _groups(keys: Iterable[object]) -> list[list[int]]:
    """Return the positions that share each key."""
    groups = defaultdict(list)
    for position, key in enumerate(keys):
        groups[key].append(position)
    return list(groups.values())


def _agreed(tables: list[bytes]) -> bytes:
    """Where they disagree, the answer is unknown."""
    if len(tables) == 1:
        return tables[0]
    said = ({*answers} - {BLANK} for answers in zip(*tables, strict=True))
    return bytes(answers.pop() if len(answers) == 1 else BLANK for answers in said)


def _joined(rows: list[Thing]) -> Thing:
    if len(rows) == 1:
        return rows[0]
    table = _agreed([row.table for row in rows])
    emoji = next((row.emoji for row in rows if row.emoji), "")
    other_names = tuple(dict.fromkeys(name for row in rows for name in row.other_names))
    check_size(Measure.OTHER_NAMES, len(other_names))
    return Thing(rows[0].name, emoji, other_names=other_names, table=table)
