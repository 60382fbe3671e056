"""You ask, on any tree and as the daily mystery."""

import re
import secrets
from datetime import date, timedelta
from functools import partial
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.store.trees import NoSuchTree, by_slug
from games.guess.core.views import fields
from games.guess.playing.store.subjects import subjects
from games.guess.you_ask.messages import NoSuchDay, how_solved
from games.guess.you_ask.store import results
from games.guess.you_ask.store.case import MysteryKey
from games.guess.you_ask.store.daily import daily as daily_key
from games.guess.you_ask.views.page import MysteryPage
from games.shared.language import long_date
from games.shared.players.days import today
from games.shared.web.context import db, known_player
from games.shared.web.own_pages import for_anyone

DAYS_KEPT_OPEN = 366
EARLIER_DAYS_LISTED = 7

blueprint = Blueprint("mystery", __name__)


@blueprint.get("/trees/ask")
def start() -> ResponseReturnValue:
    return redirect(url_for(".ask", slug=first_subject()))


@blueprint.get("/<slug>/ask")
@for_anyone("slug")
def ask(slug: str) -> ResponseReturnValue:
    return _round_of(slug).show()


@blueprint.post("/<slug>/ask")
def ask_move(slug: str) -> ResponseReturnValue:
    return _round_of(slug).move()


@blueprint.get("/daily")
@for_anyone("day")
def daily() -> ResponseReturnValue:
    return _daily(request.args.get("day", "")).show()


@blueprint.post("/daily")
def daily_move() -> ResponseReturnValue:
    """A page that was open at midnight goes on with its own day."""
    return _daily(fields.text("round")).move()


def first_subject() -> str:
    for subject in subjects(db()):
        return subject.slug
    raise NoSuchTree


def daily_url(day: date | str, **query: Any) -> str:
    return url_for("guess.mystery.daily", day=None if str(day) == str(today()) else day, **query)


def _round_of(slug: str) -> MysteryPage:
    token = fields.text("round")
    token = token if re.fullmatch("[0-9a-f]{12}", token) else secrets.token_hex(6)
    address = partial(url_for, ".ask", slug=slug, round=token)
    which = MysteryKey(slug, token)
    return MysteryPage(which, address, lambda: {"subjects": subjects(db(), by_slug(db(), slug))})


def _daily(typed_day: str) -> MysteryPage:
    open_days = {str(day): day for day in _days_back(DAYS_KEPT_OPEN)}
    if not (day := open_days.get(typed_day or str(today()))):
        raise NoSuchDay

    def extras() -> dict[str, Any]:
        finished = results.days_finished(db(), known_player())
        return {
            "date": "" if day == today() else long_date(day),
            "solvers": [
                (each.player, how_solved(each)) for each in results.ranking(db(), str(day))
            ],
            "other_days": [
                (daily_url(each), long_date(each), finished.get(str(each)))
                for each in _days_back(EARLIER_DAYS_LISTED)
                if each != day
            ],
        }

    return MysteryPage(daily_key(db(), str(day)), partial(daily_url, day), extras)


def _days_back(days: int) -> list[date]:
    now = today()
    return [now - timedelta(ago) for ago in range(days + 1)]
