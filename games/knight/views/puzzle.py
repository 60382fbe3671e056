"""The page for one go at a puzzle."""

from datetime import date

from games.knight.engine.errors import BadNotation, IllegalHop
from games.knight.engine.puzzles import LEVELS, Puzzle
from games.knight.views.address import Address, Query, names
from games.knight.views.scene import Scene
from games.shared.messages import explain
from games.shared.text import quoted

PUZZLES_PER_LEVEL = 999_999


class Attempt:
    def __init__(self, query: Query) -> None:
        self.day = _read_day(query.text("day"))
        self.level = query.number("level", 1, len(LEVELS)) or 1
        self.number = query.number("number", 1, PUZZLES_PER_LEVEL) or 1
        self.puzzle = (
            Puzzle.daily(self.day) if self.day else Puzzle.numbered(self.level, self.number)
        )
        board = self.puzzle.board
        self.trail = self.puzzle.play([board.find(hop) for hop in query.squares("hops")])
        self.refusal = ""
        if hop := query.square("hop"):
            try:
                self.trail = self.puzzle.play([*self.trail[1:], board.find(hop)])
            except IllegalHop as refusal:
                self.refusal = explain(refusal)
        self.moves = len(self.trail) - 1
        self.solved = self.trail[-1] == self.puzzle.target
        wants_hint = query.choice("hint", "1") and not self.solved
        self.hint = self.puzzle.hint(self.trail[-1]) if wants_hint else None
        self.scene = self._draw(query)
        which = {"day": self.day} if self.day else {"level": self.level, "number": self.number}
        progress = {"hops": names(self.trail[1:]), "hint": self.hint and 1}
        self.address = Address(
            "/knight/puzzle", {**which, **progress, "turn": self.scene.turn or None}
        )

    @property
    def title(self) -> str:
        return "Puzzle of the day" if self.day else LEVELS[self.level - 1].title

    @property
    def undo(self) -> str:
        return self.address.link(hops=names(self.trail[1:-1]), hint=None)

    @property
    def another(self) -> str:
        return self.address.link(number=self.number % PUZZLES_PER_LEVEL + 1, hops=None, hint=None)

    @property
    def next_level(self) -> str | None:
        if self.day or self.level == len(LEVELS):
            return None
        return self.address.link(level=self.level + 1, hops=None)

    def _draw(self, query: Query) -> Scene:
        scene = Scene.of(self.puzzle.board, query)
        scene.mark(self.puzzle.start, "start", "start")
        scene.mark(self.puzzle.target, "target", "target")
        scene.travel(self.trail)
        scene.draw_lines(self.trail, bent=True)
        if self.solved:
            for cell in scene.cells.values():
                cell.inert = True
        else:
            scene.offer(self.puzzle.board.hops(self.trail[-1]), self.hint)
        return scene


def _read_day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise BadNotation(f"{quoted(text)} is not a day. Write it like 2030-01-31.") from None
