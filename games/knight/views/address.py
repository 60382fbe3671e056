"""Reading a page's state from its address, and writing it back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from math import prod
from urllib.parse import urlencode

from werkzeug.datastructures import MultiDict

from games.knight.engine.board import Board
from games.knight.engine.errors import BadNotation, BoardTooBig
from games.knight.engine.notation import Size, Square, read_size, read_square, read_squares
from games.knight.engine.plans import for_address
from games.knight.engine.puzzles import Puzzle
from games.shared.language import _, listed, number
from games.shared.messages import quoted

MAX_FLAT_SIDE = 26
MAX_LAYERED_SIDE = 8
MAX_DIMENSIONS = 6
MAX_SQUARES = 1_000
MAX_LISTED = 1_000
MAX_FIELD = 16 * MAX_LISTED
TURNS = 8


def fits_on_page(size: Size) -> bool:
    longest = MAX_FLAT_SIDE if len(size) == 2 else MAX_LAYERED_SIDE
    return len(size) <= MAX_DIMENSIONS and max(size) <= longest and prod(size) <= MAX_SQUARES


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

    def is_empty(self) -> bool:
        return not self._fields

    def text(self, key: str) -> str:
        return self._short(key, self._fields.get(key, "").strip())

    def choice(self, key: str, *options: str) -> str:
        chosen = self.text(key).lower()
        if chosen and chosen not in options:
            problem = _(
                "“%(field)s” can be %(options)s, not %(text)s.",
                field=key,
                options=listed(options, "or"),
                text=quoted(chosen),
            )
            raise BadNotation(problem)
        return chosen

    def number(self, key: str, lowest: int, highest: int) -> int | None:
        if not (text := self.text(key)):
            return None
        if not (re.fullmatch("[0-9]{1,400}", text) and lowest <= int(text) <= highest):
            problem = _(
                "“%(field)s” goes from %(lowest)s to %(highest)s, not %(text)s.",
                field=key,
                lowest=number(lowest),
                highest=number(highest),
                text=quoted(text),
            )
            raise BadNotation(problem)
        return int(text)

    def turn(self) -> int:
        return self.number("turn", 0, TURNS - 1) or 0

    def day(self, key: str) -> date | None:
        try:
            return date.fromisoformat(text) if (text := self.text(key)) else None
        except ValueError:
            typed = quoted(self.text(key))
            problem = _("%(text)s is not a day. Write it like 2030-01-31.", text=typed)
            raise BadNotation(problem) from None

    def board(self, default: str = "8x8") -> Board:
        size = read_size(self.text("size") or default)
        if not fits_on_page(size):
            problem = _(
                "That board is too big for the page. Flat boards go up to %(flat)s squares a side. "
                "Others go up to %(side)s a side, %(dimensions)s dimensions and %(area)s squares.",
                flat=MAX_FLAT_SIDE,
                side=MAX_LAYERED_SIDE,
                dimensions=MAX_DIMENSIONS,
                area=number(MAX_SQUARES),
            )
            raise BoardTooBig(problem)
        return Board(size)

    def making(self, puzzle: Puzzle) -> Address:
        """Return where this puzzle is being made, with who it is for."""
        return Address("/knight/make", {"plan": for_address(puzzle), "for": self.text("for")})

    def square(self, key: str) -> Square | None:
        return read_square(text) if (text := self.text(key)) else None

    def squares(self, key: str) -> list[Square]:
        squares = read_squares(self._short(key, " ".join(self._fields.getlist(key))))
        if len(squares) > MAX_LISTED:
            most = number(MAX_LISTED)
            raise BadNotation(
                _("“%(field)s” can list %(most)s squares at most.", field=key, most=most)
            )
        return squares

    @staticmethod
    def _short(key: str, text: str) -> str:
        if len(text) > MAX_FIELD:
            most = number(MAX_FIELD)
            raise BadNotation(
                _("“%(field)s” can have %(most)s characters at most.", field=key, most=most)
            )
        return text
