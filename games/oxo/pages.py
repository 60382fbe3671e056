"""What noughts and crosses offers to the web app."""

from games.oxo import api, views
from games.oxo.views import grown_ups, home
from games.shared.language import _
from games.shared.web.offer import Card, Pages


def _card() -> Card:
    pitch = _("Get three in a row before they do.")
    return Card("/oxo", _("Noughts and crosses"), _("OXO"), pitch, "oxo/_card.svg")


PAGES = Pages(
    [views.blueprint, api.blueprint, grown_ups.blueprint],
    _card,
    news=home.lately,
    waiting=home.open_games,
    achievements=home.opponents_beaten,
    player_changed=home.change_hands,
    grown_up_jobs=grown_ups.jobs,
    holdings=grown_ups.holdings,
)
