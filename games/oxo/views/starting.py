"""A board that is ready to tap, and the other ways to begin."""

import hashlib
from contextlib import suppress
from typing import Any

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from games.oxo.engine.board import Token
from games.oxo.engine.match import Match, Stale, new_id
from games.oxo.engine.players import Level
from games.oxo.engine.rules import RULES, Game
from games.oxo.engine.seats import Seat
from games.oxo.store import matches
from games.oxo.views import fields, pieces, table
from games.shared.web.context import browser_id, db
from games.shared.web.pages import show

COMPUTERS = {level.value: Seat(level=level) for level in Level}
TOKENS = {token.lower(): token for token in Token}

blueprint = Blueprint("starting", __name__)


@blueprint.get("", strict_slashes=False)
def board() -> ResponseReturnValue:
    """Nothing is stored until the first tap."""
    me = fields.my_seat()
    opponent = fields.choice("opponent", {**COMPUTERS, "together": _beside(me)}, "medium")
    match = Match(new_id(), Game.new(fields.choice("rules", RULES, "classic")), me, opponent)
    context: dict[str, Any] = {
        **table.context(match),
        "here": pieces.new_game(match),
        "tabs": pieces.tabs(match, "New game"),
        "others": [person for person in fields.people().values() if person != me.person],
    }
    return show("oxo/start.html", levels=Level, rule_sets=RULES, **context)


@blueprint.post("/games")
def start() -> ResponseReturnValue:
    game = Game.new(fields.choice("rules", RULES, "classic"), fields.choice("first", TOKENS, "x"))
    match = Match(_game_id(), game, *_seats()).with_replies()
    if "square" in request.form:
        match = match.play(browser_id(), fields.square())._replace(version=1)
    if not match.is_family:
        with suppress(Stale):
            matches.create(db(), match)
        return redirect(f"{table.address(match)}/replay?move=0&play=1", 303)
    return table.attempt(match.id, lambda: matches.create(db(), match))


def _game_id() -> str:
    """A form sent twice has one ticket, so it names one game. Nobody else can work out which."""
    ticket = request.form.get("ticket") or new_id()
    return hashlib.sha256(f"{browser_id()} {ticket}".encode()).hexdigest()[:24]


def _seats() -> tuple[Seat, Seat]:
    me = fields.my_seat()
    pairs = {
        **{level: (me, computer) for level, computer in COMPUTERS.items()},
        "together": (me, _beside(me)),
        "apart": (me, Seat()),
        "watch": (fields.choice("x", COMPUTERS, "medium"), fields.choice("o", COMPUTERS, "medium")),
    }
    return fields.choice("opponent", pairs, "medium")


def _beside(me: Seat) -> Seat:
    """Seat a friend at the same device, which may have passed to them since they were picked."""
    friend = fields.person("friend", fields.people()) if request.values.get("friend") else None
    return Seat(me.holder, None if friend == me.person else friend)
