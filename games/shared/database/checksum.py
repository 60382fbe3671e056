"""A backup's checksum, kept in the two fields of SQLite's header that are for a program's use.

SQLite itself checks only a file's structure, so a changed letter or number would pass.
"""

import zlib
from functools import partial
from pathlib import Path

from games.shared.database.failures import Damaged

_HEADER = 100
_LOG_MODE, _USER_VERSION, _APPLICATION_ID = slice(18, 20), slice(60, 64), slice(68, 72)
_OURS, _WRITE_AHEAD = b"Parl", b"\x02\x02"


def add(file: Path) -> None:
    with file.open("rb+") as opened:
        header = bytearray(opened.read(_HEADER))
        header[_APPLICATION_ID] = _OURS
        header[_USER_VERSION] = _checksum(header, file)
        opened.seek(0)
        opened.write(header)


def check(file: Path) -> None:
    """Backups up to 3.0 have none. One with a log has been used as the database since."""
    with file.open("rb") as opened:
        header = bytearray(opened.read(_HEADER))
    has_one = header[_APPLICATION_ID] == _OURS and header[_LOG_MODE] != _WRITE_AHEAD
    if has_one and header[_USER_VERSION] != _checksum(header, file):
        raise Damaged


def _checksum(header: bytearray, file: Path) -> bytes:
    checksum = zlib.crc32(header[: _USER_VERSION.start] + header[_USER_VERSION.stop :])
    with file.open("rb") as opened:
        opened.seek(_HEADER)
        for part in iter(partial(opened.read, 1 << 20), b""):
            checksum = zlib.crc32(part, checksum)
    return checksum.to_bytes(4)
