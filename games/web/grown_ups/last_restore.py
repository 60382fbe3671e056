"""How the last restore went. It runs between one set of workers and the next, so a file says."""

import json
from pathlib import Path
from typing import NamedTuple

from games.shared.database.failures import writing_to
from games.shared.settings import Settings


class RestoreOutcome(NamedTuple):
    form_id: str  # In place of a receipt, which would be in the database that was replaced.
    trouble: str = ""


def note(settings: Settings, outcome: RestoreOutcome) -> None:
    _file(settings).write_text(json.dumps(outcome), "ascii")


def read(settings: Settings) -> RestoreOutcome | None:
    """None after one that was interrupted."""
    try:
        return RestoreOutcome(*json.loads(_file(settings).read_bytes()))
    except (FileNotFoundError, ValueError):
        return None


def forget(settings: Settings) -> None:
    with writing_to(settings.data_dir):
        _file(settings).unlink(missing_ok=True)


def _file(settings: Settings) -> Path:
    return settings.data_dir / "last-restore"
