"""The pages of Guess. Each module's blueprint is nested, as in `guess.play.turn`."""

from flask import Blueprint, url_for

from games.guess import messages
from games.guess.board import views as board
from games.guess.browsing.views import details as browse
from games.guess.core.engine.languages import language_of
from games.guess.core.messages.history import describe
from games.guess.core.messages.own_changes import describe_own
from games.guess.core.store import news
from games.guess.core.store.trees import every_tree
from games.guess.core.views import rights
from games.guess.core.views.fields import IdConverter
from games.guess.ending.views import rounds as ending
from games.guess.erasing import views as grown_ups
from games.guess.files import views as files
from games.guess.photos import views as photos
from games.guess.playing import views as play
from games.guess.rights import views as who_may
from games.guess.shelf import views as trees
from games.guess.sorting import views as sort
from games.guess.stickers import views as progress
from games.guess.teaching.views import follow_ups, left
from games.guess.teaching.views import lesson as teach
from games.guess.tidying.views import forms as tidy
from games.guess.you_ask.views import asking, hiding
from games.shared.database import Database
from games.shared.language import _, ngettext
from games.shared.players.names import without_picture
from games.shared.web.context import db
from games.shared.web.offer import Card, News, Pages, Way

__all__ = ["PAGES", "messages"]

blueprint = Blueprint("guess", __name__, url_prefix="/guess")
blueprint.record_once(lambda state: state.app.url_map.converters.update({"id": IdConverter}))
blueprint.add_app_template_filter(describe, "history_line")
blueprint.add_app_template_filter(describe_own, "own_history_line")
blueprint.add_app_template_global(language_of)
blueprint.add_app_template_global(progress.sticker_news)
for asked in (rights.may_teach, rights.may_edit, rights.is_for_grown_up, grown_ups.erase_url):
    blueprint.add_app_template_global(asked)
# APIFlask cannot describe the API if a plain blueprint has a `before_request` of its own.
blueprint.before_app_request(rights.check)
blueprint.before_app_request(hiding.tell_old_secrets)
_PLAYING = play, ending, teach, follow_ups, left, asking, hiding, sort, board
for views in (*_PLAYING, browse, photos, tidy, trees, files):
    blueprint.register_blueprint(views.blueprint)


def lately(limit: int) -> list[News]:
    return progress.mysteries_solved(limit) + [
        News(
            item.line.at,
            item.emoji or "🌳",
            describe(item.line._replace(who=without_picture(item.line.who))),
            url_for("guess.browse.changes", slug=item.tree.slug)
            if item.line.thing is None
            else url_for("guess.browse.thing", slug=item.tree.slug, thing=item.line.thing),
            photos.photo_url(item.tree.slug, item.photo),
        )
        for item in news.latest(db(), limit)
    ]


def _card() -> Card:
    pitch = _("Think of an animal. I’ll try to guess it!")
    ways = [
        Way("🔎", _("You ask"), "/guess/trees/ask"),
        Way("🙈", _("Hide one"), "/guess/hide"),
        Way("🎴", _("Picture board"), "/guess/board"),
    ]
    return Card("/guess", _("Guess"), _("Guess"), pitch, "guess/_card.svg", ways)


def _holdings(database: Database) -> list[str]:
    listed = every_tree(database)
    trees, things = len(listed), sum(tree.size for tree in listed if tree.id == tree.memory_id)
    return [
        ngettext("%(num)s tree", "%(num)s trees", trees),
        ngettext("%(num)s thing to guess", "%(num)s things to guess", things),
    ]


PAGES = Pages(
    [blueprint, grown_ups.blueprint, who_may.blueprint, left.for_grown_ups],
    _card,
    news=lately,
    waiting=lambda: [*left.waiting(), *hiding.waiting(), *board.waiting()],
    dailies=progress.dailies,
    achievements=progress.achievements,
    stickers=progress.stickers,
    belongings=progress.belongings,
    grown_up_jobs=lambda: [grown_ups.job(), who_may.job()],
    holdings=_holdings,
)
