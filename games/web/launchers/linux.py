"""Desktop entries, as freedesktop.org specifies them."""

import re
from functools import partial
from pathlib import Path

from platformdirs.unix import Unix

from games.shared.settings import Settings
from games.web.launchers.launcher import PICTURE, QUIETLY, Launcher, runner


def at_login(_settings: Settings) -> Launcher:
    path = Unix().user_config_path / "autostart" / "parlour.desktop"
    return Launcher(path, partial(_write_entry, options=(QUIETLY,)), _entry_runs)


def icon() -> Launcher:
    path = Unix().user_data_path / "applications" / "parlour.desktop"
    return Launcher(path, _write_entry, _entry_runs)


def _entry_runs(path: Path, script: Path) -> bool:
    return _value(_argument(str(script))).encode() in path.read_bytes()


def _write_entry(path: Path, script: Path, options: tuple[str, ...] = ()) -> None:
    command = " ".join(map(_argument, (runner(), str(script), *options)))
    fields = {
        "Type": "Application",
        "Name": "Parlour",
        "Exec": command,
        "Icon": str(PICTURE),
        "Terminal": "false",
        "Categories": "Game;",
    }
    lines = [f"{name}={_value(text)}\n" for name, text in fields.items()]
    path.write_text("".join(["[Desktop Entry]\n", *lines]), "utf-8")


def _argument(text: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", text).replace("%", "%%") + '"'


def _value(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")
