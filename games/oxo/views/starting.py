"""A board that is ready to tap, and the other ways to begin."""

import hashlib
from contextlib import suppress

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from games.oxo.board import Token
from games.oxo.match import Match, Stale, new_id
from games.oxo.players import Level
from games.oxo.rules import RULES, Game
from games.oxo.seats import Seat
from games.oxo.store import matches
from games.oxo.views import fields, table
from games.web.context import browser_id, db
from games.web.pages import show

COMPUTERS = {level.value: Seat(level=level) for level in Level}
TOKENS = {token.lower(): token for token in Token}

blueprint = Blueprint("starting", __name__)


@blueprint.get("", strict_slashes=False)
def board() -> ResponseReturnValue:
    """Nothing is stored until the first tap."""
    opponent = fields.choice("opponent", {**COMPUTERS, "together": Seat(browser_id())}, "medium")
    game = Game.new(fields.choice("rules", RULES, "classic"))
    match = Match(new_id(), game, fields.my_seat(), opponent)
    return show(
        "oxo/start.html",
        levels=Level,
        rule_sets=RULES,
        people=fields.people(),
        **table.context(match),
    )


@blueprint.post("/games")
def start() -> ResponseReturnValue:
    game = Game.new(fields.choice("rules", RULES, "classic"), fields.choice("first", TOKENS, "x"))
    match = Match(_game_id(), game, *_seats()).with_replies()
    if "square" in request.form:
        match = match.play(browser_id(), fields.square())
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
    friend = fields.person("friend", fields.people()) if request.form.get("friend") else None
    pairs = {
        **{level: (me, computer) for level, computer in COMPUTERS.items()},
        "together": (me, Seat(me.holder, friend)),
        "apart": (me, Seat()),
        "watch": (fields.choice("x", COMPUTERS, "medium"), fields.choice("o", COMPUTERS, "medium")),
    }
    return fields.choice("opponent", pairs, "medium")
