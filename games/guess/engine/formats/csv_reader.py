"""Reads a CSV table: a column of names, perhaps one of emoji, and a column for each question."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from itertools import compress, count

from games.guess.engine.formats.grid import ANSWERS, NAME_HEADING, Grid, Line, rows
from games.guess.engine.formats.reading import (
    BadFile,
    Loaded,
    check_node_count,
    loaded,
    question_in_file,
    quoted,
    wording_for,
)
from games.guess.engine.formats.spreadsheet import check_table_size, unguarded
from games.guess.engine.table import Row, tree_from_table
from games.guess.engine.tree import MAX_EMOJI
from games.guess.engine.wording import question_key
from games.shared.messages import explain
from games.shared.text import BadText, clean, count_of

_MOST_COLUMNS_NAMED = 20
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)


def read(lines: list[str], grid: Grid, name: str) -> Loaded:
    if grid.lacks_headings:
        raise BadFile(
            f"Line {grid.headings.number:,} holds answers, but a table needs a row of headings "
            "first: “name”, then a question for each column."
        )
    table = _Table(grid)
    for row in rows(lines, grid.separator):
        if row.number > grid.headings.number:
            # Spreadsheets may drop a row's empty last cells, but they do end its line.
            if row.number == len(lines) and len(row.cells) < len(table.headings):
                raise BadFile(f"The file is cut off: line {row.number:,} has too few cells.")
            table.add(row)
    _check_names([row.name for row in table.rows.values()], table.headings)
    questions, notes = table.questions(), table.left_out()
    if not questions and len(table.rows) > 1:
        raise BadFile(" ".join(["No column of this table is all yes and no.", *notes[:3]]))
    if len(table.rows) > 1 and table.has_only_yes(questions):
        table.fill_with_no(questions)
        notes.append("This table never says no, so I took each empty box to mean no.")
    tree = tree_from_table(name, list(questions.values()), table.worded_rows(questions))
    if repeats := len(table.rows) - len(tree.things):
        notes.append(f"Joined {count_of(repeats, 'row')} to an earlier one with the same name.")
    if added := len(tree.questions) - len({question_key(text) for text in questions.values()}):
        notes.append(
            f"Added {count_of(added, 'question')} about names, for things that the columns "
            "do not tell apart."
        )
    return loaded(tree, "a table", notes)


def _check_names(names: list[str], headings: list[str]) -> None:
    if not names:
        raise BadFile("This table has headings, but no things under them.")
    if len(names) > 1 and all(name.lower() in ANSWERS for name in names):
        raise BadFile("This table has no column of names. Add one, with the heading “name”.")
    if all(name.endswith("?") for name in names) and not any("?" in text for text in headings):
        raise BadFile(
            f"This table is on its side: {quoted(names[0])} is where a name should be. "
            "Put the questions along the top, and give each thing a row."
        )


@dataclass
class _Table:
    """Gathers the rows, and learns on the way which columns are not yes and no."""

    grid: Grid
    rows: dict[int, Row] = field(default_factory=dict)  # By line, as typed, answers by column.
    first_odd_cell: dict[int, str] = field(default_factory=dict)
    stray_lines: list[int] = field(default_factory=list)
    answers: int = 0

    def __post_init__(self) -> None:
        self.headings = [unguarded(cell.strip()) for cell in self.grid.headings.cells]
        while not self.headings[-1]:
            self.headings.pop()
        self.names = _name_column(self.headings, self.grid.sample)
        lowered = [heading.lower() for heading in self.headings]
        self.emoji = lowered.index("emoji") if "emoji" in lowered else None

    def add(self, row: Line) -> None:
        cells = {column: row.cells[column].strip() for column in compress(count(), row.cells)}
        if row.cells == self.grid.headings.cells:  # Repeated, where two tables were joined.
            return
        if len(row.cells) == 1 < len(self.headings) or _is_total(list(cells.values())):
            self.stray_lines.append(row.number)
            return
        name = cells.pop(self.names, "")
        if not name:
            raise BadFile(f"Line {row.number:,} has no name in column {self.names + 1}.")
        emoji = "" if self.emoji is None else cells.pop(self.emoji, "")
        answers = self._answers(row.number, cells)
        self.rows[row.number] = Row(unguarded(name), answers, unguarded(emoji))
        self.answers += len(answers)
        check_node_count(2 * len(self.rows) - 1)
        check_table_size(len(self.rows), len(self.headings), self.answers)

    def questions(self) -> dict[int, str]:
        """Return the question of each yes/no column."""
        answered = {column for row in self.rows.values() for column in row.answers}
        questions = {}
        for column in sorted(answered - self.first_odd_cell.keys()):
            heading = self.headings[column]
            try:
                words = heading if " " in heading else heading.replace("_", " ")
                questions[column] = question_in_file(words)
            except BadText as error:
                where = f"Line {self.grid.headings.number:,}, column {column + 1:,}"
                raise BadFile(f"{where}: {explain(error)}") from error
        return questions

    def has_only_yes(self, columns: Collection[int]) -> bool:
        """Say whether this is a tick list. Were its blanks unknown, no column would be any use."""
        return bool(columns) and not any(
            not said and column in columns
            for row in self.rows.values()
            for column, said in row.answers.items()
        )

    def fill_with_no(self, columns: Collection[int]) -> None:
        check_table_size(0, 0, answers=len(self.rows) * len(columns))
        for line, row in self.rows.items():
            self.rows[line] = row._replace(answers={at: at in row.answers for at in columns})

    def left_out(self) -> list[str]:
        notes = [
            f"Left out the column {quoted(self.headings[column])}, which is not yes or no: {cell}."
            if self.headings[column]
            else f"Left out column {column + 1:,}, which has no heading: {cell}."
            for column, cell in sorted(self.first_odd_cell.items())
        ]
        if more := notes[_MOST_COLUMNS_NAMED:]:
            notes[_MOST_COLUMNS_NAMED:] = [f"Left out {count_of(len(more), 'more column')} too."]
        if stray := self.stray_lines:
            notes.append(
                f"Left out {count_of(len(stray), 'line')} with only a remark or a total, "
                f"starting at line {stray[0]:,}."
            )
        return notes

    def worded_rows(self, columns: Iterable[int]) -> Iterable[Row]:
        positions = {column: position for position, column in enumerate(columns)}
        worded = wording_for([row.name for row in self.rows.values()])
        for line, row in self.rows.items():
            try:
                yield Row(
                    worded(row.name),
                    {positions[at]: said for at, said in row.answers.items() if at in positions},
                    clean(row.emoji, limit=MAX_EMOJI),
                )
            except BadText as error:
                raise BadFile(f"Line {line:,}: {explain(error)}") from error

    def _answers(self, line: int, cells: dict[int, str]) -> dict[int, bool]:
        answers = {}
        for column, cell in cells.items():
            if cell and column >= len(self.headings):
                raise BadFile(
                    f"Line {line:,} has more cells than there are headings: {quoted(cell)}."
                )
            if not cell or column in self.first_odd_cell:
                continue
            if cell.lower() not in ANSWERS or not self.headings[column]:
                self.first_odd_cell[column] = f"line {line:,} says {quoted(cell)}"
            elif (answer := ANSWERS[cell.lower()]) is not None:
                answers[column] = answer
        return answers


def _is_total(cells: list[str]) -> bool:
    return bool(cells) and bool(_TOTAL.fullmatch(cells[0])) and _is_numbers("".join(cells[1:]))


def _is_numbers(text: str) -> bool:
    return not text.strip("0123456789., ")


def _name_column(headings: list[str], sample: list[str]) -> int:
    """Prefer a column of words that is headed "name", then the first column of words."""
    named = [at for at, heading in enumerate(headings) if NAME_HEADING.fullmatch(heading)]
    words = [
        at
        for at, cell in enumerate(sample[: len(headings)])
        if cell.strip().lower() not in ANSWERS
        and headings[at].lower() != "emoji"
        and not _is_numbers(cell)
    ]
    plainly_named = [at for at in named if headings[at].lower() == "name"]
    return (plainly_named or [at for at in named if at in words] or words or named or [0])[0]
