"""A table's cells, as written, under their headings."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import compress
from typing import Self

from games.guess.core.engine.languages import TreeLanguage
from games.guess.files.engine.refusals import Fault, Faulty, Place, check_table_size
from games.guess.files.engine.signature import signed_language
from games.guess.files.engine.tables.cells import folded, is_not_known, unguarded, with_spaces

_NUMBERED = re.compile(r"^\d+[.)] +(?=\S)")
_CAMEL_CASE = re.compile(r"[a-z]+([A-Z][a-z]+)+")


@dataclass(frozen=True, eq=False)
class Column:
    number: int  # From 1.
    heading: str
    cells: Sequence[str]

    @cached_property
    def spellings(self) -> Counter[str]:
        return Counter(self.cells)

    @cached_property
    def word_of(self) -> dict[str, str]:
        return {cell: folded(cell) for cell in self.spellings}

    @cached_property
    def said(self) -> Counter[str]:
        """How often it has each word, apart from those that mean "not known"."""
        said = Counter[str]()
        for cell, word in self.word_of.items():
            if not is_not_known(word):
                said[word] += self.spellings[cell]
        return said

    def is_mostly(self, test: Callable[[str], object]) -> bool:
        """Judge by its first cells."""
        first = Counter(self.cells[:300])
        return 2 * sum(count for cell, count in first.items() if test(folded(cell))) > first.total()


@dataclass(frozen=True)
class Grid:
    heading_place: Place
    rows: Sequence[int]  # The number of each: its line, if it has one.
    columns: Sequence[Column]
    signed: TreeLanguage | None = None
    left_out: set[int] = field(default_factory=set)  # Of the rows.

    @classmethod
    def of(
        cls, place: Place, headings: Sequence[str], rows: Iterable[tuple[int, Sequence[str]]]
    ) -> Self:
        width = len(headings)
        # The cache also holds each "yes" once, however many cells say it.
        tidy = cache(lambda cell: unguarded(cell.strip()))
        numbers: list[int] = []
        cells: list[str] = []
        for number, row in rows:
            if extra := " ".join(row[width:]).strip():
                raise Faulty(Fault.EXTRA_CELL, number, extra)
            numbers.append(number)
            check_table_size(len(numbers), width)
            cells += map(tidy, row[:width])
            cells += [""] * (width - len(row))
        # Only the last is the signature, since a question can say anything.
        last = max((at for at, each in enumerate(headings) if signed_language(each)), default=None)
        signed = None if last is None else signed_language(headings[last])
        columns = (
            Column(at + 1, tidy(heading) if signed else _plain(tidy(heading)), cells[at::width])
            for at, heading in enumerate(headings)
            if at != last
        )
        return cls(
            place, numbers, [one for one in columns if one.heading or any(one.cells)], signed
        )

    def place(self, row: int) -> Place:
        return row if isinstance(self.heading_place, int) else f"#{row}"

    def in_use(self) -> Self:
        """Return it without the rows that are left out."""
        if not self.left_out:
            return self
        used = [row not in self.left_out for row in self.rows]
        columns = [replace(one, cells=[*compress(one.cells, used)]) for one in self.columns]
        return replace(self, rows=[*compress(self.rows, used)], columns=columns, left_out=set())

    def turned(self, labels: Column) -> Self:
        """Return it with its rows as columns, under the cells of `labels`."""
        rows = ((one.number, [one.heading, *one.cells]) for one in self.columns if one != labels)
        return self.of("", [labels.heading, *labels.cells], rows)


def _plain(heading: str) -> str:
    """
    >>> [_plain(heading) for heading in ("2. fur", "hairColor", "can_it_fly")]
    ['fur', 'hair color', 'can it fly']
    """
    if len(heading) < 50 and _CAMEL_CASE.fullmatch(heading):
        return re.sub("(?=[A-Z])", " ", heading).lower()
    return with_spaces(_NUMBERED.sub("", heading.replace("\n", " ")))
