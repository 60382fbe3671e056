"""What runs inside a worker process: the app, and the chores beside it."""

import gc
import logging
import multiprocessing
import os
import threading
import time
from datetime import datetime
from pathlib import Path

from flask import Flask

from games.shared.database import backup
from games.shared.errors import Unavailable
from games.shared.settings import Settings
from games.web import create_app

_BACKUP_CHECK_SECONDS = 600


def start(settings: Settings) -> Flask:
    app = create_app(settings)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if file := app.extensions["database"].file:
        threading.Thread(target=_back_up_daily, args=(file, settings), daemon=True).start()
    gc.freeze()  # What is loaded by now lives for ever; scanning it only delays requests.
    return app


def _end_with_parent() -> None:
    """A worker that outlived a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _back_up_daily(file: Path, settings: Settings) -> None:
    while True:
        try:
            backup.keep_daily(file, settings.backups_dir, datetime.now().astimezone().date())
        except (Unavailable, OSError) as error:
            logging.getLogger("parlour").error("Today's backup was not made. %s", error)
        time.sleep(_BACKUP_CHECK_SECONDS)
