"""Starting Parlour with no terminal: at login, or from an icon.

Each system's entry runs one script in the data folder, which holds this Parlour's settings.
"""

import platform
import subprocess
import tempfile
import webbrowser
from contextlib import suppress
from pathlib import Path

from games.data.moving import move_in
from games.shared.errors import Refused, Unavailable
from games.shared.messages import explain
from games.shared.settings import Settings
from games.web.launchers import linux, macos, windows
from games.web.launchers.launcher import (
    BESIDE_THE_OPENER,
    Launcher,
    runner,
    script_of,
    write_script,
)

_SYSTEMS = {"Darwin": macos, "Windows": windows}


def at_login(settings: Settings) -> Launcher:
    launcher: Launcher = _SYSTEMS.get(platform.system(), linux).at_login(settings)
    return launcher


def icon() -> Launcher | None:
    launcher: Launcher | None = _SYSTEMS.get(platform.system(), linux).icon()
    return launcher


def open_app(settings: Settings) -> None:
    """A newer app may be in another folder, so the entries are pointed at this one."""
    try:
        move_in(settings)  # It would not once the script had made the data folder.
    except (Refused, Unavailable) as trouble:
        _tell(explain(trouble))
        return
    script = script_of(settings)
    had_script = script.exists()
    source = script.read_text("ascii") if had_script else ""
    if BESIDE_THE_OPENER not in source or ascii(str(settings.data_dir)) not in source:
        write_script(settings)
    for entry in (at_login(settings), icon()):
        if had_script and entry and entry.exists() and not entry.obstacle:
            with suppress(OSError, Unavailable):  # The games matter more.
                entry.write(entry.path, script)
    if platform.system() == "Darwin":
        macos.start(script)
    else:
        subprocess.Popen([runner(), script], start_new_session=True)


def _tell(message: str) -> None:
    """There is no console, and no log yet."""
    with tempfile.NamedTemporaryFile(
        "w", encoding="utf-8-sig", suffix=".txt", delete=False
    ) as note:
        note.write(message)
    webbrowser.open(Path(note.name).as_uri())
