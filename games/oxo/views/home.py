"""What the home page says about noughts and crosses."""

from games.database.base import now
from games.oxo import wording
from games.oxo.match import Match
from games.oxo.store import history
from games.oxo.views.table import address
from games.web.context import db
from games.web.pages import Happening


def lately(limit: int) -> list[Happening]:
    return [
        _happening(match, "⭕", f"{wording.summary(match)} at noughts and crosses", "/replay")
        for match in history.finished(db(), limit)
    ]


def open_games() -> list[Happening]:
    return [
        _happening(match, match.x.emoji, f"{wording.status(match)} noughts and crosses")
        for match in history.waiting(db())
    ]


def _happening(match: Match, emoji: str, text: str, page: str = "") -> Happening:
    return Happening(match.changed_at or now(), emoji, text, address(match) + page)
