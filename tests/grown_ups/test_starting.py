"""Each system's entry is written under a temporary home, and its command is run on Linux."""

import json
import os
import platform
import plistlib
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from games.shared.settings import Settings
from games.web.launchers import launcher, macos, open_app
from tests.support.family import Family
from tests.support.pages import Browser
from tests.support.screens import installed
from tests.support.server import free_port, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the home is not faked")

# Stands in for PowerShell, and saves what it was given in place of the shortcut.
POWERSHELL = """
import json, os
link = {name[5:]: value for name, value in os.environ.items() if name.startswith("LINK_")}
path = os.path.join(link["FOLDER"], link["NAME"])
assert os.path.getsize(path) == 76 + 4  # A header, and the end.
if os.environ.get("POWERSHELL_FAILS"):
    exit("Blocked")
json.dump(link, open(path, "w", encoding="utf-16-le"), ensure_ascii=False)
"""
# Stands in for launchctl, and runs a job as soon as it is given one.
LAUNCHCTL = """
import os, plistlib, subprocess, sys
if sys.argv[1] == "bootstrap":
    job = plistlib.load(open(sys.argv[3], "rb"))
    assert sys.argv[2] == f"gui/{os.getuid()}" and job["RunAtLoad"]
    open(sys.argv[0] + ".ran", "w")
    subprocess.Popen(job["ProgramArguments"])
"""
# Stands in for Parlour, and saves how it was started.
REPORT = """
import json, os, sys
json.dump([os.environ["PARLOUR_DATA_DIR"], *sys.argv[2:]], open(sys.argv[1] + ".new", "w"))
os.rename(sys.argv[1] + ".new", sys.argv[1])
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    (home / "Desktop").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(home))
    for name in ("APPDATA", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DESKTOP_DIR"):
        monkeypatch.delenv(name, raising=False)
    for name, source in ("powershell", POWERSHELL), ("launchctl", LAUNCHCTL):
        (tmp_path / name).write_text(f"#!{sys.executable}\n{source}")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return home


@pytest.fixture
def awkward(house, tmp_path):
    folder = house.settings.data_dir.rename(tmp_path / "Łucja’s 100% $games & `more`")
    family = Family(Settings(folder, port=free_port()))
    yield family
    family.close()


def desktop_entry(path):
    assert "\nTerminal=false\n" in path.read_text()
    return [installed("gio"), "launch", path]


def launch_agent(path):
    agent = plistlib.loads(path.read_bytes())
    assert (agent["RunAtLoad"], agent["Label"]) == (True, path.stem)
    return agent["ProgramArguments"]


def application(path):
    about = plistlib.loads((path / "Contents/Info.plist").read_bytes())
    assert about["LSArchitecturePriority"] == [platform.machine()]
    with Image.open(path / "Contents/Resources" / about["CFBundleIconFile"]) as icon:
        assert icon.format == "ICNS"
    return [path / "Contents/MacOS" / about["CFBundleExecutable"]]


def shortcut(path):
    link = json.loads(path.read_text("utf-16-le"))
    assert Path(link["TARGET"]).name == "pythonw.exe"
    with Image.open(link["ICON"]) as icon:
        assert icon.format == "ICO"
    return [sys.executable, *shlex.split(link["ARGUMENTS"])]


LOGIN = ("Start when I log in", "Do not start when I log in", ["--no-browser"])
ICON = ("Make an icon", "Remove the icon", [])
STARTUP = "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup"


@pytest.mark.parametrize(
    ("system", "way", "place", "command_in"),
    [
        ("Linux", LOGIN, ".config/autostart/parlour.desktop", desktop_entry),
        ("Linux", ICON, ".local/share/applications/parlour.desktop", desktop_entry),
        ("Darwin", LOGIN, "Library/LaunchAgents/games.parlour.plist", launch_agent),
        ("Darwin", ICON, "Applications/Parlour.app", application),
        ("Windows", LOGIN, f"{STARTUP}/Parlour.lnk", shortcut),
        ("Windows", ICON, "Desktop/Parlour.lnk", shortcut),
    ],
)
def test_an_entry_starts_this_parlour_and_can_be_undone(
    awkward, home, tmp_path, monkeypatch, system, way, place, command_in
):
    (add, undo, options), report = way, tmp_path / "report"
    tab = awkward.browser().open("/grown-ups")
    monkeypatch.setattr(platform, "system", lambda: system)
    stand_in = [sys.executable, "-c", REPORT, str(report)]
    monkeypatch.setattr(launcher, "_parlour_command", lambda: stand_in)
    tab.click("Start and stop").click(add)

    subprocess.run(command_in(home / place), check=True, timeout=60)

    wait_until(report.exists)
    folder, port = str(awkward.settings.data_dir), str(awkward.settings.port)
    assert json.loads(report.read_text()) == [folder, "serve", "--port", port, *options]
    assert (tmp_path / "launchctl.ran").exists() == (command_in is application)
    assert "another folder" not in tab.text()

    awkward.close()
    moved = Family(Settings(shutil.copytree(folder, tmp_path / "moved")))
    with closing(moved):
        there = moved.browser().open("/grown-ups/starting")
        assert "another folder" in there.text(".notice")
        assert "another folder" not in there.click("this one").text()
    tab.click(undo).control(add)
    assert not [file for file in home.rglob("*") if file.is_file()]


def test_the_script_serves_the_same_data_and_keeps_its_log_private(awkward, home):
    awkward.browser().become("Mum").open("/grown-ups/starting").click("Start when I log in")
    script, log = (awkward.settings.data_dir / name for name in ("start-parlour.py", "parlour.log"))

    with subprocess.Popen([sys.executable, script, "--no-browser"], cwd=home) as started:
        wait_until(lambda: started.poll() is not None or "is running" in log.read_text("utf-8"))
        assert started.poll() is None, log.read_text("utf-8")
        tab = Browser(f"http://127.0.0.1:{awkward.settings.port}")
        players = tab.open("/players").text()
        tab.open("/grown-ups/starting").click("Stop Parlour")

    assert ("Mum" in players, started.returncode) == (True, 0)
    assert {file.stat().st_mode & 0o777 for file in (script, log)} == {0o600}


def test_a_shortcut_that_works_outlasts_a_failure_to_write_it_again(house, home, monkeypatch):
    tab = house.browser().open("/grown-ups/starting")
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    tab.click("Make an icon")
    before = {file: file.read_bytes() for file in (home / "Desktop").iterdir()}
    monkeypatch.setenv("POWERSHELL_FAILS", "yes")
    assert "Blocked" in tab.post("/grown-ups/starting", {"way": "icon", "wanted": "yes"}).text()
    assert {file: file.read_bytes() for file in (home / "Desktop").iterdir()} == before


@pytest.mark.parametrize("system", ["Windows", "Darwin"])
def test_the_app_brings_the_old_data_before_it_starts(house, home, tmp_path, monkeypatch, system):
    report = tmp_path / "report"
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(
        launcher, "_parlour_command", lambda: [sys.executable, "-c", REPORT, str(report)]
    )
    settings = Settings(home / "Saved Games/Parlour", former_data_dirs=(house.settings.data_dir,))
    open_app(settings)
    wait_until(report.exists)
    assert settings.default_database.exists()
    assert (tmp_path / "launchctl.ran").exists() == (system == "Darwin")


def test_a_place_that_cannot_be_written_gives_a_sentence(house, home):
    (home / ".config").touch()
    tab = house.browser().open("/grown-ups/starting").click("Start when I log in")
    assert "Parlour cannot write to" in tab.text(".problem")


@pytest.mark.parametrize(
    "place", ["Downloads/parlour", "Documents/a/b", "../AppTranslocation/1F/d/Parlour.app/Contents"]
)
def test_a_mac_says_why_it_cannot_start_at_login_from_some_folders(house, home, monkeypatch, place):
    tab = house.browser().open("/grown-ups/starting")
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(macos, "ROOT", (home / place).resolve())
    assert "Move this to Applications" in tab.click("Start when I log in").text(".notice")
    assert tab.text("button[disabled]") == "Start when I log in"
    assert not list(home.rglob("*.plist"))


def test_the_mac_app_is_never_taken_for_an_icon_and_removed(house, home, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    (libraries := home / "Applications/Parlour.app/Contents/Frameworks").mkdir(parents=True)
    tab = house.browser().post("/grown-ups/starting", {"way": "icon", "wanted": "no"})
    assert (tab.status, "icon" in tab.text(), libraries.exists()) == (200, False, True)


def test_a_start_that_fails_opens_its_log(house, home, tmp_path, monkeypatch):
    monkeypatch.setattr(launcher, "_parlour_command", lambda: [sys.executable, "-c", "exit('No!')"])
    house.browser().open("/grown-ups/starting").click("Make an icon")
    script, log = (house.settings.data_dir / name for name in ("start-parlour.py", "parlour.log"))
    monkeypatch.setenv("BROWSER", "echo")
    started = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (started.stdout.strip(), log.read_text()) == (log.as_uri(), "No!\n")
