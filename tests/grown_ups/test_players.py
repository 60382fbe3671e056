import lzma
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from io import BytesIO

import pytest

from games.data import erased_backups, players
from games.shared.database import backup
from games.shared.erasing import store as erasures
from games.shared.players import store
from games.shared.settings import Settings
from tests.support.data import every_row, player_names
from tests.support.family import Family
from tests.support.grown_ups import files_holding, grown_up
from tests.support.guess import GuessPlayer, plant
from tests.support.oxo import API, X_WINS, Player, take_turns, two_devices
from tests.support.photos import plain
from tests.support.server import ROOT, posix_only, wait_until
from tests.support.tree_files import PETS

RUDE = "Stinkface"


def page_of(family, name):
    return grown_up(family, Player).open("/grown-ups/players").click(name)


def scores(family):
    return family.browser().open("/oxo/scores").text()


def test_a_rename_keeps_scores_and_the_browser_that_was_playing(family):
    mum, sam = two_devices(family)
    take_turns(mum, sam, X_WINS)
    page_of(family, "Sam").click("Rename", name="Samira")
    assert "Samira" in scores(family)
    assert "Samira" in sam.open("/").text("h1")


@pytest.mark.parametrize(("typed", "why"), [("x" * 31, "too long"), ("mum", "already plays")])
def test_a_refused_name_stays_in_its_field(house, typed, why):
    two_devices(house)
    tab = page_of(house, "Sam").click("Rename", name=typed)
    assert why in tab.text(".problem")
    assert tab.page.select_one("#name")["value"] == typed


def test_a_mistyped_name_is_merged_after_asking(family):
    mum, sam = two_devices(family)
    take_turns(mum, sam, X_WINS)
    family.browser().become("Mummy", "🌻")

    tab = page_of(family, "Mum").click("Rename", name="Mummy").click("They are the same person")
    assert player_names(family.app) == ["Mum", "Mummy", "Sam"]
    tab.click("Merge")

    assert player_names(family.app) == ["Mummy", "Sam"]
    assert "Mummy" in scores(family)
    assert "Mummy" in mum.open("/").text("h1")


def test_an_old_page_does_not_remove_whoever_has_the_number_next(house):
    house.browser().become("Ann")
    stale = page_of(house, "Ann").click("Remove…")
    page_of(house, "Ann").click("Remove…").click("Remove for good")
    house.browser().become("Bob")
    assert stale.click("Remove for good").status == 409
    assert player_names(house.app) == ["Bob"]


def test_a_name_stays_text_on_every_page(house):
    name = "\"'><sly {{7*1131}}>"
    house.browser().become(name)
    house.browser().become("Zed", "🐼")
    house.run("backup")
    for tab in (
        page_of(house, name),
        page_of(house, name).click("Merge…"),
        page_of(house, name).click("Remove…"),
        grown_up(house).open("/grown-ups/backups").click("Saved by you"),
        page_of(house, name).click("Rename"),
    ):
        assert name in tab.text()
        assert not tab.page.select("sly")


def be_rude(family):
    """The name is in a game, in a lesson, and in the history of a tree loaded from a file."""
    child = family.browser(GuessPlayer).become(RUDE)
    slug = plant(family, PETS)
    child.play(slug, "Yes", "No").teach("bat", "Is it furry?")
    family.browser(Player).become(RUDE).start("perfect").play_to_the_end()
    family.settings.data_dir.mkdir(exist_ok=True)
    file = family.settings.data_dir.parent / "pets.json"
    file.write_bytes(family.run("tree", "export", slug).stdout_bytes)
    assert family.run("tree", "import", file, "--name", "Copy").exit_code == 0
    family.browser().become("Zed", "🐼")
    return slug


@pytest.mark.parametrize(
    "erase",
    [
        lambda tab: tab.click("Remove…").click("Remove for good"),
        lambda tab: tab.click("Rename", name="Sam", erase="on"),
        lambda tab: tab.click("Merge…").click("Merge", erase="on"),
    ],
    ids=["remove", "rename", "merge"],
)
def test_an_erased_name_is_in_no_row_and_no_byte(family, erase):
    slug = be_rude(family)
    assert family.settings.database_url or files_holding(RUDE, family.settings.data_dir)

    assert erase(page_of(family, RUDE)).text("h1") == "Erased for good"

    assert RUDE.lower() not in repr(every_row(family.db)).lower()
    assert files_holding(RUDE, family.settings.data_dir) == []
    assert "bat" in family.run("tree", "export", slug).stdout


def test_a_name_that_is_left_in_its_field_is_not_said_to_be_erased(house):
    house.browser().become(RUDE)
    tab = page_of(house, RUDE).click("Rename", name=RUDE.lower(), erase="on")
    assert "type a different one" in tab.text(".problem")
    assert erasures.last_erased(house.db) is None


def test_a_backup_counts_as_older_though_the_clock_has_been_set_back(house, monkeypatch):
    first, second = (store.join(house.db, name) for name in ("Zed", RUDE))
    players.remove(house.db, first.id)
    house.run("backup")
    an_hour_ago = erasures.now() - timedelta(hours=1)
    monkeypatch.setattr(erasures, "now", lambda: an_hour_ago)
    players.remove(house.db, second.id)
    assert "1 older backup still holds" in grown_up(house).open("/grown-ups/erased").text()


def test_older_backups_are_replaced_only_when_asked(house, tmp_path):
    stick, data = tmp_path / "stick", house.settings.data_dir
    house.browser().become(RUDE)
    house.run("backup")
    house.browser().open("/grown-ups/backups").click("Use this folder", folder=str(stick))
    [place] = stick.iterdir()
    shutil.copy(backup.dailies(place)[0], place / "daily-2020-01-01.db")
    (stick / "accounts.db").write_text("Not Parlour's")

    tab = page_of(house, RUDE).click("Remove…").click("Remove for good")
    assert "3 older backups still hold" in tab.text()
    assert len(files_holding(RUDE, data, stick)) == 3
    tab.click("Keep them").open("/grown-ups/backups").click("Older backups still hold")
    tab.click("Replace the older backups")

    assert "still hold" not in tab.text()
    assert files_holding(RUDE, data, stick) == []
    assert all(map(backup.newest, (house.settings.backups_dir, place)))
    assert (stick / "accounts.db").exists()


@pytest.mark.parametrize("language", ["en-GB", "de"])
def test_backups_from_before_the_words_came_are_not_said_to_hold_them(
    starters_sqlite, tmp_path, language
):
    with closing(Family(Settings(shutil.copytree(starters_sqlite, tmp_path / "new")))) as family:
        family.run("backup")
        family.browser().open("/guess", headers={"Accept-Language": language})
        family.browser().become("Mum")
        family.run("backup")
        family.browser().become(RUDE)
        family.run("backup", holding := family.settings.backups_dir / "later.db")
        players.remove(family.db, store.join(family.db, RUDE).id)
        assert erased_backups.older(family.db, family.settings) == [holding]


@pytest.mark.parametrize("release", ["1.0", "2.0", "3.0"])
@pytest.mark.slow
def test_the_way_back_to_an_earlier_version_goes_only_if_it_holds_the_words(tmp_path, release):
    [saved] = (ROOT / "tests/released" / release).glob("parlour.db*")
    content = lzma.decompress(saved.read_bytes()) if saved.suffix == ".xz" else saved.read_bytes()
    (tmp_path / "parlour.db").write_bytes(content)
    with closing(Family(Settings(tmp_path))) as family:
        first, second, *_ = store.everyone(family.db)
        way_back = list(family.settings.backups_dir.glob("before-upgrade-*.db"))
        store.rename(family.db, first.id, "Renamed, not erased")
        players.remove(family.db, store.join(family.db, RUDE).id)
        assert erased_backups.older(family.db, family.settings) == []
        players.remove(family.db, second.id)
        assert erased_backups.older(family.db, family.settings) == way_back != []


def test_a_player_with_no_stickers_is_not_said_to_lose_any(starters_sqlite, tmp_path):
    with closing(Family(Settings(shutil.copytree(starters_sqlite, tmp_path / "new")))) as family:
        family.browser().become(RUDE)
        assert "sticker" not in page_of(family, RUDE).click("Remove…").text()


def test_a_backup_is_said_to_hold_a_lesson_that_was_erased(house):
    slug = plant(house, PETS)
    house.run("backup")
    house.browser(GuessPlayer).play(slug, "Yes", "No").teach("stinkbug", "Does it pong?")
    house.run("backup", holding := house.settings.backups_dir / "later.db")
    assert house.run("tree", "erase", slug, "stinkbug", "--yes").exit_code == 0
    assert erased_backups.older(house.db, house.settings) == [holding]


def test_only_a_backup_with_the_erased_photo_is_said_to_hold_it(house):
    tab, slug = grown_up(house, GuessPlayer), plant(house, PETS)
    for colour in "red", "blue":
        tab.visit(slug, "a cat").click("Use this photo", photo=(BytesIO(plain(colour)), "1.jpg"))
        house.settings.backups_dir.mkdir(exist_ok=True)
        house.run("backup", house.settings.backups_dir / f"{colour}.db")
    tab.open("/grown-ups/guess/lessons").click("Erase: put a photo").click("Erase for good")
    assert [file.stem for file in erased_backups.older(house.db, house.settings)] == ["blue"]


def test_a_full_disk_after_an_erasure_is_called_that(house, monkeypatch):
    class NoRoom(sqlite3.Connection):
        def execute(self, _statement):
            super().execute("PRAGMA max_page_count = 1")
            super().execute("CREATE TABLE filler AS SELECT zeroblob(9000000)")

    def with_no_room(file, _seconds):
        return sqlite3.connect(file, factory=NoRoom)

    house.browser().become(RUDE)
    house.run("backup")
    monkeypatch.setattr(erasures, "open_file", with_no_room)
    tab = page_of(house, RUDE).click("Remove…").click("Remove for good")
    assert "The disk is full" in tab.click("Replace the older backups").text()

    monkeypatch.undo()
    tab.click("Try again")
    assert files_holding(RUDE, house.settings.data_dir) == []


def test_the_command_replaces_older_backups(house):
    house.browser().become(RUDE)
    house.run("backup")
    page_of(house, RUDE).click("Remove…").click("Remove for good")
    assert house.run("backup", "--replace-older").exit_code == 0
    assert files_holding(RUDE, house.settings.data_dir) == []


# Holds the byte that SQLite locks during a checkpoint, as another player's commit may.
CHECKPOINTING = """
import fcntl, sys, time
fcntl.lockf(index := open(sys.argv[1] + "-shm", "r+b"), fcntl.LOCK_EX, 1, 121)
print(flush=True)
time.sleep(1)
"""


@posix_only
def test_a_wipe_waits_for_someone_elses_checkpoint(house):
    player, command = store.join(house.db, RUDE), [sys.executable, "-c", CHECKPOINTING]
    with subprocess.Popen([*command, house.db.file], stdout=subprocess.PIPE) as other:
        assert other.stdout.readline()
        players.remove(house.db, player.id)
    assert not erasures.needs_wiping(house.db)
    assert files_holding(RUDE, house.settings.data_dir) == []


def test_a_wipe_that_is_held_up_is_admitted_and_finished_by_the_server(house, monkeypatch):
    monkeypatch.setattr(erasures, "LOCK_SECONDS", 0.01)
    player = store.join(house.db, RUDE)
    with closing(sqlite3.connect(house.db.file)) as reader:
        reader.executescript("BEGIN; SELECT * FROM player")
        players.remove(house.db, player.id)
        assert "not yet wiped" in grown_up(house).open("/grown-ups/erased").text()

    house.server()

    wait_until(lambda: backup.dailies(house.settings.backups_dir))
    assert not erasures.needs_wiping(house.db)
    assert RUDE.encode() not in b"".join(
        file.read_bytes() for file in house.settings.data_dir.glob("parlour.db*")
    )


def test_api_games_are_cleared_and_the_family_s_are_not(family):
    mum = family.browser(Player).become("Mum").start("perfect").tap("11")
    family.app.test_client().get(f"{API}/ai")
    tab = grown_up(family).click("API games").click("Clear 1 API game")
    assert "API games 0 stored" in tab.text()
    assert mum.reload().status == 200
