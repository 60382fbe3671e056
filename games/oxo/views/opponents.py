"""Parlour's family, to be beaten one by one."""

from flask import Blueprint, Response, abort, render_template
from flask.typing import ResponseReturnValue

from games.oxo import messages
from games.oxo.engine.players import CHARACTERS, ComputerLevel
from games.oxo.engine.rule_sets import RULES
from games.oxo.store import scores
from games.oxo.views import fields
from games.shared.language import _
from games.shared.players.models import Player
from games.shared.web.context import db, known_player
from games.shared.web.offer import Sticker
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show

blueprint = Blueprint("opponents", __name__, url_prefix="/opponents")

EMPTY_PLACES = dict(zip(CHARACTERS, "🌱🎀🤖🐶🎩🌙👓👑", strict=True))


@blueprint.get("")
@for_anyone("rules")
def ladder() -> ResponseReturnValue:
    rules, player = fields.choice("rules", RULES, "classic"), known_player()
    wins = scores.levels_beaten(db(), player.id) if player else set()
    rungs = ComputerLevel.characters(rules)
    beaten = [each for each in rungs if (each, rules) in wins]
    below: list[ComputerLevel | None] = [None, *rungs]
    return show(
        "oxo/opponents.html",
        rules=rules,
        rule_sets=RULES.values(),
        rungs=rungs,
        beaten=beaten,
        lit=[it for it, last in zip(rungs, below, strict=False) if not last or last in beaten],
        elsewhere=[each for each in CHARACTERS if each not in rungs],
    )


@blueprint.get("/<name>.svg")
def portrait(name: str) -> ResponseReturnValue:
    if name not in CHARACTERS:
        abort(404)
    return Response(render_template("oxo/portrait.svg", character=name), mimetype="image/svg+xml")


def stickers(player: Player) -> list[Sticker]:
    beaten = {level for level, _rules in scores.levels_beaten(db(), player.id)}
    in_classic = ComputerLevel.characters(RULES["classic"])
    return [
        Sticker(
            messages.names.level(character),
            EMPTY_PLACES[character],
            "/oxo/opponents" + ("" if character in in_classic else "?rules=ultimate"),
            image=f"/oxo/opponents/{character}.svg",
            won=character in beaten,
            set=_("Parlour’s family"),
        )
        for character in CHARACTERS
    ]
