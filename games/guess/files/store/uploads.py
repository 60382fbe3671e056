"""Files that wait in the data folder, where any worker finds them, until someone keeps them."""

import json
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from games.shared.database.failures import writing_to
from games.shared.database.files import make_private_file, make_private_folder
from games.shared.errors import NotFound

KEPT_SECONDS = 24 * 60 * 60
MOST_FILES = 500  # A class may each be sorting photos.
MOST_BYTES = 500_000_000

_TOKEN = re.compile("[0-9a-f]{32}")


class UploadGone(NotFound):
    """It has been loaded or given up, or has waited too long."""


class Upload(NamedTuple):
    data: bytes | dict[str, str]  # A workbook is opened once, and waits as its sheets.
    filename: str
    typed_name: str = ""


class Uploads:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "uploads"

    def keep(self, upload: Upload) -> str:
        """Return the secret that finds it again."""
        token = secrets.token_hex(16)
        path = self.folder / token
        make_private_folder(self.folder)
        make_private_file(path)
        with writing_to(path), path.open("wb") as file:
            data, *names = upload
            file.write(json.dumps([*names, isinstance(data, dict) and data]).encode() + b"\n")
            file.write(b"" if isinstance(data, dict) else data)
        self.tidy()
        return token

    def find(self, token: str) -> Upload:
        self.tidy()
        if _TOKEN.fullmatch(token):
            with suppress(FileNotFoundError, ValueError), (self.folder / token).open("rb") as file:
                filename, typed_name, sheets = json.loads(file.readline())
                return Upload(sheets or file.read(), filename, typed_name)
        raise UploadGone

    def discard(self, token: str) -> None:
        if _TOKEN.fullmatch(token):
            with suppress(OSError):  # Windows refuses while another worker reads it.
                (self.folder / token).unlink()

    def discard_all(self) -> None:
        """Any of them may hold what is being erased, in any encoding."""
        for path in self.folder.glob("*"):
            self.discard(path.name)

    def tidy(self) -> None:
        """Discard those that are too old, and the oldest of too many."""
        waiting = []
        for path in self.folder.glob("*"):
            with suppress(FileNotFoundError):
                waiting.append((path.stat().st_mtime, path.stat().st_size, path.name))
        total = 0
        for count, (kept_at, size, token) in enumerate(sorted(waiting, reverse=True), 1):
            total += size
            if count > MOST_FILES or total > MOST_BYTES or kept_at < time.time() - KEPT_SECONDS:
                self.discard(token)
