"""The page that asks on which boards the knight can reach every square."""

from typing import NamedTuple

from games.knight.engine.notation import Size, size_name
from games.knight.engine.reach import islands, reaches_everywhere
from games.knight.views.address import Address, Query, fits_on_page
from games.knight.views.drawing import TONES, Badge, BoardDrawing
from games.shared.language import _

SIDES = range(1, 7)
# One board for each number of dimensions, chosen to have islands to look at.
EXAMPLES = ((3, 3), (3, 3, 3), (3, 3, 2, 2), (3, 3, 2, 2, 2))


class SizeChoice(NamedTuple):
    size: Size
    joined: bool
    link: str | None  # None if the board is too big to draw.


class ReachPage:
    sides = SIDES

    def __init__(self, query: Query) -> None:
        self.board = query.board(default="3x3")
        self.islands = islands(self.board)
        self.drawing = BoardDrawing.of(self.board, query)
        for index, island in enumerate(self.islands):
            # Striding through the tones keeps neighbouring islands unlike each other.
            badge = Badge(index + 1, tone=(index * 3 + 1) % TONES)
            for square in island:
                self.drawing.number(square, badge, _("island %(number)s", number=badge.number))
        self.address = Address("/knight/reach", {"size": size_name(self.board.size, "x")})

    def examples(self) -> list[SizeChoice]:
        return [self._choice(size) for size in EXAMPLES]

    def with_face(self, width: int, height: int) -> SizeChoice:
        return self._choice((width, height, *self.board.size[2:]))

    def with_side(self, axis: int, side: int) -> SizeChoice:
        return self._choice((*self.board.size[:axis], side, *self.board.size[axis + 1 :]))

    def _choice(self, size: Size) -> SizeChoice:
        link = self.address.link(size=size_name(size, "x")) if fits_on_page(size) else None
        return SizeChoice(size, reaches_everywhere(size), link)
