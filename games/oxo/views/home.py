"""What noughts and crosses gives to the home page and to the players' pages."""

from dataclasses import replace

from flask import Blueprint, session, url_for
from flask.typing import ResponseReturnValue

from games.oxo import messages
from games.oxo.engine.match import Match
from games.oxo.store import history, matches, scores
from games.oxo.views import addresses, fields
from games.shared.challenges.views import show_declined
from games.shared.database.base import now
from games.shared.language import ngettext
from games.shared.players.models import Player
from games.shared.players.names import NO_PICTURE
from games.shared.web.context import db
from games.shared.web.offer import Achievement, Belonging, News
from games.shared.web.own_pages import own_mark

blueprint = Blueprint("home", __name__)


def lately(limit: int) -> list[News]:
    return [_news(match, "⭕", "/replay") for match in history.results(db(), limit)]


def waiting() -> list[News]:
    found = []
    for match in history.waiting(db(), fields.my_seat()):
        if _card_of(match) not in session.get("oxo_declined", []):
            rival = (match.x if match.o.is_open else match.seat(match.game.turn.other)).person
            card = _news(match, rival.emoji if rival else NO_PICTURE)
            found.append(replace(card, decline=url_for("oxo.home.decline", game_id=match.id)))
    return found


@blueprint.post("/games/<game_id>/decline")
def decline(game_id: str) -> ResponseReturnValue:
    """A seat belongs to one browser, so that browser's cookie remembers this."""
    card = _card_of(matches.load(db(), game_id))
    session["oxo_declined"] = [*session.get("oxo_declined", []), card][-history.MAX_WAITING :]
    return show_declined()


def _card_of(match: Match) -> str:
    """It changes with each move, so a new turn is shown again."""
    return f"{own_mark()} {match.id[:8]} {match.board_version}"


def opponents_beaten(player: Player) -> list[Achievement]:
    found = []
    address = f"/oxo/scores?player={player.id}" if player.name else "/oxo/scores"
    wins = scores.beaten_by(db(), fields.people(), fields.as_person(player))
    for (loser, rules), times in wins.items():
        if loser.level and loser.level.is_character:
            continue  # They have stickers.
        name = messages.names.player(loser)
        if rules:
            text = ngettext(
                "Beat %(name)s at noughts and crosses (%(rules)s)",
                "Beat %(name)s %(num)s times at noughts and crosses (%(rules)s)",
                times,
                name=name,
                rules=messages.names.rules(rules),
            )
        else:
            text = ngettext(
                "Beat %(name)s at noughts and crosses",
                "Beat %(name)s %(num)s times at noughts and crosses",
                times,
                name=name,
            )
        found.append(Achievement(loser.person.emoji if loser.person else "🏆", text, address))
    return found


def belongings(player: Player) -> list[Belonging]:
    found = []
    wins, games = scores.wins_and_games(db(), player)
    if wins:
        words = ngettext(
            "%(num)s win at noughts and crosses", "%(num)s wins at noughts and crosses", wins
        )
        found.append(Belonging("🏆", words, is_reward=True))
    if others := games - wins:
        words = ngettext(
            "%(num)s game of noughts and crosses", "%(num)s games of noughts and crosses", others
        )
        found.append(Belonging("⭕", words))
    return found


def _news(match: Match, emoji: str, page: str = "") -> News:
    address = addresses.game(match) + page
    return News(match.changed_at or now(), emoji, messages.match.news(match), address)
