"""What Guess tells the home page and a player's own page about each player's progress."""

from typing import NamedTuple

from flask import url_for

from games.guess.core.store.trees import NoSuchTree, TreeLabel
from games.guess.photos.views import photo_url
from games.guess.stickers import store as albums
from games.guess.stickers.sets import album_sets
from games.guess.stickers.store import Collected
from games.guess.you_ask.messages import how_solved, solved_news
from games.guess.you_ask.store import results
from games.guess.you_ask.store.daily import daily
from games.guess.you_ask.views.asking import daily_url
from games.shared.language import _, ngettext
from games.shared.players.days import today
from games.shared.players.models import Player
from games.shared.web.context import db, known_player
from games.shared.web.offer import Achievement, Belonging, Daily, News, Sticker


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
    won = album.stickers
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


def belongings(player: Player) -> list[Belonging]:
    haul, found = albums.haul(db(), player, str(today())), []
    if haul.only:
        words = _("a sticker of %(name)s", name=haul.only.name)
        found.append(Belonging(haul.only.emoji or "🌱", words, is_reward=True))
    elif haul.stickers:
        words = ngettext("%(num)s sticker", "%(num)s stickers", haul.stickers)
        found.append(Belonging("🏅", words, is_reward=True))
    if haul.is_asking:
        found.append(Belonging("🔎", _("an unfinished game of You ask")))
    return found


class StickerNews(NamedTuple):
    words: str
    shiny: bool
    set: str  # The one that it finishes.
    album: str


def sticker_news(
    tree: TreeLabel, thing: int, token: str, *, is_mine: bool = False
) -> StickerNews | None:
    """A round of Guess has one player, but several may play one secret."""
    me = known_player()
    if not (won := albums.won_in(db(), tree.memory_id, thing, token, me if is_mine else None)):
        return None
    player, shiny = won
    if me and me.id == player.id:
        words = _("You win a gold sticker!") if shiny else _("You win a sticker!")
        address = url_for("players.mine")
    elif player.name and shiny:
        words, address = (
            _("%(name)s wins a gold sticker!", name=player.name),
            url_for("players.album", player_id=player.id),
        )
    else:
        return None
    return StickerNews(words, shiny, _set_finished_by(player, tree, thing), address)


def _set_finished_by(player: Player, tree: TreeLabel, thing: int) -> str:
    won = albums.album(db(), player, player, str(today())).stickers
    its = {it.thing.source for it in won if (it.tree.memory_id, it.id) == (tree.memory_id, thing)}
    for name, keys in album_sets().items():
        places = albums.starter_things(db(), keys).keys() if its.intersection(keys) else ()
        if places and {it.thing.source for it in won}.issuperset(places):
            return name
    return ""


def _sticker(won: Collected, set: str = "") -> Sticker:
    slug, thing = won.tree.slug, won.thing
    page = url_for("guess.browse.thing", slug=slug, thing=won.id)
    url, image = (
        url_for("guess.hide.choose") if won.is_secret else page,
        photo_url(slug, thing.photo),
    )
    return Sticker(thing.name, thing.emoji or "🌱", url, image, shiny=won.shiny, set=set)


def _empty_place(it: Collected, set: str) -> Sticker:
    url = url_for("guess.play.turn", slug=it.tree.slug)
    return Sticker(it.thing.name, it.thing.emoji, url, won=False, set=set)
