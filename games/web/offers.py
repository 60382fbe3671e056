"""What each game offers to the web app."""

from pkgutil import resolve_name

from games.box import GAMES
from games.shared.web.offer import Card, Pages

offers: list[Pages] = [resolve_name(game.pages) for game in GAMES]


def cards() -> list[Card]:
    return [offer.card() for offer in offers]
