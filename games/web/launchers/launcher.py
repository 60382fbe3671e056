"""What the three systems' entries share."""

import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from games.shared.database.failures import writing_to
from games.shared.database.files import make_private_file, make_private_folder
from games.shared.resources import STATIC
from games.shared.settings import Settings

PICTURE = STATIC / "icons" / "icon-512.png"
QUIETLY = "--no-browser"
OPENER = "Open Parlour"  # The app's program with no console. It runs the script, as Python would.
BESIDE_THE_OPENER = 'os.path.join(os.path.dirname(sys.executable), "parlour")'

ROOT = Path(__file__).parents[3]

_SCRIPT = '''\
"""Starts Parlour with no console. Parlour wrote this."""

import os
import subprocess
import sys
import webbrowser

with open({log!a}, "ab") as log:
    status = subprocess.call(
        [{command}, "serve", "--port", "{port}", *sys.argv[1:]],
        cwd={folder!a},
        env={{**os.environ, **{environment!a}}},
        stdin=subprocess.DEVNULL,
        stdout=log,
        stderr=log,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
if status > 0:  # Nothing else would say why.
    webbrowser.open({log_address!a})
sys.exit(status)
'''


@dataclass(frozen=True)
class Launcher:
    path: Path
    write: Callable[[Path, Path], None]  # Given `path` and the script that it is to run.
    runs: Callable[[Path, Path], bool]  # Whether the entry at `path` runs that script.
    obstacle: Path | None = None  # A folder that it would have to read, and could not.

    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110 (it never raises)

    def starts(self, settings: Settings) -> bool:
        """After the data or the program has moved, an entry still starts the old folder."""
        script = script_of(settings)
        folders = [settings.data_dir] if is_app() else [settings.data_dir, ROOT]
        try:
            source = script.read_text("ascii")
            return self.runs(self.path, script) and all(ascii(str(it)) in source for it in folders)
        except OSError:
            return False

    def add(self, settings: Settings) -> None:
        with writing_to(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.write(self.path, write_script(settings))

    def remove(self) -> None:
        with writing_to(self.path):
            if self.path.is_dir():
                shutil.rmtree(self.path)
            else:
                self.path.unlink(missing_ok=True)


def is_app() -> bool:
    """Whether this Parlour was made by `scripts/bundle.py`."""
    return hasattr(sys, "frozen")


def runner() -> str:
    """Return the program that runs the script."""
    program = Path(sys.executable)
    return str(program.with_stem(OPENER) if is_app() else program)


def script_of(settings: Settings) -> Path:
    return settings.data_dir / "start-parlour.py"


def write_script(settings: Settings) -> Path:
    """It is private, like its log: one may hold a database's password, and the other the code."""
    script, log = script_of(settings), settings.data_dir / "parlour.log"
    make_private_folder(settings.data_dir)
    for file in (script, log):
        make_private_file(file)
    source = _SCRIPT.format(
        log=str(log),
        log_address=log.as_uri(),
        # The app's script does not say where the app is, so it outlasts a move.
        command=BESIDE_THE_OPENER if is_app() else ", ".join(map(ascii, _parlour_command())),
        port=settings.port,
        folder=str(settings.data_dir if is_app() else ROOT),
        environment=settings.as_environment(),
    )
    script.write_text(source, "ascii")
    return script


def _parlour_command() -> list[str]:
    """In a checkout, `run.py` installs what a newer version needs."""
    if Path(sys.prefix) == ROOT / ".venv":
        return [sys.executable, str(ROOT / "scripts" / "run.py")]
    return [sys.executable, "-m", "games"]
