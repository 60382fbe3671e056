# PyInstaller runs this for scripts/bundle.py, with Parlour installed from its wheel.
import os
import runpy
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from games.guess.starters.engine.words import word_codes
from games.shared.catalogues import codes
from games.shared.resources import MIGRATIONS
from games.web.launchers.launcher import OPENER, PICTURE

# Alembic reads the migrations as files. Naming them as modules too brings what they import.
migrations = [file.relative_to(MIGRATIONS).with_suffix("") for file in MIGRATIONS.rglob("*.py")]
found = Analysis(
    [str(Path(SPECPATH, "main.py"))],
    hiddenimports=[
        *collect_submodules("games"),
        *collect_submodules("apiflask"),
        *(".".join(["games._data.migrations", *file.parts]) for file in migrations),
    ],
    datas=[
        *collect_data_files("games"),
        *collect_data_files("games", include_py_files=True, includes=["_data/**/*.py"]),
        *collect_data_files("apiflask"),
        *collect_data_files("emoji"),
        *copy_metadata("parlour", recursive=True),
    ],
    excludes=["readline", "setuptools", "tkinter"],
    noarchive=True,  # The two programs then share one copy of the code.
)
# Babel has 10 MB of dates and plurals, for a thousand languages.
spoken = {"root", *(code.partition("_")[0] for code in (*codes(), *word_codes()))}
found.datas = [
    (name, *rest)
    for name, *rest in found.datas
    if not Path(name).match("locale-data/*.dat") or Path(name).stem.partition("_")[0] in spoken
]
icon = None if sys.platform == "linux" else str(PICTURE)
programs = [
    EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in [(OPENER, False), ("parlour", True)]
]
collected = COLLECT(*programs, found.binaries, found.datas, name="Parlour")

folder = Path(DISTPATH, "Parlour")
if sys.platform == "darwin":
    BUNDLE(
        collected,
        name="Parlour.app",
        icon=icon,
        bundle_identifier="games.parlour",
        version=version("parlour"),
        info_plist={
            "CFBundleExecutable": OPENER,
            "LSUIElement": True,
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": os.environ["MACOSX_DEPLOYMENT_TARGET"],
        },
    )
    shutil.rmtree(folder)
    folder.mkdir()
    Path(DISTPATH, "Parlour.app").rename(folder / "Parlour.app")
    (folder / "parlour").symlink_to("Parlour.app/Contents/MacOS/parlour")

copy_licences = runpy.run_path(str(Path(SPECPATH, "licences.py")))["copy_licences"]
copy_licences([source for _name, source, _kind in found.binaries], folder / "licences")
