"""Making the folders and files that hold a family's data, for their user's eyes only."""

import errno
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from games.shared.database.failures import FULL
from games.shared.errors import Unavailable


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Raise `Unavailable`, naming the cause, if the system refuses a write."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise Unavailable(FULL) from error
        raise Unavailable(f"Parlour cannot write to {path}: {error.strerror}.") from error


def make_private_folder(folder: Path) -> None:
    """A folder that already holds other files is someone else's to manage, and is left alone."""
    with writing_to(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not any(folder.iterdir()):
            folder.chmod(folder.stat().st_mode & stat.S_IRWXU)


def make_private_file(file: Path) -> None:
    with writing_to(file):
        if not file.exists():
            file.touch(mode=0o600)
