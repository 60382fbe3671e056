"""Puzzles, and the stars that they earn. Only a form can earn any: a link just shows a board."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.knight import store
from games.knight.engine.puzzles import LEVELS, Puzzle, next_level
from games.knight.models import Solve
from games.knight.views.address import Query
from games.knight.views.boards import show_board
from games.knight.views.drawing import BoardDrawing
from games.knight.views.puzzle_page import PUZZLES_PER_LEVEL, PuzzlePage
from games.shared.database.base import now
from games.shared.players.days import today
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.pages import show

blueprint = Blueprint("puzzles", __name__)

ON_A_WORKSHEET = 6


@blueprint.get("/puzzles")
def levels() -> ResponseReturnValue:
    bests = _my_bests()
    stars = {best.level: best.stars for best in bests.values() if best.level}
    return show(
        "knight/puzzles.html",
        levels=LEVELS,
        stars=stars,
        next_level=next_level(stars),
        daily=bests.get(str(today())),
    )


@blueprint.get("/daily")
def daily() -> ResponseReturnValue:
    best = _my_bests().get(str(today()))
    hops, hinted = (best.hops, int(best.hinted) or None) if best else (None, None)
    return redirect(url_for(".puzzle", day=today(), hops=hops, hinted=hinted))


@blueprint.get("/puzzle")
def puzzle() -> ResponseReturnValue:
    page = PuzzlePage(Query(request.args))
    if page.day == today() and page.solved and page.key not in _my_bests():
        # A tablet that is passed on still has the last child's answer in its address.
        return redirect(page.afresh())
    if page.hint:
        page.note_hint()
    return _show(page)


@blueprint.post("/puzzle")
def hop() -> ResponseReturnValue:
    page = PuzzlePage(Query(request.form))
    if page.note_hop() and page.solved and not _is_early(page):
        solve = Solve(puzzle=page.key, stars=page.stars, hops=page.hops, hinted=page.hinted)
        solve.player_id, solve.at = progress_owner().id, now()
        store.keep_if_best(db(), solve)
    return _show(page)


@blueprint.get("/worksheet")
def worksheet() -> ResponseReturnValue:
    """One level's puzzles, or else one from each of the first levels."""
    query = Query(request.args)
    level = query.number("level", 1, len(LEVELS))
    sheet = query.number("sheet", 1, PUZZLES_PER_LEVEL) or 1
    numbers = range((sheet - 1) * ON_A_WORKSHEET + 1, sheet * ON_A_WORKSHEET + 1)
    puzzles = [Puzzle.numbered(level or place, number) for place, number in enumerate(numbers, 1)]
    return show(
        "knight/worksheet.html",
        level=level,
        levels=LEVELS,
        next_sheet=sheet % PUZZLES_PER_LEVEL + 1,
        tasks=[(each, _unplayed(each)) for each in puzzles],
    )


def _my_bests() -> dict[str, Solve]:
    return {best.puzzle: best for best in store.bests_of(db(), Solve, known_player())}


def _is_early(page: PuzzlePage) -> bool:
    return bool(page.day and page.day > today())


def _show(page: PuzzlePage) -> ResponseReturnValue:
    best = None if page.moves and not page.solved else _my_bests().get(page.key)
    context = {"page": page, "best": best, "early": _is_early(page)}
    return show_board("knight/puzzle.html", page.address, page.refusal, **context)


def _unplayed(puzzle: Puzzle) -> BoardDrawing:
    drawing = BoardDrawing(puzzle.board, trail=[puzzle.start])
    drawing.mark(puzzle.target, "target")
    return drawing
