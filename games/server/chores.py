"""What a worker does besides answering."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from games.shared.database import Database, backup
from games.shared.errors import Refused, Unavailable
from games.shared.family import store as family
from games.shared.language import _
from games.shared.messages import explain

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


def back_up_daily(file: Path, folder: Path) -> None:
    done = None
    while True:
        today = datetime.now().astimezone().date()
        if today != done:
            if attempt(partial(backup.keep_daily, file, folder, today)):
                done = today
            else:
                _log.error(_("Today’s backup was not made."))
        time.sleep(_BACKUP_CHECK_SECONDS)


def attempt(job: Callable[[], object]) -> bool:
    """No page is waiting to hear of trouble, so the terminal does."""
    try:
        job()
    except (Refused, Unavailable, OSError) as error:
        _log.error(explain(error))
        return False
    return True
