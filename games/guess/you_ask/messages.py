"""What is said about mysteries, in words that do not give them away."""

from games.guess.you_ask.store.hiding import GAVE_UP, HiddenForAnother, NothingToHide
from games.guess.you_ask.store.results import Solved
from games.shared.challenges.models import Challenge, Result
from games.shared.errors import NotFound
from games.shared.language import N_, _, ngettext
from games.shared.messages import explain_with
from games.shared.players.messages import display_name
from games.shared.text import BadText


class NoMove(BadText):
    pass


class NoSuchDay(NotFound):
    pass


def hidden_news(challenge: Challenge) -> str:
    return _("%(name)s hid a secret for you", name=display_name(challenge.setter))


def sought_news(result: Result) -> str:
    name = display_name(result.player)
    if result.how == GAVE_UP:
        return _("Your secret stumped %(name)s", name=name)
    return ngettext(
        "%(name)s found your secret in %(num)s turn",
        "%(name)s found your secret in %(num)s turns",
        int(result.how or 0),
        name=name,
    )


def how_solved(solved: Solved) -> str:
    if solved.hints:
        how = ngettext("in %(num)s turn, with help", "in %(num)s turns, with help", solved.turns)
    else:
        how = ngettext("in %(num)s turn", "in %(num)s turns", solved.turns)
    seen = ngettext("%(num)s answer taken back", "%(num)s answers taken back", solved.taken_back)
    return f"{how} ({seen})" if solved.taken_back else how


def solved_news(solved: Solved) -> str:
    name = display_name(solved.player)
    if solved.day:
        return ngettext(
            "%(name)s found the mystery animal in %(num)s turn",
            "%(name)s found the mystery animal in %(num)s turns",
            solved.turns,
            name=name,
        )
    return ngettext(
        "%(name)s read my mind in %(num)s turn",
        "%(name)s read my mind in %(num)s turns",
        solved.turns,
        name=name,
    )


explain_with(
    {
        NoMove: N_("Choose a question or a guess."),
        NoSuchDay: N_(
            "There is no mystery animal for that day. Try today, or a day in the last year."
        ),
        NothingToHide: N_("Pick something to hide."),
        HiddenForAnother: N_("This secret is for %(name)s. If that is you, pick your name first."),
    }
)
