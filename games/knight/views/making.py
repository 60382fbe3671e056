"""Making a puzzle, which is in the address until it is left for someone."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.knight.engine import plans
from games.knight.engine.errors import SquareInUse, TooManyThings, Unwinnable
from games.knight.engine.notation import read_size
from games.knight.engine.puzzles import CARROT, Puzzle
from games.knight.messages import explain
from games.knight.messages.making import PICTURES, thing_name
from games.knight.store import puzzles
from games.knight.views.address import Address, Query
from games.knight.views.drawing import BoardDrawing
from games.shared.challenges import store as challenges
from games.shared.challenges.views import chosen_solver, shown_results
from games.shared.errors import Refused
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show, show_saved

blueprint = Blueprint("making", __name__)

PAGE = "knight/make.html"
SIZES = ("5x5", "6x6", "8x8", "4x4x2")
TOOLS = {picture: cell for cell, picture in PICTURES.items()}


@blueprint.get("/make")
def make() -> ResponseReturnValue:
    query = Query(request.args)
    puzzle, tool = _draft(query), _tool(query)
    if not query.text("put"):
        return show(PAGE, status=200, **_context(puzzle, tool))
    try:
        puzzle = plans.put(puzzle, puzzle.board.find(query.text("put")), tool)
    except (SquareInUse, TooManyThings) as refusal:
        response = show(PAGE, status=409, refusal=explain(refusal), **_context(puzzle, tool))
        response.headers["HX-Push-Url"] = "false"
        return response
    return show_saved(_address(puzzle, tool).link(), PAGE, **_context(puzzle, tool))


@blueprint.post("/make")
def leave() -> ResponseReturnValue:
    """Try it and Print send this form too, so that they take along who it is for."""
    query = Query(request.form)
    puzzle = _draft(query)
    if page := query.choice("then", "puzzle", "worksheet"):
        return redirect(Address(f"/knight/{page}", query.making(puzzle).state).link(), 303)
    try:
        challenge = puzzles.leave(db(), puzzle, progress_owner(), chosen_solver())
    except Refused as refusal:
        return show(PAGE, status=409, not_left=explain(refusal), **_context(puzzle, _tool(query)))
    return redirect(url_for(".left", challenge_id=challenge.id), 303)


@blueprint.get("/left/<challenge_id>")
@for_anyone("challenge_id")
def left(challenge_id: str) -> ResponseReturnValue:
    """Its maker sees who has solved it, and anyone else plays it."""
    challenge = puzzles.left(db(), challenge_id)
    if not challenge.is_by(known_player()):
        return redirect(url_for("knight.puzzles.puzzle", left=challenge.id))
    puzzle = plans.read_plan(challenge.task)
    return show(
        "knight/left.html",
        challenge=challenge,
        puzzle=puzzle,
        plan=plans.for_address(puzzle),
        drawing=BoardDrawing.of_puzzle(puzzle),
        results=shown_results(challenge),
    )


def _draft(query: Query) -> Puzzle:
    if plan := query.text("plan"):
        return plans.read_plan(plan)
    return plans.blank(read_size(query.choice("size", *SIZES) or "6x6"))


def _tool(query: Query) -> str:
    return TOOLS.get(query.choice("tool", *TOOLS), CARROT)


def _address(puzzle: Puzzle, tool: str) -> Address:
    making = Query(request.values).making(puzzle)
    return Address(making.path, making.fields(tool=PICTURES[tool]))


def _context(puzzle: Puzzle, tool: str) -> dict[str, object]:
    try:
        par, why_not = puzzle.par, ""
    except Unwinnable as reason:
        par, why_not = 0, explain(reason)
    return {
        "address": _address(puzzle, tool),
        "drawing": BoardDrawing.of_puzzle(puzzle),
        "par": par,
        "why_not": why_not,
        "tools": {picture: thing_name(cell) for picture, cell in TOOLS.items()},
        "sizes": SIZES,
        "mine": challenges.left_by(db(), puzzles.GAME, known_player()),
    }
