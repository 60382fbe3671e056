"""The page for exploring: a shortest path, the distance to every square, or the search itself."""

from functools import cached_property
from typing import NamedTuple

from games.knight.engine.board import Board
from games.knight.engine.notation import Square, name, names, size_name
from games.knight.engine.search import Search
from games.knight.views.address import Address, Query
from games.knight.views.drawing import TONES, Badge, BoardDrawing
from games.shared.language import _, ngettext

# What the knight shows a newcomer before the first tap: b1 to h7.
SHOWING_OFF = [(1, 0), (2, 2), (4, 3), (5, 5), (7, 6)]


class MoveTreeNode(NamedTuple):
    """A square in the picture of the move tree."""

    name: str
    row: int
    parent_row: int | None
    on_path: bool


class ExplorePage:
    def __init__(self, query: Query) -> None:
        self.show = query.choice("show", "heat", "search")
        self.blocking = bool(query.choice("tap", "block"))
        self.refusal = ""
        self.showing_off = query.is_empty()
        self._read_board(query)
        self.search = Search.spread(self.board, self.start) if self.start else None
        self._find_path(query)
        self.drawing = self._draw(query)
        self.address = Address(
            "/knight",
            {
                "from": self.start and name(self.start),
                "to": self.end and name(self.end),
                "size": size_name(self.board.size, "x"),
                "blocked": names(self.board.blocked()),
                "show": self.show,
                "way": self.way if self.way > 1 else None,
                "tap": "block" if self.blocking else None,
                "turn": self.drawing.turn or None,
                "step": self.drawing.paused_at,
            },
        )

    def tap(self) -> tuple[str, dict[str, object]]:
        """Return the field that a tapped square fills, and the other fields sent with it."""
        if self.blocking:
            return "toggle", self.address.fields(way=None, step=None)
        if self.show or not self.start:
            return "from", self.address.fields(way=None, step=None, **{"from": None})
        standing = name(self.path[-1] if self.path else self.start)
        return "to", self.address.fields(way=None, step=None, to=None, **{"from": standing})

    @cached_property
    def tones(self) -> list[int]:
        """The colour for each distance. Waves share colours only when there are too few."""
        waves = self.search.depth + 1 if self.search else 0
        return [wave * TONES // max(waves, TONES) for wave in range(waves)]

    def tree(self) -> list[list[MoveTreeNode]]:
        """Return the move tree a wave at a time."""
        if not self.search:
            return []
        rows, path = self.search.tree_rows(), set(self.path)
        parent_rows = {square: rows[parent] for square, parent in self.search.parent.items()}
        return [
            [
                MoveTreeNode(name(each), rows[each], parent_rows.get(each), each in path)
                for each in wave
            ]
            for wave in self.search.waves()
        ]

    def _read_board(self, query: Query) -> None:
        board, blocked = query.board(), query.squares("blocked")
        start, end = query.square("from"), query.square("to")
        if query.text("fit"):  # The size has just changed, so keep what is still on the board.
            squares = set(board.squares())
            blocked = [square for square in blocked if square in squares]
            start, end = (square if square in squares else None for square in (start, end))
        board = board.blocking(blocked)
        self.start = start and board.find_free(start, "start")
        self.end = end and board.find_free(end, "target")
        self.board = self._toggle(board, query.square("toggle"))

    def _toggle(self, board: Board, square: Square | None) -> Board:
        if square and square in (self.start, self.end):
            self.refusal = _("The start and the target cannot be blocked.")
            return board
        return board.toggling(board.find(square)) if square else board

    def _find_path(self, query: Query) -> None:
        self.path: list[Square] = []
        self.ways, self.way = 0, 1
        if self.search and self.end and self.end in self.search.distance:
            self.ways = self.search.ways[self.end]
            self.way = query.number("way", 1, self.ways) or 1
            to_end = Search.spread(self.board, self.end)
            self.path = to_end.path_from(self.search.source, self.way - 1)

    def _draw(self, query: Query) -> BoardDrawing:
        drawing = BoardDrawing.of(self.board, query)
        for square in self.board.blocked():
            drawing.cells[square].inert = not self.blocking
        if self.showing_off:
            drawing.mark(SHOWING_OFF[0], "start")
            drawing.mark(SHOWING_OFF[-1], "target")
            drawing.travel(SHOWING_OFF)
            drawing.draw_lines(SHOWING_OFF, bent=True)
        if self.end:
            drawing.mark(self.end, "target")
        if self.search:
            drawing.mark(self.search.source, "start")
            drawing.trail = [self.search.source]
            if self.show:
                self._draw_distances(drawing, self.search)
            else:
                self._draw_path(drawing, self.search)
                drawing.cells[drawing.trail[-1]].inert = not self.blocking
        drawing.paused_at = query.number("step", 0, drawing.last_frame)
        return drawing

    def _draw_path(self, drawing: BoardDrawing, search: Search) -> None:
        if self.path:
            drawing.travel(self.path)
            drawing.draw_lines(self.path, bent=True)
        elif self.end:
            for square in search.parent:
                drawing.mark(square, "reachable")

    def _draw_distances(self, drawing: BoardDrawing, search: Search) -> None:
        drawing.last_frame = search.depth if self.show == "search" else 0
        for square, distance in search.distance.items():
            badge = Badge(distance, min(distance, drawing.last_frame), self.tones[distance])
            drawing.number(square, badge, ngettext("%(num)s move", "%(num)s moves", distance))
