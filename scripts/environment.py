"""Making `.venv` and running a module in it, with the standard library alone."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def run(module: str, arguments: list[str], extra: str = "") -> NoReturn:
    """Install Parlour with `extra` if that is needed, then become `python -m module`."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Parlour needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    _install(extra)
    # Without -P, a `games` or a `random.py` in the current folder would be imported instead.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process.
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


def _install(extra: str) -> None:
    # The stamp lets every start after the first work without the internet.
    recipe = [ROOT / "pyproject.toml", *sorted(ROOT.glob("requirements*.txt"))]
    wanted = hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, recipe)])).hexdigest()
    stamp = VENV / f"installed-{extra or 'parlour'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(
        "Installing what Parlour needs. This happens once, and needs the internet.", file=sys.stderr
    )
    pip = [str(PYTHON), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if not PYTHON.exists() or subprocess.run([*pip, "--version"], capture_output=True).returncode:
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    target = f".[{extra}]" if extra else "."
    # Standard output may be a tree on its way to a file.
    if subprocess.call([*pip, "install", "--editable", target], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Installing failed, for the reason above. Is this computer online?")
    stamp.write_text(wanted)
