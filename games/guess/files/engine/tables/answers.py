"""Proposes what each distinct cell means, and makes questions of columns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from games.guess.core.engine.languages import GAP
from games.guess.core.engine.tree import BLANK, NO, YES
from games.guess.files.engine.reading import Reading, Remark
from games.guess.files.engine.refusals import check_table_size
from games.guess.files.engine.tables.cells import (
    ANSWERS,
    CROSSES,
    EMPTY,
    TICKS,
    amount_in,
    folded,
    is_not_known,
    is_number,
    with_spaces,
)
from games.guess.files.engine.tables.grid import Column

MEANINGS = {"yes": YES, "likely": 76, "unknown": BLANK, "unlikely": 26, "no": NO}

_OF_AN_ANSWER = dict.fromkeys(MEANINGS, "")
_OF_A_CATEGORY = dict.fromkeys(("category", "no", "unknown"), "")
# These letters mean yes and no only in a column with nothing else: "f" may be "female".
_LETTER_PAIRS = ("tf", "jn", "sn", "on", "vf", "wf", "xo")

Chances: TypeAlias = dict[Column, dict[str, float]]  # For each word that is one.


class ColumnQuestion(NamedTuple):
    text: str
    column: Column
    answers: Mapping[str, int]  # The byte of `Thing.table` for each cell.


def answers_in(column: Column) -> dict[str, bool]:
    for yes, no in map(list, _LETTER_PAIRS):
        if column.said.keys() == {yes, no}:
            return {yes: True, no: False}
    return {word: ANSWERS[word] for word in column.said if word in ANSWERS}


def chances_in(columns: Sequence[Column], *, are_counts: bool) -> Chances:
    """Counts are out of the highest. With no 0 among them, they are ratings from 1."""
    amounts = {word: amount_in(word) for column in columns for word in column.said}
    known = {word: amount for word, amount in amounts.items() if amount is not None}
    top = max([1, *known.values()]) if are_counts else 1
    least = 1 if top > 1 and min(known.values()) == 1 else 0
    chances = {word: (each - least) / (top - least) for word, each in known.items() if each <= top}
    return dict.fromkeys(columns, chances)


def ask_answers(
    columns: Sequence[Column], of_chances: Chances, reading: Reading, is_signed: bool
) -> Iterator[ColumnQuestion]:
    answers = {column: answers_in(column) for column in columns}
    crosses, rivals = _crosses(list(answers.values()))
    for each in answers.values():
        each |= dict.fromkeys(CROSSES & each.keys(), crosses)
    has_no = any(reading.chosen.get(f"cell {word}") == "no" for it in columns for word in it.said)
    only_yes = not (of_chances or has_no) and all(all(it.values()) for it in answers.values())
    for column in columns:
        is_ticks = answers[column] and all(answers[column].values()) and column.said.keys() <= TICKS
        blank_is_no = (only_yes or is_ticks) and len(column.cells) > 1 and not is_signed
        chances, cells = of_chances.get(column, {}), {}
        for cell, word in column.word_of.items():
            if word in chances:
                cells[cell] = NO + round(100 * chances[word])
                continue
            answer = False if word in EMPTY and blank_is_no else answers[column].get(word)
            proposed = {True: "yes", False: "no", None: "unknown"}[answer]
            key, doubted = f"cell {word}", rivals if word in CROSSES else ()
            cells[cell] = MEANINGS[reading.decide(key, proposed, _OF_AN_ANSWER, doubted, cell)]
            if key not in reading.chosen and (remark := _remark(word, answer)):
                reading.note(remark, column.spellings[cell], cell)
        yield ColumnQuestion(column.heading, column, cells)


def _crosses(columns: Sequence[dict[str, bool]]) -> tuple[bool, Sequence[str]]:
    """Return what x means, and the rival meanings if it is used in more than one way."""
    beside = [
        {answer for word, answer in column.items() if word not in CROSSES}
        for column in columns
        if CROSSES & column.keys()
    ]
    has_ticks = any((TICKS - CROSSES) & column.keys() for column in columns)
    beside_yes = [True in others for others in beside]
    is_mixed = any(beside_yes) and not has_ticks and any(others != {True} for others in beside)
    return not (has_ticks or any(beside_yes)), ("no", "yes", "unknown") if is_mixed else ()


def _remark(word: str, answer: bool | None) -> Remark | None:
    if word in EMPTY and answer is False:
        return Remark.BLANK_IS_NO
    return Remark.ODD_CELLS if answer is None and not is_not_known(word) else None


def categories_in(column: Column) -> dict[str, list[str]]:
    """Return the cells that hold each, under its commonest spelling. A cell may list several."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    cells = defaultdict(list)
    for cell, count in column.spellings.items():
        for name in [cell] if is_number(cell) else map(str.strip, re.split("[|,;]", cell)):
            if not is_not_known(word := folded(name)):
                spelling = with_spaces(name.strip('"').removesuffix(".0").rstrip("."))
                spellings[word][spelling] += count
                cells[word].append(cell)
    return {max(each, key=lambda s: (each[s], s)): cells[word] for word, each in spellings.items()}


def ask_categories(column: Column, reading: Reading) -> Iterator[ColumnQuestion]:
    categories = categories_in(column)
    check_table_size(len(column.cells), len(categories))
    others = {cell: BLANK if is_not_known(word) else NO for cell, word in column.word_of.items()}
    for name, cells in [*categories.items(), ("", [""] if "" in others else [])]:
        key = f"category {folded(name)}"
        proposed = {"": "unknown", "none": "no"}.get(folded(name), "category")
        meaning = reading.decide(key, proposed, _OF_A_CATEGORY, about=name) if cells else proposed
        if meaning != "category":
            categories.pop(name, None)
            others |= dict.fromkeys(cells, MEANINGS[meaning])
    # "Hair: red?" is right in any language, where "Is its eyes blue?" is not even English.
    heading = column.heading.replace("...", GAP)
    sentence = heading if GAP in heading else f"{heading.rstrip('?: ')}: {GAP}"
    for name, cells in categories.items():
        yield ColumnQuestion(
            sentence.replace(GAP, name, 1), column, others | dict.fromkeys(cells, YES)
        )
