"""The drill's page."""

import time

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from games.knight.engine.drill import DRILLS, Drill, DrillRun
from games.knight.engine.errors import Attacked, IllegalHop
from games.knight.engine.notation import Square
from games.knight.engine.puzzles import QUEEN
from games.knight.messages import explain
from games.knight.models import DrillRecord
from games.knight.store import bests, drills
from games.knight.views.address import Query
from games.knight.views.drawing import BoardDrawing
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show, show_saved

blueprint = Blueprint("drill", __name__, url_prefix="/drill")


def clock() -> int:
    return time.time_ns() // 1_000_000


@blueprint.get("")
@for_anyone("size")
def page() -> ResponseReturnValue:
    drill = _chosen()
    run = _mine(drill)
    if run and not run.target and "finished" not in request.args:
        run = None
    return show("knight/drill.html", status=200, **_context(drill, run))


@blueprint.post("/start")
def start() -> ResponseReturnValue:
    drill, timed = _chosen(), request.form.get("clock") == "on"
    drills.start(db(), progress_owner(), DrillRun.start(drill, clock(), timed=timed))
    return _show_saved(drill)


@blueprint.post("/stop")
def stop() -> ResponseReturnValue:
    drill = _chosen()
    drills.stop(db(), progress_owner(), drill)
    return _show_saved(drill)


@blueprint.post("/hop")
def hop() -> ResponseReturnValue:
    drill, player, taps = _chosen(), progress_owner(), request.form.get("made", -1, type=int)
    square = drill.open_board.find(request.form.get("hop", ""))
    try:
        before = drills.play(db(), player, drill, taps, lambda run: run.hop(square, clock()))
    except IllegalHop as refusal:
        if isinstance(refusal, Attacked):
            drills.play(db(), player, drill, taps, DrillRun.slip)
        context = _context(drill, _mine(drill), refused=square)
        return show("knight/drill.html", status=409, refusal=explain(refusal), **context)
    return _show_saved(drill, came_from=before.square if before else None)


def _chosen() -> Drill:
    """With no size given, a drill that is under way comes before the chessboard's."""
    if side := Query(request.values).choice("size", *map(str, DRILLS)):
        return DRILLS[int(side)]
    return next((run.drill for run in drills.recall(db(), known_player()) if run.target), DRILLS[8])


def _mine(drill: Drill) -> DrillRun | None:
    return next((run for run in drills.recall(db(), known_player()) if run.drill == drill), None)


def _show_saved(drill: Drill, came_from: Square | None = None) -> ResponseReturnValue:
    run = _mine(drill)
    address = url_for(".page", size=drill.side, finished=1 if run and not run.target else None)
    return show_saved(address, "knight/drill.html", **_context(drill, run, came_from))


def _context(
    drill: Drill,
    begun: DrillRun | None,
    came_from: Square | None = None,
    refused: Square | None = None,
) -> dict[str, object]:
    run = begun or DrillRun.start(drill, clock(), timed=False)
    running = bool(begun and run.target)
    drawing = _draw(run, running, came_from)
    if refused:  # Tapping it again is the same mistake.
        drawing.cells[refused].inert = True
    return {
        "drill": drill,
        "run": run,
        "running": running,
        "elapsed": run.elapsed(clock()),
        "drawing": drawing,
        "records": [] if running else bests.ranking(db(), DrillRecord, side=drill.side),
        "me": known_player(),
    }


def _draw(run: DrillRun, running: bool, came_from: Square | None) -> BoardDrawing:
    drill, trail = run.drill, [came_from, run.square] if came_from else [run.square]
    drawing = BoardDrawing(drill.open_board, trail=trail, last_frame=len(trail) - 1)
    for square in drill.safe_board.blocked():
        if square == drill.queen:
            drawing.stand(square, QUEEN)
        else:
            drawing.mark(square, "attacked")
    for square in drill.course[: run.visited]:
        drawing.mark(square, "done")
    if run.target:
        drawing.mark(run.target, "target")
    if running:
        drawing.offer(drill.safe_board.hops(run.square), hint=None)
    else:
        drawing.switch_off()
    return drawing
