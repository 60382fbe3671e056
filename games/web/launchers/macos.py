"""A launch agent, and an application bundle round a shell script."""

import platform
import plistlib
import shlex
import subprocess
from pathlib import Path
from xml.sax.saxutils import escape

from games.shared.settings import Settings
from games.web.launchers import launchd
from games.web.launchers.launcher import PICTURE, QUIETLY, ROOT, Launcher, is_app, runner

_IDENTIFIER = "games.parlour"
# macOS asks before an application reads these, and refuses a launch agent without a word.
_GUARDED = ("Desktop", "Documents", "Downloads", "Library/Mobile Documents")


def at_login(settings: Settings) -> Launcher:
    path = Path.home() / "Library/LaunchAgents" / f"{_IDENTIFIER}.plist"
    return Launcher(path, _write_agent, _agent_runs, _obstacle(settings.data_dir))


def start(script: Path) -> None:
    """Start it for the app. Where launchd could not read it, the app stays open as its parent."""
    (subprocess.call if _obstacle(script.parent) else launchd.start)([runner(), str(script)])


def _obstacle(data_dir: Path) -> Path | None:
    guarded = [(Path.home() / folder).resolve() for folder in _GUARDED]
    # A download that has not been moved runs from a copy, which has gone by the next login.
    guarded += [folder for folder in ROOT.parents if folder.name == "AppTranslocation"]
    program = next((folder for folder in ROOT.parents if folder.suffix == ".app"), ROOT)
    needed = (program.resolve(), data_dir.resolve())
    return next((place for place in needed if any(map(place.is_relative_to, guarded))), None)


def icon() -> Launcher | None:
    """The app is its own icon, and must not be overwritten or removed as if it were this one."""
    path = Path.home() / "Applications" / "Parlour.app"
    has_app = is_app() or (path / "Contents" / "Frameworks").exists()
    return None if has_app else Launcher(path, _write_application, _application_runs)


def _agent_runs(path: Path, script: Path) -> bool:
    return f">{escape(str(script))}<".encode() in path.read_bytes()


def _application_runs(path: Path, script: Path) -> bool:
    return shlex.quote(str(script)).encode() in (path / "Contents/MacOS/Parlour").read_bytes()


def _write_agent(path: Path, script: Path) -> None:
    agent = {
        "Label": _IDENTIFIER,
        "ProgramArguments": [runner(), str(script), QUIETLY],
        "RunAtLoad": True,
        "ProcessType": "Interactive",  # Otherwise macOS slows it down as a background job.
    }
    path.write_bytes(plistlib.dumps(agent))


def _write_application(path: Path, script: Path) -> None:
    from PIL import Image  # A start need not wait for it.

    contents = path / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    about = {
        "CFBundleName": "Parlour",
        "CFBundleIdentifier": _IDENTIFIER,
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "Parlour",
        "CFBundleIconFile": "Parlour.icns",
        "LSUIElement": True,
        "LSArchitecturePriority": [platform.machine()],  # Or a script is taken to need Rosetta.
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    with Image.open(PICTURE) as picture:
        picture.save(contents / "Resources" / "Parlour.icns")
    # It returns at once if it can, since macOS would not run one that is still open again.
    by_launchd = [] if _obstacle(script.parent) else [runner(), "-I", launchd.__file__]
    command = shlex.join([*by_launchd, runner(), str(script)])
    program = contents / "MacOS" / "Parlour"
    program.write_text(f"#!/bin/sh\nexec {command}\n", "utf-8")
    program.chmod(0o755)
