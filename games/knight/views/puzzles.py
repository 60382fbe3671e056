"""Playing a puzzle.

A go is in the database and not in the address, so the next child on a tablet inherits none of it.
An address with `hops` shows a position to look at and hop on from, which earns nothing.
"""

from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.knight.engine.errors import IllegalHop
from games.knight.engine.goes import Go
from games.knight.engine.notation import names, read_squares
from games.knight.messages import explain
from games.knight.models import Solve
from games.knight.store import bests, puzzles
from games.knight.views.address import Query
from games.knight.views.choice import Choice
from games.knight.views.drawing import BoardDrawing
from games.shared.players.days import today
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show, show_saved

blueprint = Blueprint("puzzles", __name__)

PAGE = "knight/puzzle.html"
STEPS = {"undo": Go.undo, "hint": Go.with_hint, "again": Go.again}


@blueprint.get("/daily")
def daily() -> ResponseReturnValue:
    solved = bests.best_at(db(), known_player(), str(today()))
    return redirect(url_for(".puzzle", day=today(), finished=1 if solved else None))


@blueprint.get("/puzzle")
@for_anyone("level", "number", "day", "left", "turn")
def puzzle() -> ResponseReturnValue:
    query = Query(request.args)
    choice = Choice(query)
    if query.text("hops") or query.text("hop"):
        return _look_at(choice, query)
    if query.choice("hint", "1"):
        _take_step(choice, Go.with_hint)
        return redirect(choice.address.link())
    go, version = puzzles.recall(db(), known_player(), choice.task)
    if not query.choice("finished", "1"):
        go = go.resumed()
    elif choice.day and not go.hops and (best := _best(choice)):
        go = Go(go.puzzle, tuple(read_squares(best.hops)), best.hinted)
    return show(PAGE, status=200, **_context(choice, go, version))


@blueprint.post("/puzzle")
def step() -> ResponseReturnValue:
    query = Query(request.form)
    choice, version = Choice(query), query.number("version", 0, 2**31) or 0
    try:
        go, version = puzzles.play(db(), progress_owner(), choice.task, version, _asked_for(query))
    except IllegalHop as refusal:
        go, version = puzzles.recall(db(), known_player(), choice.task)
        context = _context(choice, go.resumed(), version)
        return show(PAGE, status=409, refusal=explain(refusal), **context)
    address = choice.address.link(finished=1 if go.solved else None)
    return show_saved(address, PAGE, just_played=True, **_context(choice, go, version))


def _asked_for(query: Query) -> Callable[[Go], Go]:
    if button := query.choice("do", *STEPS):
        return STEPS[button]
    return lambda go: go.hop(go.puzzle.board.find(query.text("hop")))


def _take_step(choice: Choice, step: Callable[[Go], Go]) -> None:
    player = progress_owner()
    puzzles.play(db(), player, choice.task, puzzles.recall(db(), player, choice.task).version, step)


def _look_at(choice: Choice, query: Query) -> ResponseReturnValue:
    if choice.day and choice.task.prize and not _best(choice):
        return redirect(choice.address.link())  # It would give the day's answer away.
    puzzle, refusal = choice.task.puzzle, ""
    hops = tuple(map(puzzle.board.find, query.squares("hops")))
    go = Go(puzzle, hops, hinted=bool(query.choice("hinted", "1")))
    if query.text("hop"):
        try:
            go = go.hop(puzzle.board.find(query.text("hop")))
        except IllegalHop as error:
            refusal = explain(error)
    if query.choice("hint", "1") and (go := go.with_hint()).hint:
        _take_step(choice, lambda own: replace(own, hinted=True))
    context = _context(choice, go, version=None)
    return show(PAGE, status=409 if refusal else 200, refusal=refusal, **context)


def _best(choice: Choice) -> Solve | None:
    return bests.best_at(db(), known_player(), choice.task.prize)


def _context(choice: Choice, go: Go, version: int | None) -> dict[str, object]:
    """A go has no version if it is only being looked at."""
    drawing = BoardDrawing.of_puzzle(go.puzzle, go.hops, choice.turn)
    if go.solved:
        drawing.switch_off()
    else:
        drawing.offer(go.puzzle.hops(go.position), go.hint)
    is_own = version is not None
    shown = {"finished": 1 if go.solved else None} if is_own else {"hops": names(go.hops)}
    return {
        "choice": choice,
        "go": go,
        "is_own": is_own,
        "address": replace(choice.address, state=choice.address.fields(**shown)),
        "version": version,
        "drawing": drawing,
        "best": _best(choice),
    }
