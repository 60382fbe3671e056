"""Past games and the scores."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from games.oxo.engine.rule_sets import RULES
from games.oxo.store import history, scores
from games.oxo.views import fields
from games.shared.web.context import db
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show

blueprint = Blueprint("history", __name__)


@blueprint.get("/history")
@for_anyone("player", "before")
def past_games() -> ResponseReturnValue:
    people = fields.people()
    only = fields.person("player", people)
    page = history.page(db(), only, request.args.get("before"))
    return show("oxo/history.html", page=page, people=people, only=only)


@blueprint.get("/scores")
@for_anyone("player", "rules")
def scoreboard() -> ResponseReturnValue:
    people, me = fields.people(), fields.my_seat().person
    only, rules = fields.person("player", people), fields.optional_choice("rules", RULES)
    # A reader with no name is kept apart from the other guests.
    board = scores.scoreboard(db(), {**people, me.id: me} if me else people, only, rules)
    return show(
        "oxo/scores.html",
        board=board,
        people=people,
        only=only,
        rule_sets=RULES.values(),
        rules=rules,
    )
