"""The page for watching a tour, or trying one."""

from games.knight.engine.errors import GaveUp, IllegalHop, NoTour
from games.knight.engine.notation import Square, name, names, size_name
from games.knight.engine.tours import Advice, advise, check_tour, find_tour
from games.knight.messages import explain
from games.knight.views.address import Address, Query
from games.knight.views.drawing import BoardDrawing


class TourPage:
    def __init__(self, query: Query) -> None:
        self.board = query.board()
        mode = query.choice("mode", "try", "place")
        self.trying, self.placing = bool(mode), mode == "place"
        start = self.board.find(query.square("from") or self.board.square(0))
        self.refusal = ""
        self.own_trail = [start] if self.placing else self._play(start, query)
        # Your own tour waits, with its own start, while you watch others.
        watched = None if self.trying else query.square("watch")
        self.trail = self.own_trail if self.trying else [self.board.find(watched or start)]
        self.failure: NoTour | GaveUp | None = None
        self.advice: Advice | None = None
        try:
            whole_tour = find_tour(self.board, self.trail[:1])
        except (NoTour, GaveUp) as failure:
            self.failure = failure
        else:
            if not self.trying:
                self.trail = whole_tour
            elif self.playing and query.choice("hint", "1") and not self.finished:
                self.advice = advise(self.board, self.trail)
        self.drawing = self._draw(query)
        self.address = Address(
            "/knight/tour",
            {
                "from": name(start),
                "size": size_name(self.board.size, "x"),
                "mode": mode,
                "hops": names(self.own_trail[1:]),
                "watch": watched and name(watched),
                "hint": self.advice and 1,
                "turn": self.drawing.turn or None,
                "step": self.drawing.paused_at,
            },
        )

    @property
    def playing(self) -> bool:
        return self.trying and not self.placing and not self.failure

    @property
    def onward(self) -> list[Square]:
        hops = self.board.hops(self.trail[-1]) if self.playing else []
        return [hop for hop in hops if hop not in self.trail]

    @property
    def impossible(self) -> bool:
        return isinstance(self.failure, NoTour)

    @property
    def finished(self) -> bool:
        return len(self.trail) == self.board.area

    @property
    def closed(self) -> bool:
        return self.finished and self.trail[0] in self.board.hops(self.trail[-1])

    def back_to(self, step: int, hint: int | None = None) -> str:
        return self.address.link(hops=names(self.trail[1:step]), hint=hint)

    def tap(self) -> tuple[str, dict[str, object]]:
        """Return the field that a tapped square fills, and the other fields sent with it."""
        if self.playing:
            return "hop", self.address.fields(hint=None)
        if not self.trying and len(self.own_trail) > 1:
            return "watch", self.address.fields(watch=None, step=None)
        mode = "try" if self.trying else None
        return "from", self.address.fields(
            mode=mode, step=None, hops=None, watch=None, **{"from": None}
        )

    def _play(self, start: Square, query: Query) -> list[Square]:
        trail = [start, *map(self.board.find, query.squares("hops"))]
        check_tour(self.board, trail)
        if tapped := query.square("hop"):
            try:
                check_tour(self.board, [*trail, self.board.find(tapped)])
                trail.append(tapped)
            except IllegalHop as refusal:
                self.refusal = explain(refusal)
        return trail

    def _draw(self, query: Query) -> BoardDrawing:
        drawing = BoardDrawing.of(self.board, query)
        drawing.mark(self.trail[0], "start")
        drawing.travel(self.trail, first_number=1)
        drawing.draw_lines(self.trail, bent=False)
        if self.trying:
            on_course = self.advice and self.advice.keep == len(self.trail)
            drawing.offer(self.onward, self.advice.hop if self.advice and on_course else None)
        else:
            drawing.paused_at = query.number("step", 0, drawing.last_frame)
        return drawing
