"""Picking who is playing, and each player's own page."""

from babel import Locale
from flask import Blueprint, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from games.data.players import take_along, take_rewards
from games.shared import catalogues
from games.shared.addresses import local_path
from games.shared.challenges import store as challenges
from games.shared.errors import Refused
from games.shared.language import _, name_in_itself
from games.shared.players import days, store
from games.shared.players.messages import picture_names, reserved_names
from games.shared.players.models import Player
from games.shared.players.names import NO_PICTURE, player_name
from games.shared.web.context import (
    current_player,
    db,
    known_player,
    nameless_player,
    switch_player,
)
from games.shared.web.offer import Belonging, Sticker
from games.shared.web.own_pages import as_mine, for_anyone, is_mine, next_guest, open_to_me
from games.shared.web.pages import show
from games.web.offers import offers

blueprint = Blueprint("players", __name__, url_prefix="/players")


@blueprint.get("")
@for_anyone("next")
def page(refusal: Refused | None = None) -> ResponseReturnValue:
    """With `next`, the last player has said that it is someone else's turn."""
    is_after_the_guest = "next" in request.args and not current_player()
    return show(
        "players/pick.html",
        status=422 if refusal else 200,
        refusal=refusal,
        namesake=refusal if isinstance(refusal, store.NameTaken) else None,
        players=store.everyone(db()),
        guest=nameless_player(),
        is_after_the_guest=is_after_the_guest,
        belongings=[] if is_after_the_guest else _guests_belongings(),
        pictures=picture_names(),
        locales=[Locale.parse(code) for code in catalogues.codes()],
        back=open_to_me(_where_from()),
    )


@blueprint.post("")
def pick() -> ResponseReturnValue:
    try:
        player, is_new = _picked()
    except Refused as refusal:
        return page(refusal)
    back, is_the_guest = _where_from(), request.form.get("guest") == "me"
    carries_on = is_the_guest and is_new and _is_the_guests(back)
    if is_the_guest and is_new:
        take_along(db(), nameless_player(), player, session.pop("language", "") or "")
        next_guest()
    elif is_the_guest:
        take_rewards(db(), nameless_player(), player)
    switch_player(player)
    return redirect(as_mine(back) if carries_on else back, 303)


@blueprint.post("/leave")
def leave() -> ResponseReturnValue:
    switch_player(None)
    return redirect(_where_from(), 303)


@blueprint.post("/language")
def choose_language() -> ResponseReturnValue:
    code = request.form.get("language", "")
    code = code if code in catalogues.codes() else ""
    if player := current_player():
        store.change_language(db(), player.id, code)
    else:
        session["language"] = code
    return redirect(_where_from(), 303)


@blueprint.get("/me")
def mine() -> ResponseReturnValue:
    player = known_player()
    if player and player.name:
        return redirect(url_for(".album", player_id=player.id))
    return _show_album(player)


@blueprint.get("/<int:player_id>")
@for_anyone("player_id")
def album(player_id: int) -> ResponseReturnValue:
    return _show_album(store.load(db(), player_id))


def _show_album(player: Player | None) -> ResponseReturnValue:
    player = player or Player(id=0, name="", emoji=NO_PICTURE)  # Has won nothing yet.
    sets: dict[str, list[Sticker]] = {}
    for sticker in (each for offer in offers for each in offer.stickers(player)):
        sets.setdefault(sticker.set, []).append(sticker)
    return show(
        "players/album.html",
        player=player,
        days_in_a_row=days.in_a_row(db(), player, days.today()),
        achievements=[each for offer in offers for each in offer.achievements(player)],
        won=sum(sticker.won for stickers in sets.values() for sticker in stickers),
        loose=sets.pop("", []),
        sets=sorted(sets.items(), key=lambda named: not any(each.won for each in named[1])),
    )


def _picked() -> tuple[Player, bool]:
    """Return the player, and whether they are new."""
    picture = request.form.get("emoji", "")
    if player_id := request.form.get("player", type=int):
        return store.load(db(), player_id), False
    if player_id := request.form.get("repaint", type=int):
        return store.change_picture(db(), player_id, picture), False
    name = player_name(request.form.get("name", ""), reserved_names())
    is_new = store.is_new(db(), name)
    return store.join(db(), name, picture), is_new


def _guests_belongings() -> list[Belonging]:
    found = []
    if guest := nameless_player():
        found += [each for offer in offers for each in offer.belongings(guest)]
        if challenges.has_left_any(db(), guest):
            found.append(Belonging("🎁", _("something that was left for someone else")))
    if code := session.get("language"):
        name = name_in_itself(Locale.parse(code))
        found.append(Belonging("🌍", _("the language %(name)s", name=name)))
    if not found and _is_the_guests(_where_from()):
        found.append(Belonging("🎲", _("the game that is open")))
    return found


def _is_the_guests(address: str) -> bool:
    return not current_player() and is_mine(address)


def _where_from() -> str:
    # The header is not swapped, so only the Referer knows which page its link was pressed on.
    path = local_path(request.form.get("back") or request.referrer or "/")
    return "/" if path.startswith("/players") else path
