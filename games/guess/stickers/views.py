"""What Guess tells the home page and a player's own page about each player's progress."""

from flask import url_for

from games.guess.core.store.trees import NoSuchTree
from games.guess.photos.views import photo_url
from games.guess.stickers import store as albums
from games.guess.stickers.sets import album_sets
from games.guess.stickers.store import Collected
from games.guess.you_ask.messages import how_solved, solved_news
from games.guess.you_ask.store import results
from games.guess.you_ask.store.daily import daily
from games.guess.you_ask.views.asking import daily_url
from games.guess.you_ask.views.hiding import kept_secrets
from games.shared.language import _, ngettext
from games.shared.players.days import today
from games.shared.players.models import Player
from games.shared.web.context import db, known_player
from games.shared.web.offer import Achievement, Daily, News, Sticker


def dailies() -> list[Daily]:
    try:
        daily(db(), str(today()))
    except NoSuchTree:
        return []
    solvers = [(each.player, how_solved(each)) for each in results.ranking(db(), str(today()))]
    return [Daily("🐾", _("Mystery animal of the day"), url_for("guess.mystery.daily"), solvers)]


def mysteries_solved(limit: int) -> list[News]:
    return [
        News(each.at, "🐾", solved_news(each), daily_url(each.day))
        if each.day
        else News(each.at, "🔎", solved_news(each), url_for("guess.mystery.ask", slug=each.slug))
        for each in results.latest(db(), limit)
    ]


def achievements(player: Player) -> list[Achievement]:
    earned = []
    if taught := albums.things_taught(db(), player):
        text = ngettext("Taught me %(num)s thing", "Taught me %(num)s things", taught)
        earned.append(Achievement("🌱", text, url_for("guess.play.start")))
    if solved := sum(results.days_finished(db(), player).values()):
        text = ngettext("Found %(num)s mystery animal", "Found %(num)s mystery animals", solved)
        earned.append(Achievement("🐾", text, url_for("guess.mystery.daily")))
    return earned


def stickers(player: Player) -> list[Sticker]:
    album = albums.album(db(), player, known_player(), str(today()))
    secrets = {(kept.memory, kept.thing) for kept in kept_secrets() if kept.knower.id == player.id}
    won = [each for each in album.stickers if (each.tree.memory_id, each.id) not in secrets]
    sets = album_sets()
    places = albums.starter_things(db(), [key for keys in sets.values() for key in keys])
    # A loaded tree may have a starter's thing too. A shiny one takes the place.
    filled = {each.thing.source: each for each in sorted(won, key=lambda each: each.shiny)}
    hidden = Sticker(_("Today’s mystery animal"), "❓", url_for("guess.mystery.daily"))
    return [
        *([hidden] if album.hides_daily else []),
        *(_sticker(each) for each in won if each.thing.source not in places),
        *(
            _sticker(filled[key], name) if key in filled else _empty_place(places[key], name)
            for name, keys in sets.items()
            for key in keys
            if key in places
        ),
    ]


def _sticker(won: Collected, set: str = "") -> Sticker:
    slug, thing = won.tree.slug, won.thing
    url, image = (
        url_for("guess.browse.thing", slug=slug, thing=won.id),
        photo_url(slug, thing.photo),
    )
    return Sticker(thing.name, thing.emoji or "🌱", url, image, shiny=won.shiny, set=set)


def _empty_place(it: Collected, set: str) -> Sticker:
    url = url_for("guess.play.turn", slug=it.tree.slug)
    return Sticker(it.thing.name, it.thing.emoji, url, won=False, set=set)
