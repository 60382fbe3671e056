"""Hands a command to launchd, since macOS may end what an application leaves running.

The icon runs this file by itself, so it imports nothing of Parlour's.
"""

import os
import plistlib
import subprocess
import sys
import tempfile
from pathlib import Path


def start(command: list[str]) -> None:
    """If launchd will not have it, run it here, and so keep the application open."""
    if sys.platform == "win32":
        raise NotImplementedError
    label, domain = f"games.parlour.{os.getpid()}", f"gui/{os.getuid()}"
    job = {
        "Label": label,  # A new one each time, since a job that is running cannot start again.
        "ProgramArguments": command,
        "RunAtLoad": True,
        "LaunchOnlyOnce": True,
        "AbandonProcessGroup": True,  # The browser that it opens outlasts it.
        "ProcessType": "Interactive",
    }
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, f"{label}.plist")).write_bytes(plistlib.dumps(job))
        is_refused = subprocess.call(["launchctl", "bootstrap", domain, file])
    # A new job does not always start by itself. A kick does nothing to one that has.
    subprocess.call(command if is_refused else ["launchctl", "kickstart", f"{domain}/{label}"])


if __name__ == "__main__":
    start(sys.argv[1:])
