"""The drill. The server times it and checks each hop, so a record can be trusted."""

import time
from dataclasses import dataclass, replace
from typing import Self

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from games.knight import store
from games.knight.engine.drill import DRILLS, Drill, DrillRun
from games.knight.engine.errors import IllegalHop
from games.knight.engine.notation import Square
from games.knight.messages import explain
from games.knight.models import DrillRecord
from games.knight.views import unfinished
from games.knight.views.address import Query
from games.knight.views.drawing import BoardDrawing
from games.shared.database.base import now
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.pages import show, show_saved

blueprint = Blueprint("drill", __name__, url_prefix="/drill")


def clock() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True)
class ClockedRun:
    run: DrillRun
    timed: bool
    last_hop_at: int
    milliseconds: int = 0

    @classmethod
    def recall(cls, drill: Drill) -> Self | None:
        if not (state := unfinished.recall(f"drill {drill.side}")):
            return None
        square, visited, hops, *timing = state
        return cls(DrillRun(drill, tuple(square), visited, hops), *timing)

    def remember(self) -> None:
        run, timing = self.run, [self.timed, self.last_hop_at, self.milliseconds]
        state = [list(run.square), run.visited, run.hops, *timing]
        unfinished.remember(f"drill {run.drill.side}", state)

    @property
    def elapsed(self) -> int:
        """Added up hop by hop, so that setting the computer's clock back cannot make a record."""
        return self.milliseconds + (max(0, clock() - self.last_hop_at) if self.run.target else 0)

    def hop(self, square: Square) -> Self:
        run = self.run.hop(square)
        return replace(self, run=run, last_hop_at=clock(), milliseconds=self.elapsed)


@blueprint.get("")
def page() -> ResponseReturnValue:
    drill = _chosen()
    clocked = ClockedRun.recall(drill)
    if clocked and not clocked.run.target and "finished" not in request.args:
        clocked = None
    return show("knight/drill.html", status=200, **_context(drill, clocked))


@blueprint.post("/start")
def start() -> ResponseReturnValue:
    drill = _chosen()
    clocked = ClockedRun(DrillRun.start(drill), request.form.get("clock") == "on", clock())
    clocked.remember()
    return _show_saved(drill, clocked)


@blueprint.post("/stop")
def stop() -> ResponseReturnValue:
    drill = _chosen()
    unfinished.forget(f"drill {drill.side}")
    return _show_saved(drill, None)


@blueprint.post("/hop")
def hop() -> ResponseReturnValue:
    drill = _chosen()
    before = ClockedRun.recall(drill)
    if not before or request.form.get("made", type=int) != before.run.hops:
        return _show_saved(drill, before)  # Sent twice, or from a tab that is behind.
    try:
        after = before.hop(drill.open_board.find(request.form.get("hop", "")))
    except IllegalHop as refusal:
        context = _context(drill, before)
        return show("knight/drill.html", status=409, refusal=explain(refusal), **context)
    if not after.run.target:
        record = DrillRecord(side=drill.side, timed=after.timed, hops=after.run.hops, at=now())
        record.player_id, record.milliseconds = progress_owner().id, after.milliseconds
        store.keep_if_best(db(), record)
    after.remember()
    return _show_saved(drill, after, came_from=before.run.square)


def _chosen() -> Drill:
    side = Query(request.values).choice("size", *map(str, DRILLS))
    return DRILLS[int(side or 8)]


def _show_saved(
    drill: Drill, clocked: ClockedRun | None, came_from: Square | None = None
) -> ResponseReturnValue:
    finished = 1 if clocked and not clocked.run.target else None
    address = url_for(".page", size=drill.side, finished=finished)
    return show_saved(address, "knight/drill.html", **_context(drill, clocked, came_from))


def _context(
    drill: Drill, clocked: ClockedRun | None, came_from: Square | None = None
) -> dict[str, object]:
    run = clocked.run if clocked else DrillRun.start(drill)
    running = bool(clocked and run.target)
    return {
        "drill": drill,
        "clocked": clocked,
        "run": run,
        "running": running,
        "drawing": _draw(run, running, came_from),
        "records": [] if running else store.ranking(db(), DrillRecord, side=drill.side),
        "me": known_player(),
    }


def _draw(run: DrillRun, running: bool, came_from: Square | None) -> BoardDrawing:
    drill, trail = run.drill, [came_from, run.square] if came_from else [run.square]
    drawing = BoardDrawing(drill.open_board, trail=trail, last_frame=len(trail) - 1)
    for square in drill.safe_board.blocked():
        drawing.mark(square, "queen" if square == drill.queen else "attacked")
    for square in drill.course[: run.visited]:
        drawing.mark(square, "done")
    if run.target:
        drawing.mark(run.target, "target")
    if running:
        drawing.offer(drill.safe_board.hops(run.square), hint=None)
    else:
        drawing.switch_off()
    return drawing
