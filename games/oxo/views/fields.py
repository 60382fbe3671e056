"""Reading a request. Whatever no page of ours would send is refused by name."""

import re
from collections.abc import Mapping
from typing import TypeVar

from flask import request

from games.oxo.engine.board import Square
from games.oxo.engine.seats import Person, Seat
from games.shared.errors import Refused
from games.shared.players import store as players
from games.shared.web.context import browser_id, current_player, db

T = TypeVar("T")


def choice(name: str, options: Mapping[str, T], default: str) -> T:
    typed = request.values.get(name, "").strip().lower() or default
    if typed not in options:
        raise Refused(f"“{name}” must be one of these: {', '.join(options)}.")
    return options[typed]


def number(name: str) -> int:
    typed = request.values.get(name, "").strip()
    if not re.fullmatch("[0-9]{1,9}", typed):
        raise Refused(f"“{name}” must be a whole number from 0 to 999,999,999.")
    return int(typed)


def square() -> Square:
    if found := re.fullmatch("([0-9]{1,2}),([0-9]{1,2})", request.form.get("square", "")):
        return Square(int(found[1]), int(found[2]))
    raise Refused("Pick a square on the board.")


def people() -> dict[int, Person]:
    return {each.id: Person(each.id, each.name, each.emoji) for each in players.everyone(db())}


def person(name: str, among: Mapping[int, Person]) -> Person | None:
    if not request.values.get(name):
        return None
    if found := among.get(number(name)):
        return found
    raise Refused("There is no such player.")


def my_seat() -> Seat:
    player = current_player()
    return Seat(browser_id(), Person(player.id, player.name, player.emoji) if player else None)
