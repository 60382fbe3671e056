"""Build an app for this system that needs no Python: dist/Parlour/, and the same packed."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from environment import PYTHON, ROOT, VENV, require_new_enough_python

PYINSTALLER = "pyinstaller>=6.22,<7"
MOST_BYTES = 80_000_000
OLDEST_MACOS = "11.0"
# Otherwise PyInstaller only warns that signing failed, and macOS calls the app damaged.
STRICT = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}


def build(into: Path) -> Path:
    """Parlour is installed afresh, so that no library of the tests finds its way in."""
    with tempfile.TemporaryDirectory() as scratch:
        venv.create(environment := Path(scratch, "venv"), symlinks=os.name != "nt", with_pip=True)
        python = environment / PYTHON.relative_to(VENV)

        def run(*step: str | Path) -> None:
            settings = {**os.environ, **STRICT, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
            if subprocess.call([python, "-I", "-m", *step], cwd=scratch, env=settings):
                sys.exit("Building failed, for the reason above.")

        pip = ["pip", "--quiet", "--disable-pip-version-check"]
        if platform.system() == "Darwin":  # Left to itself, pip takes a NumPy that needs macOS 14.
            oldest = f"macosx_{OLDEST_MACOS.replace('.', '_')}_{platform.machine()}"
            wanted = ["--only-binary=:all:", "--platform", oldest, "-r", f"{ROOT}/requirements.txt"]
            run(*pip, "download", *wanted)
        wheels = Path(scratch).glob("*.whl")
        run(*pip, "install", "--no-compile", "--prefer-binary", *wheels, ROOT, PYINSTALLER)
        run("PyInstaller", "--log-level=WARN", ROOT / "scripts/app/parlour.spec")
        shutil.rmtree(app := into / "Parlour", ignore_errors=True)
        into.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(Path(scratch, "dist/Parlour"), app))


def pack(app: Path) -> Path:
    """A zip would lose the links that the app has on Linux and macOS."""
    system = {"Darwin": "macOS"}.get(platform.system(), platform.system())
    name = app.with_name(f"Parlour-{system}-{platform.machine().lower()}")
    format = "zip" if os.name == "nt" else "gztar"
    return Path(shutil.make_archive(str(name), format, app.parent, app.name))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="FOLDER")
    folder = parser.parse_args().into.resolve()
    require_new_enough_python()
    print("Building the app. This takes a few minutes, and needs the internet.", file=sys.stderr)
    packed = pack(build(folder))
    print(f"{packed}: {packed.stat().st_size / 1e6:.1f} MB")
    if packed.stat().st_size > MOST_BYTES:
        sys.exit(f"That is more than {MOST_BYTES // 10**6} MB.")
