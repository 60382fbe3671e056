"""Making backups, downloading them and keeping them in a second folder."""

import shutil
import tempfile
from pathlib import Path

from flask import Blueprint, flash, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue

from games.data import erased_backups, second_folder, snapshots
from games.shared.database import backup
from games.shared.database.failures import writing_to
from games.shared.errors import Refused, Unavailable
from games.shared.language import _, ago
from games.shared.messages import explain
from games.shared.players import days
from games.shared.web.context import db, settings
from games.shared.web.offer import Job
from games.shared.web.pages import show
from games.web.grown_ups import saved_backups
from games.web.grown_ups.saved_backups import SavedBackup

blueprint = Blueprint("backups", __name__, url_prefix="/backups")


def job() -> Job:
    if is_wrong := second_folder.is_behind(settings()):
        status = _("The copy to the second folder failed")
    elif last := _last_made():
        status = _("The last was made %(when)s", when=ago(last.made_at))
    elif _is_made_elsewhere():
        status = _("Today’s was made by another server")
    else:
        status, is_wrong = _("None has been made yet"), True
    return Job("💾", _("Backups"), status, url_for("grown_ups.backups.page"), is_wrong)


@blueprint.get("")
def page(problem: str = "") -> ResponseReturnValue:
    folder = second_folder.chosen(settings())
    return show(
        "grown_ups/backups.html",
        status=422 if problem else 200,
        problem=problem,
        last=_last_made(),
        is_made_elsewhere=_is_made_elsewhere(),
        backups=saved_backups.newest_first(),
        hold_erased=bool(erased_backups.older(db(), settings())),
        folder=folder,
        is_missing=folder and not second_folder.is_there(folder),
        is_behind=second_folder.is_behind(settings()),
    )


@blueprint.get("/download")
def download() -> ResponseReturnValue:
    """Windows cannot delete a file that is being sent, unless it was opened as a temporary one."""
    with (
        snapshots.as_file(db(), settings()) as live,
        writing_to(live.parent),
        tempfile.TemporaryDirectory(dir=live.parent, prefix=backup.UNFINISHED) as scratch,
    ):
        copy = backup.unused_name(Path(scratch), "parlour")
        backup.copy(live, copy)
        sent = tempfile.TemporaryFile(dir=settings().data_dir)  # noqa: SIM115 (the answer closes it)
        with copy.open("rb") as source:
            shutil.copyfileobj(source, sent)
    size = sent.tell()
    sent.seek(0)
    response = send_file(sent, "application/vnd.sqlite3", True, copy.name)
    response.content_length = size
    return response


@blueprint.post("/second-folder")
def choose_folder() -> ResponseReturnValue:
    try:
        second_folder.choose(db(), settings(), request.form.get("folder", ""))
    except (Refused, Unavailable) as trouble:
        return page(explain(trouble))
    flash(_("Today’s backup is in the second folder."))
    return redirect(url_for(".page"), 303)


@blueprint.post("/second-folder/forget")
def forget_folder() -> ResponseReturnValue:
    second_folder.forget(settings())
    flash(_("No more copies will go to the second folder. Those already there are yours to keep."))
    return redirect(url_for(".page"), 303)


def _is_made_elsewhere() -> bool:
    today = days.today()
    is_here = backup.daily_name(settings().backups_dir, today).exists()
    return not is_here and snapshots.last_daily(db()) == today


def _last_made() -> SavedBackup | None:
    newest = backup.newest(settings().backups_dir)
    return next((each for each in saved_backups.newest_first() if each.file == newest), None)
