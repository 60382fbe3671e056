"""Renaming, merging and removing players."""

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.data import players
from games.shared.errors import Refused
from games.shared.language import _, ngettext
from games.shared.messages import explain
from games.shared.players import store
from games.shared.players.messages import reserved_names
from games.shared.players.names import player_name
from games.shared.web.context import db, settings
from games.shared.web.grown_ups import require_pin, show_erased
from games.shared.web.offer import Job
from games.shared.web.pages import show
from games.web.offers import offers

blueprint = Blueprint("players", __name__, url_prefix="/players")


def job() -> Job:
    count = len(store.everyone(db()))
    status = ngettext("%(num)s name", "%(num)s names", count)
    return Job("🙂", _("Players"), status, url_for("grown_ups.players.page"))


@blueprint.get("")
def page() -> ResponseReturnValue:
    return show("grown_ups/players.html", players=store.everyone(db()))


@blueprint.get("/<int:player_id>")
def one(player_id: int, refusal: Refused | None = None) -> ResponseReturnValue:
    return show(
        "grown_ups/player.html",
        status=422 if refusal else 200,
        problem=refusal and explain(refusal),
        namesake=refusal if isinstance(refusal, store.NameTaken) else None,
        player=store.load(db(), player_id),
        others=[each for each in store.everyone(db()) if each.id != player_id],
    )


@blueprint.post("/<int:player_id>/name")
def rename(player_id: int) -> ResponseReturnValue:
    if "erase" in request.form:
        require_pin()
    try:
        name = player_name(request.form.get("name", ""), reserved_names())
        change = players.rename_and_erase if "erase" in request.form else store.rename
        change(db(), player_id, name)
    except Refused as refusal:
        return one(player_id, refusal)
    return _done(_("The name has been changed to %(name)s.", name=name))


@blueprint.get("/<int:player_id>/merge")
def ask_to_merge(player_id: int) -> ResponseReturnValue:
    lost, kept = store.load(db(), player_id), store.load(db(), request.args.get("into", 0, int))
    return show("grown_ups/merge.html", lost=lost, kept=kept)


@blueprint.post("/<int:player_id>/merge")
def merge(player_id: int) -> ResponseReturnValue:
    require_pin()
    kept = players.merge(
        db(), player_id, request.form.get("into", 0, int), erase="erase" in request.form
    )
    return _done(_("The two players are one, called %(name)s.", name=kept.name))


@blueprint.get("/<int:player_id>/remove")
def ask_to_remove(player_id: int) -> ResponseReturnValue:
    player = store.load(db(), player_id)
    return show(
        "grown_ups/remove.html",
        player=player,
        achievements=[each for offer in offers for each in offer.achievements(player)],
        stickers=sum(sticker.won for offer in offers for sticker in offer.stickers(player)),
    )


@blueprint.post("/<int:player_id>/remove")
def remove(player_id: int) -> ResponseReturnValue:
    require_pin()
    players.remove(db(), player_id)
    return _erased()


def _erased() -> ResponseReturnValue:
    players.discard_copies(settings().data_dir)
    return show_erased(url_for(".page"))


def _done(message: str) -> ResponseReturnValue:
    if "erase" in request.form:
        return _erased()
    flash(message)
    return redirect(url_for(".page"), 303)


@explain.register
def _name_unchanged(_refusal: players.NameUnchanged) -> str:
    return _("To erase this name, type a different one in its place.")
