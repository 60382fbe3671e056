"""The picture board's pages."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from games.guess.board import store
from games.guess.board.engine import Against, questions
from games.guess.board.store import NoSuchBoard, Table, Twins
from games.guess.core.engine.tree import MAX_TEXT
from games.guess.core.views import fields
from games.guess.hands import views as hands
from games.guess.hands.store import Hand
from games.guess.you_ask.engine.game import Action, Move
from games.guess.you_ask.engine.understanding import Understanding
from games.guess.you_ask.messages import NoMove
from games.guess.you_ask.store.case import MovedOn
from games.guess.you_ask.store.typed import understood
from games.guess.you_ask.store.words import tiles, worded
from games.shared.challenges.views import show_declined
from games.shared.errors import Refused
from games.shared.language import _
from games.shared.messages import explain
from games.shared.players.messages import display_name
from games.shared.text import BadText, clean
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.offer import News
from games.shared.web.own_pages import for_anyone
from games.shared.web.pages import show

blueprint = Blueprint("board", __name__, url_prefix="/board")

OFFERED = 4
_BUTTONS = Action.ASK, Action.OPPOSITE, Action.GUESS, Action.BIGGER, Action.SMALLER, Action.GIVE_UP


@blueprint.get("")
@for_anyone("tree")
def pick() -> ResponseReturnValue:
    def next(hand: Hand) -> str:
        return url_for(".rivals", **hands.address(store.check(hand)))

    title, go = _("Pick the pictures for your board"), _("Play with these")
    return hands.Picker(title, go, (12, 24), next, may_add=False).page()


@blueprint.get("/new")
def rivals() -> ResponseReturnValue:
    return show("guess/board/rivals.html", state=hands.address(store.check(hands.chosen())))


@blueprint.post("/new")
def deal() -> ResponseReturnValue:
    against, _space, rival = fields.text("against").partition(" ")
    if against not in list(Against) or (rival and not (rival.isdecimal() and len(rival) < 10)):
        raise Refused(_("Choose who to race."))
    hand, dealer = hands.chosen(), progress_owner()
    id = store.deal(db(), hand, dealer, Against(against), int(rival) if rival else None)
    return redirect(url_for(".play", id=id), 303)


@blueprint.get("/<id>")
@for_anyone("id")
def play(id: str) -> ResponseReturnValue:
    if fields.number_if_any("seen") == store.version(db(), id, known_player()):
        return "", 204  # A poll, with nothing new.
    return _show(store.table(db(), id, known_player()))


@blueprint.post("/<id>")
def move(id: str) -> ResponseReturnValue:
    table = store.table(db(), id, known_player())
    try:
        meant = _meant(table)
        if not (
            meant.clear and store.move(db(), id, progress_owner(), fields.number("seen"), meant)
        ):
            return _show(table, doubt=meant)
    except MovedOn:
        moved_on = _("The game had moved on. Here is where we are.")
        return _show(store.table(db(), id, known_player()), moved_on, 409)
    except BadText as refusal:
        return _show(table, explain(refusal), 422)
    return redirect(url_for(".play", id=id), 303)


@blueprint.post("/<id>/later")
def later(id: str) -> ResponseReturnValue:
    store.stop_waiting(db(), id, known_player())
    return show_declined()


def waiting() -> list[News]:
    me = known_player()
    return [
        News(
            row.at,
            "🎴",
            _("Your turn against %(name)s on the picture board", name=display_name(rival)),
            url_for("guess.board.play", id=row.id),
            decline=url_for("guess.board.later", id=row.id),
        )
        for row in (store.waiting_for(db(), me) if me else ())
        for rival in [row.second if me and me.id == row.first_id else row.first]
    ]


def _meant(table: Table) -> Understanding:
    for action in _BUTTONS:
        if fields.text(action):
            return Understanding([Move(action, fields.number(action))])
    if typed := clean(fields.text("typed"), limit=MAX_TEXT):
        return understood(table.cases[table.side], typed)
    raise NoMove


def _show(
    table: Table, problem: str = "", status: int = 200, doubt: Understanding | None = None
) -> ResponseReturnValue:
    case, up = table.cases[table.side], table.standing(table.side)
    offered = [Move(Action.ASK, it.question) for it in questions(case.belief, up, case.mystery)]
    row, sides = table.row, range(len(table.cases))
    rival = (
        "Parlour" if table.against.is_parlour else row.second.name if row.second else _("Friend")
    )
    return show(
        "guess/board/play.html",
        status=status,
        problem=problem,
        table=table,
        source=case.tree,
        names=[display_name(row.first), rival],
        pictures=[case.belief.known(thing) for thing in table.things],
        up=up,
        again={"tree": case.tree.slug, **hands.numbering("c", map(str, table.things))},
        left=[len(table.standing(side)) for side in sides],
        clues=[worded(each, each.mystery) for each in table.cases],
        doubt=doubt,
        offered=list(
            tiles(case, doubt.choices if doubt and doubt.choices else offered[:OFFERED]).values()
        ),
        secret=case.belief.known(case.secret.thing) if case.secret and table.race.is_over else None,
    )


@explain.register
def _no_such_board(_error: NoSuchBoard) -> str:
    return _("That board is someone else’s, or has been put away. If it is yours, pick your name.")


@explain.register
def _twins(error: Twins) -> str:
    one, other = error.names
    return _(
        "I could not tell %(one)s from %(other)s on a board. Take one of them off.",
        one=one,
        other=other,
    )
