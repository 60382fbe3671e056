"""What noughts and crosses offers to the web app."""

from games.oxo import api, views
from games.oxo.views import grown_ups, home, opponents
from games.shared.language import _
from games.shared.web.offer import Card, Pages, Way


def _card() -> Card:
    pitch = _("Get three in a row before they do.")
    ways = [
        Way("👑", _("Opponents"), "/oxo/opponents"),
        Way("🔲", _("Ultimate"), "/oxo?rules=ultimate"),
        Way("🖐️", _("Five in a row"), "/oxo?rules=five"),
    ]
    return Card("/oxo", _("Noughts and crosses"), _("OXO"), pitch, "oxo/_card.svg", ways)


PAGES = Pages(
    [views.blueprint, api.blueprint, grown_ups.blueprint],
    _card,
    news=home.lately,
    waiting=home.waiting,
    achievements=home.opponents_beaten,
    stickers=opponents.stickers,
    belongings=home.belongings,
    grown_up_jobs=grown_ups.jobs,
    holdings=grown_ups.holdings,
)
