"""Shortcuts, which Windows is asked to write."""

import os
import struct
import subprocess
from functools import partial
from pathlib import Path
from uuid import UUID

from platformdirs import user_desktop_path

from games.shared.database.failures import CannotWrite
from games.shared.settings import Settings
from games.web.launchers.launcher import PICTURE, QUIETLY, Launcher, is_app, runner

_STARTUP = "Microsoft/Windows/Start Menu/Programs/Startup"
# The values come in variables, so that no folder's name can be read as code. WScript.Shell is the
# usual way, but loses a letter such as Ł. Shell.Application does not, but only edits a link.
_MAKE_SHORTCUT = (
    "$ErrorActionPreference = 'Stop'; "
    "$folder = (New-Object -ComObject Shell.Application).NameSpace($env:LINK_FOLDER); "
    "$link = $folder.ParseName($env:LINK_NAME).GetLink; "
    "$link.Path = $env:LINK_TARGET; $link.Arguments = $env:LINK_ARGUMENTS; "
    "$link.SetIconLocation($env:LINK_ICON, 0); $link.Save()"
)
# A link to nowhere, as [MS-SHLLINK] lays it out: its size and class, "Unicode", a normal window.
_BLANK_LINK = struct.pack(
    "<I16sI36xI16x", 76, UUID("00021401-0000-0000-c000-000000000046").bytes_le, 0x80, 1
)


def at_login(_settings: Settings) -> Launcher:
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    write = partial(_write_link, options=(QUIETLY,))
    return Launcher(roaming / _STARTUP / "Parlour.lnk", write, _link_runs)


def icon() -> Launcher:
    return Launcher(user_desktop_path() / "Parlour.lnk", _write_link, _link_runs)


def _link_runs(path: Path, script: Path) -> bool:
    return str(script).encode("utf-16-le") in path.read_bytes()


def _write_link(path: Path, script: Path, options: tuple[str, ...] = ()) -> None:
    from PIL import Image  # A start need not wait for it.

    with Image.open(PICTURE) as picture:
        picture.save(icon_file := script.with_name("parlour.ico"))
    draft = path.with_stem("Parlour (new)")  # The one that works stays until this one is whole.
    values = {
        "LINK_FOLDER": str(path.parent),
        "LINK_NAME": draft.name,
        "LINK_TARGET": runner() if is_app() else str(Path(runner()).with_name("pythonw.exe")),
        "LINK_ARGUMENTS": subprocess.list2cmdline([str(script), *options]),
        "LINK_ICON": str(icon_file),
    }
    try:
        draft.write_bytes(_BLANK_LINK)
        made = subprocess.run(
            ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_SHORTCUT],
            env={**os.environ, **values},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        if made.returncode:
            raise CannotWrite(path, made.stderr.strip().partition("\n")[0].rstrip("."))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
