"""Reading a request. Whatever no page of ours would send is refused by name."""

import re
from collections.abc import Mapping
from typing import TypeVar

from flask import request

from games.oxo.engine.board import Square, Token
from games.oxo.engine.seats import Person, Seat
from games.shared.errors import Refused
from games.shared.language import _, listed
from games.shared.players import store as players
from games.shared.players.models import Player
from games.shared.web.context import browser_id, db, known_player, progress_owner

T = TypeVar("T")

TOKENS = {token.lower(): token for token in Token}


def choice(name: str, options: Mapping[str, T], default: str) -> T:
    typed = request.values.get(name, "").strip().lower() or default
    if typed not in options:
        allowed = listed(options, "or")
        raise Refused(_("“%(field)s” must be %(options)s.", field=name, options=allowed))
    return options[typed]


def optional_choice(name: str, options: Mapping[str, T]) -> T | None:
    return choice(name, options, "") if request.values.get(name) else None


def number(name: str) -> int:
    typed = request.values.get(name, "").strip()
    if not re.fullmatch("[0-9]{1,9}", typed):
        raise Refused(_("“%(field)s” must be a whole number from 0 to 999,999,999.", field=name))
    return int(typed)


def square(name: str = "square") -> Square:
    if found := re.fullmatch("([0-9]{1,2}),([0-9]{1,2})", request.values.get(name, "")):
        return Square(int(found[1]), int(found[2]))
    raise Refused(_("Pick a square on the board."))


def only_aims() -> bool:
    """A board of small squares sends `aimed`, and a tap is a move only if it lands there again."""
    return "aimed" in request.form and request.form["aimed"] != request.form.get("square")


def as_person(player: Player) -> Person:
    return Person(player.id, player.name, player.emoji)


def people() -> dict[int, Person]:
    return {each.id: as_person(each) for each in players.everyone(db())}


def person(name: str, among: Mapping[int, Person]) -> Person | None:
    if not request.values.get(name):
        return None
    if found := among.get(number(name)):
        return found
    raise Refused(_("There is no such player."))


def my_seat() -> Seat:
    """Whoever is at this browser. This only reads."""
    player = known_player()
    return Seat(browser_id(), as_person(player) if player else None)


def my_seat_to_play() -> Seat:
    """The same, with somewhere for the result to go even if they have picked no name."""
    return Seat(browser_id(), as_person(progress_owner()))
