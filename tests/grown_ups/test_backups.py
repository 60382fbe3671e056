import io
import shutil
import sqlite3
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from games.data import players, restoring, second_folder
from games.guess.core.engine.rights import Right
from games.guess.core.store import rights
from games.shared.database import backup
from games.shared.family import pin, store
from games.shared.players import days
from games.shared.players import store as player_store
from games.shared.settings import Settings
from tests.support.data import every_row, player_names
from tests.support.family import Family
from tests.support.grown_ups import PIN, files_holding, grown_up, set_pin
from tests.support.household import live_a_little
from tests.support.pages import Browser
from tests.support.server import wait_until

RELEASED = Path(__file__).parents[1] / "released" / "1.0" / "parlour.db"


@pytest.fixture
def new_laptop(small_sqlite, tmp_path):
    family = Family(Settings(shutil.copytree(small_sqlite, tmp_path / "new laptop")))
    with closing(sqlite3.connect(family.settings.default_database)) as connection:
        connection.executescript("UPDATE family SET secret = 'its own', code = 'BBBB-BBBB'")
    yield family
    family.close()


def upload(tab, content):
    return tab.open("/grown-ups/backups").click("See what", file=(io.BytesIO(content), "mine.db"))


def names(tab):
    return [each.text for each in tab.open("/grown-ups/players").page.select(".jobs strong")]


def test_the_overview_shows_the_version_and_the_data(family):
    about = family.browser().open("/grown-ups").text("#about")
    place = "PostgreSQL" if family.settings.database_url else str(family.settings.data_dir)
    assert all(fact in about for fact in (version("parlour"), place, " MB"))


def test_going_back_keeps_the_code_the_pin_and_what_it_replaces(house):
    house.browser().become("Mum")
    # Left to the workers, the slower one's daily might have Dad in it.
    backup.keep_daily(house.db.file, house.settings.backups_dir, days.today())
    server = house.server("--workers", "2")
    mum = set_pin(Browser(server.url).become("Dad", "🐼"))
    code = store.change_code(house.db)
    rights.set_right(house.db, Right.PLAY, "food")
    house.db.close()
    assert "The last was made just now" in mum.reload().text()

    mum.click("Backups").click("Daily")
    assert "1 player: Mum" in mum.text("#held")
    assert "2 players: Dad and Mum" in mum.text("#held-now")
    assert mum.click("Restore").text("h1") == "Restored"

    assert all(names(mum) == ["Mum"] for _ in range(4))
    assert Browser(server.url).open("/grown-ups").status == 403
    assert code in house.run("code").output
    assert rights.childrens_right(house.db, "food") is Right.PLAY
    house.db.close()
    mum.open("/grown-ups/backups").click("Before a restore").click("Restore")
    assert names(mum) == ["Dad", "Mum"]


def test_moving_to_a_new_laptop_is_a_download_and_an_upload(house, new_laptop, tmp_path):
    mum = set_pin(live_a_little(house))
    players.remove(house.db, player_store.join(house.db, "Stinkface").id)
    mum.open("/grown-ups/backups").click("Use this folder", folder=str(tmp_path / "stick"))
    saved = mum.click("Download a backup").response
    assert "attachment; filename=parlour-" in saved.headers["Content-Disposition"]
    server = new_laptop.server()

    tab = upload(Browser(server.url).open("/grown-ups/share").click("sharing on"), saved.data)
    assert "3 players: Grandma, Mum and Sam" in tab.text("#held")
    assert "3 games of noughts and crosses" in tab.text("#held")
    assert "brings its PIN" in tab.text()
    assert tab.click("Restore").text("h1") == "Restored"

    assert tab.open("/grown-ups/share").text("#family-code") == store.code(house.db)
    assert not tab.open("/grown-ups/backups").page.select_one("#folder")["value"]
    here, there = every_row(house.db), every_row(new_laptop.db)
    assert {**here, "receipt": 0, "family": 0} == {**there, "receipt": 0, "family": 0}
    assert restoring.keys_of(house.db) == restoring.keys_of(new_laptop.db)
    assert "still hold" not in tab.text()
    assert "Ann" in tab.post("/players", {"name": "Ann", "guest": "me"}).text()
    today = backup.daily_name(new_laptop.settings.backups_dir, days.today())
    wait_until(lambda: backup.family_of(today) == store.secret(house.db))
    assert "Of the Parlour that was here before" in tab.open("/grown-ups/backups").text()


def test_restore_pressed_twice_restores_once(house):
    house.run("backup")
    tab = Browser(house.server().url).open("/grown-ups/backups").click("Saved by you")
    button = tab.control("Restore")
    for _ in range(2):
        assert tab.press(button).text("h1") == "Restored"
    assert len(list(house.settings.backups_dir.glob("before-restore-*.db"))) == 1


def test_a_first_release_backup_is_restored_and_leaves_the_pin_alone(house):
    server = house.server()
    tab = upload(set_pin(Browser(server.url)), RELEASED.read_bytes()).click("Restore")
    assert names(tab) == ["Grandma", "Mum", "Sam"]
    assert pin.matches(PIN, pin.stored_hash(house.db))


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda whole: b"Dear diary" * 100, "damaged, or is not a backup"),
        (lambda whole: whole[: len(whole) // 2], "damaged, or is not a backup"),
        (lambda whole: b"", "empty"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer version"),
        ("DROP TABLE played_day", "damaged"),
        ("DELETE FROM family", "damaged"),
    ],
)
def test_a_file_that_cannot_be_restored_is_refused_by_name(house, tmp_path, spoil, why):
    house.run("backup", file := tmp_path / "saved.db")
    if isinstance(spoil, str):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(spoil)
    content = file.read_bytes() if isinstance(spoil, str) else spoil(file.read_bytes())

    problem = upload(house.browser(), content).text(".problem")

    assert ("“mine.db” cannot be used" in problem, why in problem) == (True, True)
    assert not list(house.settings.backups_dir.glob("*"))


def at_step(step, then):
    return f"""
import os, shutil, signal
from games.data import replacing as restore
def kill(*_):
    os.kill(os.getppid(), signal.SIGKILL)
    os.kill(os.getpid(), signal.SIGKILL)
def fail(*_):
    raise OSError(28, "No space left on device")
def after(*arguments, step={step}):
    step(*arguments)
    kill()
{step} = {then}
"""


@pytest.mark.skipif(sys.platform != "linux", reason="workers must inherit the prelude")
@pytest.mark.parametrize(
    ("step", "then", "left"),
    [
        ("restore.refuse_if_open", "kill", ["Dad"]),
        ("shutil.copyfile", "after", ["Dad"]),
        ("restore.put_in_place", "kill", ["Dad"]),
        ("restore.put_in_place", "after", ["Grandma", "Mum", "Sam"]),
    ],
)
@pytest.mark.slow
def test_a_kill_leaves_all_of_one_or_all_of_the_other(house, step, then, left):
    server = house.server(prelude=at_step(step, then))
    tab = upload(Browser(server.url).become("Dad"), RELEASED.read_bytes())

    with pytest.raises(OSError, match="Connection"):
        tab.click("Restore")

    server.process.wait(60)
    assert player_names(house.app) == left
    assert "interrupted" in house.browser().open("/grown-ups/backups/restored").text("h1")


@pytest.mark.skipif(sys.platform != "linux", reason="workers must inherit the prelude")
def test_a_restore_that_fails_says_why_and_leaves_the_browser_in(house):
    server = house.server(prelude=at_step("shutil.copyfile", "fail"))
    tab = upload(set_pin(Browser(server.url).become("Dad")), RELEASED.read_bytes()).click("Restore")
    assert (tab.text("h1"), "disk is full" in tab.text(".problem")) == ("Not restored", True)
    assert names(tab) == ["Dad"]


def test_the_second_folder_gets_each_day_s_backup_and_a_failure_is_told(house, tmp_path):
    stick = tmp_path / "Zoë’s stick"
    tab = house.browser().open("/grown-ups/backups").click("Use this folder", folder=f' "{stick}"')
    [copy] = second_folder.copies(house.settings)
    copy.rename(copy.with_name("daily-2020-01-01.db"))
    server = house.server()
    wait_until(copy.exists)
    assert "up to date" in tab.reload().text()

    server.kill()
    shutil.rmtree(stick)
    server.start()
    wait_until(lambda: "cannot be found" in server.output)
    assert not stick.exists()
    assert "plugged in?" in tab.open("/grown-ups").click("second folder failed").text(".problem")
    assert "up to date" in tab.click("Try again").text()
    assert "Stop copying" not in tab.click("Stop copying").text()


def test_two_parlours_keep_out_of_each_others_way_in_one_second_folder(house, new_laptop, tmp_path):
    stick = tmp_path / "stick"
    house.browser().become("Stinkface")
    second_folder.choose(house.db, house.settings, str(stick))
    [daily] = second_folder.copies(house.settings)
    theirs = {file: file.stat().st_mtime_ns for file in stick.rglob("*.db")}
    new_laptop.run("restore", daily)  # So not even the family tells them apart.

    tab = grown_up(new_laptop).open("/grown-ups/backups").click("Use this", folder=str(stick))
    [own] = set(stick.rglob("*.db")) - theirs.keys()
    tab.open("/grown-ups/players").click("Stinkface").click("Remove…").click("Remove for good")
    assert all(said in tab.text() for said in ("1 older backup still holds", "are left alone"))
    tab.click("Replace the older backups")

    assert files_holding("Stinkface", own.parent) == []
    assert {file: file.stat().st_mtime_ns for file in theirs} == theirs


def test_a_copy_of_the_data_folder_ends_up_with_a_place_of_its_own(house, tmp_path):
    second_folder.choose(house.db, house.settings, str(stick := tmp_path / "stick"))
    house.close()
    twin = Family(Settings(shutil.copytree(house.settings.data_dir, tmp_path / "twin")))
    with closing(twin):
        second_folder.keep_daily(twin.db, twin.settings)
        assert "second folder failed" in house.browser().open("/grown-ups").text()
        for family in house, twin, house:
            second_folder.keep_daily(family.db, family.settings)
        [ours], [theirs] = (second_folder.copies(each.settings) for each in (house, twin))
    assert {ours.parent, theirs.parent} == set(stick.iterdir()) > {ours.parent}


def test_two_sticks_that_take_turns_each_keep_one_place(house, tmp_path):
    for stick in "ababa":
        second_folder.choose(house.db, house.settings, str(tmp_path / stick))
    assert len(list(tmp_path.glob("[ab]/*"))) == 2


def test_erasing_reaches_its_own_loose_dailies_and_no_others(house, new_laptop, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    house.run("backup", clean := stick / "daily-2020-01-01.db")
    for day, family in enumerate((house, new_laptop), 2):
        family.browser().become("Stinkface")
        family.run("backup", stick / f"daily-2020-01-0{day}.db")
    tab = grown_up(house).open("/grown-ups/backups").click("Use this", folder=str(stick))
    tab.open("/grown-ups/players").click("Stinkface").click("Remove…").click("Remove for good")
    tab.click("Replace the older backups")
    assert (files_holding("Stinkface", stick), clean.exists()) == (["daily-2020-01-03.db"], True)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("backups", "whole path"),
        ("{tmp}/unplugged/Parlour", "cannot be found"),
        ("{tmp}/data/backups", "own data folder"),
        ("{tmp}/a file", "cannot write"),
    ],
)
def test_a_folder_that_cannot_be_used_is_refused_and_kept(house, tmp_path, typed, why):
    (tmp_path / "a file").touch()
    typed = typed.format(tmp=tmp_path)
    tab = house.browser().open("/grown-ups/backups").click("Use this folder", folder=typed)
    assert why in tab.text(".problem")
    assert tab.page.select_one("#folder")["value"] == typed
    assert not tab.open("/grown-ups/backups").page.select_one("#folder")["value"]
