"""The page for one go at a puzzle."""

from games.knight.engine.errors import IllegalHop
from games.knight.engine.puzzles import LEVELS, Puzzle
from games.knight.messages import explain
from games.knight.messages.play import level_title
from games.knight.views import unfinished
from games.knight.views.address import Address, Query, names
from games.knight.views.drawing import BoardDrawing
from games.shared.language import _

PUZZLES_PER_LEVEL = 999_999
HOPS_COMPARED = 16  # Any longer a way earns one star, at every level.


class PuzzlePage:
    """The address says where the knight has been. The cookie says who hopped, and saw hints."""

    def __init__(self, query: Query) -> None:
        self.day = query.day("day")
        self.level = query.number("level", 1, len(LEVELS)) or 1
        self.number = query.number("number", 1, PUZZLES_PER_LEVEL) or 1
        self.puzzle = (
            Puzzle.daily(self.day) if self.day else Puzzle.numbered(self.level, self.number)
        )
        self.key = str(self.day or self.level)  # What a best result is kept under.
        self._name = str(self.day or f"{self.level}/{self.number}")
        self._own = unfinished.recall(self._name) or {"hops": [], "hinted": False}
        self._play(query)
        wants_hint = query.choice("hint", "1") and not self.solved
        self.hint = self.puzzle.hint(self.trail[-1]) if wants_hint else None
        in_play = self.hopped or not self.solved
        had_hint = query.choice("hinted", "1") or (in_play and self._own["hinted"])
        self.hinted = bool(self.hint or had_hint)
        self.drawing = self._draw(query)
        which = {"day": self.day} if self.day else {"level": self.level, "number": self.number}
        progress = {"hops": self.hops, "hint": self.hint and 1, "hinted": int(self.hinted) or None}
        self.address = Address(
            "/knight/puzzle", {**which, **progress, "turn": self.drawing.turn or None}
        )

    @property
    def title(self) -> str:
        return _("Puzzle of the day") if self.day else level_title(self.level)

    @property
    def hops(self) -> str:
        return names(self.trail[1:])

    @property
    def moves(self) -> int:
        return len(self.trail) - 1

    @property
    def solved(self) -> bool:
        return self.trail[-1] == self.puzzle.target

    @property
    def is_own_way(self) -> bool:
        """Whether this player made every hop so far, and took over no link or other child's go."""
        hops = self.hops.split()
        earlier = (hops[:-1] if self.hopped else hops)[:HOPS_COMPARED]
        return bool(earlier == self._own["hops"][: len(earlier)])

    @property
    def stars(self) -> int:
        return self.puzzle.stars(self.moves, hinted=self.hinted)

    @property
    def undo(self) -> str:
        return self.address.link(hops=names(self.trail[1:-1]), hint=None)

    @property
    def another(self) -> str:
        return self.afresh(number=self.number % PUZZLES_PER_LEVEL + 1)

    @property
    def next_level(self) -> str | None:
        return None if self.day or self.level == len(LEVELS) else self.afresh(level=self.level + 1)

    def afresh(self, **changes: object) -> str:
        return self.address.link(hops=None, hint=None, hinted=None, **changes)

    def note_hint(self) -> None:
        """A hint counts until the puzzle is solved, through Undo, Back and Start again."""
        unfinished.remember(self._name, {**self._own, "hinted": True})

    def note_hop(self) -> bool:
        """Return whether the hop counts towards stars."""
        if not (self.hopped and self.is_own_way):
            return False
        if self.solved:
            unfinished.forget(self._name)
        else:
            hops = self.hops.split()[:HOPS_COMPARED]
            unfinished.remember(self._name, {"hops": hops, "hinted": self.hinted})
        return True

    def _play(self, query: Query) -> None:
        board = self.puzzle.board
        self.trail = self.puzzle.play([board.find(hop) for hop in query.squares("hops")])
        self.refusal, self.hopped = "", False
        if hop := query.square("hop"):
            try:
                self.trail = self.puzzle.play([*self.trail[1:], board.find(hop)])
                self.hopped = True
            except IllegalHop as refusal:
                self.refusal = explain(refusal)

    def _draw(self, query: Query) -> BoardDrawing:
        drawing = BoardDrawing.of(self.puzzle.board, query)
        drawing.mark(self.puzzle.start, "start")
        drawing.mark(self.puzzle.target, "target")
        drawing.travel(self.trail)
        drawing.draw_lines(self.trail, bent=True)
        if self.solved:
            drawing.switch_off()
        else:
            drawing.offer(self.puzzle.board.hops(self.trail[-1]), self.hint)
        return drawing
