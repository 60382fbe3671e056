"""Reading a page's state from its address, and writing it back."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import prod
from urllib.parse import urlencode

from werkzeug.datastructures import MultiDict

from games.knight.engine.board import Board
from games.knight.engine.errors import BadNotation, BoardTooBig
from games.knight.engine.notation import Size, Square, name, read_size, read_square, read_squares
from games.shared.text import quoted

MAX_FLAT_SIDE = 26
MAX_LAYERED_SIDE = 8
MAX_DIMENSIONS = 6
MAX_SQUARES = 1_000
MAX_LISTED = 1_000
MAX_FIELD = 16 * MAX_LISTED


def fits_on_page(size: Size) -> bool:
    longest = MAX_FLAT_SIDE if len(size) == 2 else MAX_LAYERED_SIDE
    return len(size) <= MAX_DIMENSIONS and max(size) <= longest and prod(size) <= MAX_SQUARES


def names(squares: Iterable[Square]) -> str:
    return " ".join(map(name, squares))


@dataclass(frozen=True)
class Address:
    path: str
    state: Mapping[str, object]

    def fields(self, **changes: object) -> dict[str, object]:
        """Return the state with `changes`. What is empty is left out."""
        merged = {**self.state, **changes}
        return {key: value for key, value in merged.items() if value not in (None, "")}

    def link(self, **changes: object) -> str:
        return f"{self.path}?{urlencode(self.fields(**changes))}"


class Query:
    """The fields of a request, each checked as it is read. A blank one counts as missing."""

    def __init__(self, fields: MultiDict[str, str]) -> None:
        self._fields = fields

    def text(self, key: str) -> str:
        return self._short(key, self._fields.get(key, "").strip())

    def choice(self, key: str, *options: str) -> str:
        chosen = self.text(key).lower()
        if chosen and chosen not in options:
            raise BadNotation(f"“{key}” can be {' or '.join(options)}, not {quoted(chosen)}.")
        return chosen

    def number(self, key: str, lowest: int, highest: int) -> int | None:
        if not (text := self.text(key)):
            return None
        if not (re.fullmatch("[0-9]{1,400}", text) and lowest <= int(text) <= highest):
            raise BadNotation(f"“{key}” goes from {lowest} to {highest:,}, not {quoted(text)}.")
        return int(text)

    def board(self, default: str = "8x8") -> Board:
        size = read_size(self.text("size") or default)
        if not fits_on_page(size):
            raise BoardTooBig(
                f"That board is too big for the page. Flat boards go up to {MAX_FLAT_SIDE} squares "
                f"a side. Others go up to {MAX_LAYERED_SIDE} a side, {MAX_DIMENSIONS} dimensions "
                f"and {MAX_SQUARES:,} squares."
            )
        return Board(size)

    def square(self, key: str) -> Square | None:
        return read_square(text) if (text := self.text(key)) else None

    def squares(self, key: str) -> list[Square]:
        squares = read_squares(self._short(key, " ".join(self._fields.getlist(key))))
        if len(squares) > MAX_LISTED:
            raise BadNotation(f"“{key}” can list {MAX_LISTED:,} squares at most.")
        return squares

    @staticmethod
    def _short(key: str, text: str) -> str:
        if len(text) > MAX_FIELD:
            raise BadNotation(f"“{key}” can have {MAX_FIELD:,} characters at most.")
        return text
