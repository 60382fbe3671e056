"""The pages of Guess. Each module's blueprint is nested, as in `guess.play.turn`."""

from flask import Blueprint, url_for

from games.guess.store import history
from games.guess.views import browse, files, play, teach, tidy, trees
from games.guess.views.fields import IdConverter
from games.shared.language import _
from games.shared.web.context import db
from games.shared.web.offer import Card, News, Pages

blueprint = Blueprint("guess", __name__, url_prefix="/guess")
blueprint.record_once(lambda state: state.app.url_map.converters.update({"id": IdConverter}))
for views in (play, teach, browse, tidy, trees, files):
    blueprint.register_blueprint(views.blueprint)


def lately(limit: int) -> list[News]:
    return [
        News(
            item.at,
            item.emoji or "🌳",
            f"{item.who or 'Someone'} {item.summary}",
            url_for("guess.browse.changes", slug=item.slug)
            if item.thing is None
            else url_for("guess.browse.thing", slug=item.slug, thing=item.thing),
        )
        for item in history.news(db(), limit)
    ]


def _card() -> Card:
    pitch = _("Think of an animal. I’ll try to guess it!")
    return Card("/guess", _("Guess"), _("Guess"), pitch, "guess/_card.svg")


PAGES = Pages([blueprint], _card, news=lately)
