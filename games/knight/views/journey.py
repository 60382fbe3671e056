"""The map of the journey, and worksheets of its puzzles."""

from datetime import timedelta

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from games.knight.engine import journey
from games.knight.engine.plans import read_plan
from games.knight.models import Solve
from games.knight.store import bests
from games.knight.views.address import Query
from games.knight.views.choice import PUZZLES_PER_LEVEL
from games.knight.views.drawing import BoardDrawing
from games.shared.players.days import today
from games.shared.web.context import db, known_player
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show

blueprint = Blueprint("journey", __name__)

EARLIER_DAYS = 7
A_BIT_OF_EVERYTHING = (3, 5, 15, 26, 38, 54)


@blueprint.get("/puzzles")
def worlds() -> ResponseReturnValue:
    solves = sorted(bests.bests_of(db(), Solve, known_player()), key=lambda solve: solve.at)
    stars = {solve.level: solve.stars for solve in solves if solve.level}
    by_day = {solve.puzzle: solve.stars for solve in solves if not solve.level}
    days = [today() - timedelta(ago) for ago in range(EARLIER_DAYS + 1)]
    return show(
        "knight/journey.html",
        worlds=journey.WORLDS,
        stars=stars,
        all_stars=3 * len(journey.LEVELS),
        next_level=journey.next_level(stars, latest=next(reversed(stars), None)),
        days=[(day, by_day.get(str(day), 0)) for day in days],
    )


@blueprint.get("/worksheet")
@for_anyone("level", "sheet")
def worksheet() -> ResponseReturnValue:
    """A home-made puzzle, or six of one level, or one from each of six."""
    query = Query(request.args)
    level = query.number("level", 1, len(journey.LEVELS))
    sheet = query.number("sheet", 1, PUZZLES_PER_LEVEL) or 1
    levels = [level or usual for usual in A_BIT_OF_EVERYTHING]
    plan = query.text("plan")
    puzzles = [read_plan(plan)] if plan else journey.all_different(levels, sheet)
    return show(
        "knight/worksheet.html",
        plan=plan,
        back_to_making=plan and query.making(puzzles[0]).link(),
        level=level,
        levels=levels,
        worlds=journey.WORLDS,
        next_sheet=sheet % PUZZLES_PER_LEVEL + 1,
        puzzles=puzzles,
        drawings=[BoardDrawing.of_puzzle(puzzle) for puzzle in puzzles],
    )
