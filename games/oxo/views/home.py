"""What the home page says about noughts and crosses."""

from games.oxo import wording
from games.oxo.engine.match import Match
from games.oxo.store import history
from games.oxo.views.table import address
from games.shared.database.base import now
from games.shared.web.context import db
from games.shared.web.offer import News


def lately(limit: int) -> list[News]:
    return [
        _news(match, "⭕", f"{wording.summary(match)} at noughts and crosses", "/replay")
        for match in history.finished(db(), limit)
    ]


def open_games() -> list[News]:
    return [
        _news(match, match.x.emoji, f"{wording.status(match)} noughts and crosses")
        for match in history.waiting(db())
    ]


def _news(match: Match, emoji: str, text: str, page: str = "") -> News:
    return News(match.changed_at or now(), emoji, text, address(match) + page)
