"""The app as a parent gets it: unpacked far from where it was built, with no Python to be found.

It is one story, so that it is built once. `PARLOUR_TEST_DIST` names a build to try instead.
"""

import os
import plistlib
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import psutil
import pytest

from tests.support.grown_ups import set_pin, unlocked
from tests.support.guess import GuessPlayer
from tests.support.knight import Visitor
from tests.support.oxo import Player
from tests.support.pages import Browser
from tests.support.screens import installed
from tests.support.server import ROOT, Server, wait_until

pytestmark = pytest.mark.install

WORKBOOK = ROOT / "tests/guess/files/pets.xls"
FIRST_RELEASE = ROOT / "tests/released/1.0/parlour.db"
PHOTO = ROOT / "static/icons/icon-512.png"


@pytest.fixture
def packed(tmp_path):
    folder = os.environ.get("PARLOUR_TEST_DIST")
    if not folder:
        folder = tmp_path / "dist"
        subprocess.run([sys.executable, ROOT / "scripts/bundle.py", "--into", folder], check=True)
        shutil.rmtree(folder / "Parlour")
    [archive] = Path(folder).glob("Parlour-*")
    return archive


@pytest.fixture
def home(tmp_path):
    """Whatever still runs from it afterwards is ended."""
    (home := tmp_path / "Łucja’s home").mkdir()
    yield home
    for process in running_from(home):
        process.kill()


def running_from(folder):
    psutil.process_iter.cache_clear()  # Or one that has ended would still name its program.
    every = psutil.process_iter(["exe"])
    return [each for each in every if Path(each.info["exe"] or "").is_relative_to(folder)]


def unpack(packed, folder):
    shutil.unpack_archive(packed, folder)
    return folder / "Parlour" / ("parlour.exe" if os.name == "nt" else "parlour")


def test_the_app_does_everything_and_a_newer_one_takes_over(packed, home):
    assert packed.stat().st_size <= 80_000_000
    program = unpack(packed, home / "first")
    (browser := home / "browser").write_text('#!/bin/sh\necho "$1 [$LD_LIBRARY_PATH]" >"$0.saw"\n')
    browser.chmod(0o755)
    helper = {"win32": "powershell", "darwin": "launchctl"}.get(sys.platform)
    without_python = {
        **dict.fromkeys(("PYTHONPATH", "PARLOUR_DATABASE_URL", "LD_LIBRARY_PATH"), ""),
        **dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "XDG_DATA_HOME"), str(home)),
        "PARLOUR_DATA_DIR": "",
        "XDG_CONFIG_HOME": str(home / ".config"),
        "PATH": str(Path(shutil.which(helper)).parent if helper else home),
        "BROWSER": str(browser),
    }
    environment = {**os.environ, **without_python}
    assert_carries_licences(program.parent / "licences")
    hops = subprocess.check_output([program, "knight", "a1", "h8"], env=environment, cwd=home)
    assert b"6 moves" in hops

    server = Server(without_python, command=[program], cwd=home).start()
    restore_and_share(server.url)
    play_each_game(server.url)
    load_a_workbook_and_add_a_photo(server.url)
    assert "Was spielen" in Browser(server.url).open("/", headers={"Accept-Language": "de"}).text()
    if sys.platform == "linux":
        mapped = {each.path for process in running_from(home) for each in process.memory_maps()}
        theirs = [path for path in mapped if "python" in path or "sqlite" in path]
        assert theirs
        assert all(Path(path).is_relative_to(home) for path in theirs)
    unlocked(Browser(server.url)).open("/grown-ups/starting").click("Start when I log in")
    stop(server, home)
    assert "Traceback" not in server.output
    assert len([file for file in home.rglob("parlour.db") if "first" not in file.parts]) == 1

    shutil.rmtree(home / "first")
    newer = unpack(packed, home / "second").parent
    [opener] = (file for file in newer.rglob("Open Parlour*") if file.is_file())
    for command in (lambda: [opener], lambda: login_command(home)):
        subprocess.Popen(command(), env=environment, cwd=home, stdin=subprocess.DEVNULL)
        wait_until(server.listens)
        assert "Grandma" in Browser(server.url).open("/players").text()
        assert GuessPlayer(server.url).play("from-excel").prompt.endswith("?")
        if sys.platform == "linux":
            wait_until((home / "browser.saw").exists)
            assert (home / "browser.saw").read_text() == f"{server.url} []\n"
        stop(server, home)


def assert_carries_licences(folder):
    for name in ("Python", "Flask", "numpy", "pillow", "python-calamine", "pyinstaller"):
        [found] = (each for each in folder.iterdir() if each.name.replace("_", "-") == name)
        assert any(found.iterdir())
    for vendored in (ROOT / "static/vendor").iterdir():
        assert (folder / "parlour" / f"{vendored.name}-LICENSE").exists()


def restore_and_share(url):
    mum = set_pin(Browser(url))
    backup = (BytesIO(FIRST_RELEASE.read_bytes()), "old.db")
    mum.open("/grown-ups/backups").click("See what", file=backup)
    assert mum.click("Restore").text("h1") == "Restored"
    unlocked(mum).open("/grown-ups").click("Share").click("Switch sharing on")
    assert mum.open("/grown-ups/share").text("#family-code")
    mum.click("Switch sharing off")


def play_each_game(url):
    guesser = GuessPlayer(url).play("characters")
    while guesser.can("Not sure"):
        guesser.click("No")
    assert guesser.click("Yes").status == 200
    assert not guesser.can("No")

    player = Player(url).post("/oxo/games", {"opponent": "hard", "rules": "ultimate", "first": "o"})
    wait_until(lambda: "O" in player.reload().board)

    assert "6 moves" in Visitor(url).open("/knight?from=a1&to=h8").text()
    assert Visitor(url).open("/knight/puzzle?level=13").follow_hints().status == 200
    for page in ("/", "/guess", "/oxo", "/knight", "/swagger-ui/"):
        assert player.open(page).status == 200
        for file in player.page.select("script[src], link[href]"):
            assert player.open(file.get("src") or file["href"]).status == 200


def load_a_workbook_and_add_a_photo(url):
    mum = unlocked(GuessPlayer(url)).open("/guess/load")
    mum.click("Load", file=(BytesIO(WORKBOOK.read_bytes()), "from_excel.xls"))
    assert "is ready" in mum.click("Yes, load it").text("h1")
    field = mum.visit("from-excel", "owl").page.select_one("input[type=file]")
    photo = {field["name"]: (BytesIO(PHOTO.read_bytes()), "owl.png")}
    mum.press(field.find_parent("form").select_one("button"), **photo)
    assert mum.page.select("main img")


def stop(server, home):
    unlocked(Browser(server.url)).open("/grown-ups/starting").click("Stop Parlour")
    wait_until(lambda: not running_from(home))


def login_command(home):
    """Return what the system would run at login."""
    if sys.platform == "darwin":
        [agent] = home.glob("Library/LaunchAgents/*.plist")
        return plistlib.loads(agent.read_bytes())["ProgramArguments"]
    if sys.platform == "win32":
        [link] = home.rglob("Startup/Parlour.lnk")
        return [os.environ["COMSPEC"], "/c", "start", "", link]
    return [installed("gio"), "launch", home / ".config/autostart/parlour.desktop"]
