"""What a worker does besides answering."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from games.data import second_folder, snapshots
from games.shared.database import Database
from games.shared.erasing import store as erasures
from games.shared.errors import Refused, Unavailable
from games.shared.family import store as family
from games.shared.language import _
from games.shared.messages import explain
from games.shared.players import days
from games.shared.settings import Settings

_BACKUP_CHECK_SECONDS = 600
_CODE_CHECK_SECONDS = 1

_log = logging.getLogger("parlour")


def watch_code(db: Database, reported: str, report: Callable[[str], None]) -> None:
    """The code may be changed by any worker of any server, so the database is asked."""
    while True:
        with suppress(Unavailable):
            if (code := family.code(db)) != reported:
                report(reported := code)
        time.sleep(_CODE_CHECK_SECONDS)


def look_after_data(db: Database, settings: Settings) -> None:
    """Finish any erasure, and make each day's backups. What fails is tried again."""
    backed_up = copied = None
    while True:
        erasures.try_to_wipe(db)
        today = days.today()
        if today != backed_up:
            if attempt(partial(snapshots.keep_daily, db, settings, today)):
                backed_up = today
            else:
                _log.error(_("Today’s backup was not made."))
        if today != copied and attempt(partial(second_folder.keep_daily, db, settings)):
            copied = today
        time.sleep(_BACKUP_CHECK_SECONDS)


def attempt(job: Callable[[], object]) -> bool:
    """No page is waiting to hear of trouble, so the terminal does."""
    try:
        job()
    except (Refused, Unavailable, OSError) as error:
        _log.error(explain(error))
        return False
    return True
