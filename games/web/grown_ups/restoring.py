"""Going back to a backup, from the list or from a file, while Parlour runs."""

from functools import partial
from pathlib import Path

from flask import Blueprint, Response, current_app, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from games.data import erased_backups, restoring
from games.data.replacing import DatabaseInUse, UnusableBackup, checked_copy
from games.shared import catalogues, language
from games.shared.database import Database, backup
from games.shared.database.failures import writing_to
from games.shared.errors import Refused, Unavailable
from games.shared.language import _, listed, ngettext
from games.shared.messages import explain, quoted
from games.shared.players import store as players
from games.shared.settings import Settings
from games.shared.web import grown_ups, sessions
from games.shared.web.context import db, settings
from games.shared.web.pages import show
from games.shared.web.security import accepts_upload
from games.web.grown_ups import backups, saved_backups
from games.web.grown_ups.own_server import require_own_server, restart
from games.web.offers import offers

MAX_BACKUP_BYTES = 1_000_000_000
_NAMES_SHOWN = 8

blueprint = Blueprint("restoring", __name__, url_prefix="/backups")


@blueprint.post("/upload")
@accepts_upload(MAX_BACKUP_BYTES)
def upload() -> ResponseReturnValue:
    """The file waits among the backups to be agreed to, until the next one takes its place."""
    folder, sent = settings().data_dir, request.files.get("file")
    if not sent:
        return backups.page(_("Choose a backup file first."))
    with writing_to(folder), backup.scratch_in(folder) as scratch:
        sent.save(arrived := Path(scratch, "arrived.db"))
        try:
            with checked_copy(arrived, Path(scratch)) as upgraded:
                earlier = list(settings().backups_dir.glob(f"{backup.UPLOADED}-*.db"))
                kept = backup.unused_name(settings().backups_dir, backup.UPLOADED)
                assert upgraded.file
                backup.copy(upgraded.file, kept)
        except UnusableBackup as refusal:
            refusal.file = Path(quoted(sent.filename or ""))
            return backups.page(explain(refusal))
        for file in earlier:
            file.unlink(missing_ok=True)
    return redirect(url_for(".ask", name=kept.name), 303)


@blueprint.get("/saved/<name>")
def ask(name: str) -> ResponseReturnValue:
    saved, present = saved_backups.called(name), restoring.keys_of(db())
    with checked_copy(saved.file, settings().data_dir) as copy:
        held, keys = _holdings(copy), restoring.keys_after(present, restoring.keys_of(copy))
    return show(
        "grown_ups/restore.html",
        backup=saved,
        held=held,
        held_now=_holdings(db()),
        holds_erased=saved.file in erased_backups.older(db(), settings()),
        brings_code=keys.code != present.code,
        brings_pin=keys.pin_hash != present.pin_hash,
    )


@blueprint.post("/saved/<name>")
def restore(name: str) -> ResponseReturnValue:
    file = saved_backups.called(name).file
    require_own_server()
    with checked_copy(file, settings().data_dir) as copy:
        keys = restoring.keys_after(restoring.keys_of(db()), restoring.keys_of(copy))
    with writing_to(settings().data_dir):
        _outcome_file(settings()).unlink(missing_ok=True)
    done, reader = url_for(".outcome"), language.current.get().tag
    receipt = (g.receipt, done) if "receipt" in g else None
    restart(meanwhile=partial(_restore_and_note, file, settings(), receipt, reader))
    return _staying_in(current_app.make_response(redirect(done, 303)), keys)


@blueprint.get("/restored")
def outcome() -> ResponseReturnValue:
    note = _outcome_file(settings())
    trouble = note.read_text("utf-8") if note.exists() else None
    return show("grown_ups/restored.html", is_done=trouble == "", problem=trouble)


def _outcome_file(settings: Settings) -> Path:
    """A restore runs between one set of workers and the next. Any trouble is written here."""
    return settings.data_dir / "restore-outcome"


def _holdings(database: Database) -> list[str]:
    names = [player.name for player in players.everyone(database)]
    if 0 < len(names) <= _NAMES_SHOWN:
        who = ngettext(
            "%(num)s player: %(names)s",
            "%(num)s players: %(names)s",
            len(names),
            names=listed(names),
        )
    else:
        who = ngettext("%(num)s player", "%(num)s players", len(names))
    return [who, *(line for offer in offers for line in offer.holdings(database))]


def _restore_and_note(
    file: Path, settings: Settings, receipt: tuple[str, str] | None, reader: str
) -> None:
    try:
        restoring.restore(file, settings, receipt)
    except (Refused, Unavailable) as trouble:
        with language.speaking(catalogues.best([reader])):
            _outcome_file(settings).write_text(_why_not_restored(trouble), "utf-8")
    else:
        _outcome_file(settings).touch()
        if file.name.startswith(backup.UPLOADED):  # Or the next upload would take its place.
            file.rename(backup.unused_name(file.parent, "parlour"))


def _why_not_restored(trouble: Refused | Unavailable) -> str:
    if isinstance(trouble, DatabaseInUse):
        return _("Another program has Parlour’s database open. Close it, then try again.")
    return explain(trouble)


def _staying_in(response: Response, keys: restoring.Keys) -> Response:
    """The browser gets a cookie for the restored Parlour, and keeps its own in case that fails."""
    if keys.secret != current_app.secret_key:
        values = {"code": keys.code, **grown_ups.unlocked(keys.pin_hash)}
        sessions.set_cookie_for(
            keys.secret, {"language": session.get("language", ""), **values}, response
        )
    return response
