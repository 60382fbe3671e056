import errno
import os
import random
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta

import pytest

from games.data import restoring
from games.data.replacing import UnusableBackup
from games.guess.core.engine.rights import Right
from games.guess.core.store import rights
from games.guess.core.store.trees import every_tree, insert_tree
from games.shared.database import Database, backup, checksum
from games.shared.family import pin, store
from tests.support.data import every_row, player_names
from tests.support.grown_ups import PIN, give_pin
from tests.support.pages import Browser
from tests.support.server import posix_only, wait_until


@pytest.fixture
def family(sqlite_family):
    return sqlite_family


def names_in(file):
    with closing(sqlite3.connect(file)) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM player")}


def test_a_restore_goes_back_and_keeps_what_it_replaces(family, tmp_path):
    family.browser().become("Mum")
    before = every_row(family.db)
    assert family.run("backup", tmp_path / "saved.db").exit_code == 0
    family.browser().become("Dad")
    family.close()

    result = family.run("restore", tmp_path / "saved.db")

    after = every_row(family.another_app().extensions["database"])
    assert {**after, "family": 0, "receipt": 0} == {**before, "family": 0, "receipt": 0}
    [kept] = family.settings.backups_dir.glob("before-restore-*.db")
    assert str(kept) in result.output
    assert names_in(kept) == {"Mum", "Dad"}


@pytest.mark.parametrize("is_lost", [False, True], ids=["in place", "lost"])
@pytest.mark.parametrize("pin_in_backup", [None, "1111"])
def test_a_restore_loosens_nothing(family, tmp_path, pin_in_backup, is_lost):
    if pin_in_backup:
        pin.change(family.db, pin_in_backup)
    rights.set_right(family.db, Right.PLAY, "animals")
    family.run("backup", tmp_path / "saved.db")
    give_pin(family)
    code = store.change_code(family.db)
    with closing(Database.in_file(tmp_path / "saved.db")) as saved, saved.write() as session:
        gone = insert_tree(session, "Erased since", "en", "").slug
    checksum.add(tmp_path / "saved.db")
    rights.set_right(family.db, Right.TEACH, None)
    rights.set_right(family.db, Right.PLAY, "food")
    family.run("backup")
    family.close()
    if is_lost:
        family.settings.default_database.write_bytes(b"rubble" * 1000)

    said = family.run("restore", tmp_path / "saved.db").output

    assert ("code" in said.splitlines()[1], "PIN" in said) == (False, False)
    assert store.code(family.db) == code
    assert pin.matches(PIN, pin.stored_hash(family.db))
    now = {tree.slug: tree.children_may for tree in every_tree(family.db)}
    assert (now.pop("animals"), now.pop("food")) == (Right.PLAY, Right.PLAY)
    assert (gone in now, set(now.values())) == (True, {Right.TEACH})


@pytest.mark.parametrize("step", [97, pytest.param(1, marks=pytest.mark.slow)])
def test_a_backup_cut_anywhere_in_its_last_page_is_refused(family, tmp_path, step):
    family.run("backup", file := tmp_path / "saved.db")
    size, before = file.stat().st_size, family.settings.default_database.read_bytes()
    for lacking in sorted({*range(1, 101), *range(1, 4096, step), 4096}):
        os.truncate(file, size - lacking)
        with pytest.raises(UnusableBackup):
            restoring.restore(file, family.settings)
    assert family.settings.default_database.read_bytes() == before


def test_a_restore_that_fills_the_disk_leaves_no_half_backup(family, tmp_path, monkeypatch):
    def copy_half(source, destination, **_options):
        destination.write_bytes(source.read_bytes()[:10_000])
        raise OSError(errno.ENOSPC, "No space left on device")

    family.run("backup", tmp_path / "saved.db")
    monkeypatch.setattr(shutil, "copyfile", copy_half)

    assert "disk is full" in family.run("restore", tmp_path / "saved.db").output
    assert list(family.settings.backups_dir.iterdir()) == []


def test_a_backup_moves_a_family_to_a_new_computer(family, tmp_path):
    family.browser().become("Mum")
    pin.change(family.db, PIN)
    family.run("backup", tmp_path / "saved.db")
    family.close()
    family.settings.data_dir.rename(tmp_path / "old-computer")

    assert "brings its PIN" in family.run("restore", tmp_path / "saved.db").output
    assert pin.matches(PIN, pin.stored_hash(family.db))
    assert player_names(family.another_app()) == ["Mum"]


def test_a_backup_made_during_play_has_everything_acknowledged_before_it(family, tmp_path):
    browser, joined = Browser(family.server().url), []

    def keep_joining():
        for number in range(20):
            browser.become(f"Player {number}")
            joined.append(f"Player {number}")

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_joining)
        acknowledged = set(wait_until(lambda: joined[5:] and joined))
        assert family.run("backup", tmp_path / "saved.db").exit_code == 0
        playing.result()
    assert names_in(tmp_path / "saved.db") >= acknowledged


@posix_only
def test_a_backup_is_private_and_overwrites_nothing(family, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Grandma")
    assert "already exists" in family.run("backup", letter).output
    assert letter.read_text() == "Dear Grandma"
    assert "cannot write" in family.run("backup", tmp_path / "nowhere" / "saved.db").output

    family.run("backup")
    family.run("backup")
    saved = list(family.settings.backups_dir.iterdir())
    assert [stat.S_IMODE(file.stat().st_mode) for file in saved] == [0o600, 0o600]


@posix_only
def test_a_backup_leaves_the_chosen_folders_permissions_alone(family, tmp_path):
    shared = tmp_path / "shared"
    shared.mkdir()
    shared.chmod(0o775)
    family.run("backup", shared)
    assert len(list(shared.glob("parlour-*.db"))) == 1
    assert stat.S_IMODE(shared.stat().st_mode) == 0o775


def test_a_backup_to_a_stick_that_is_not_plugged_in_is_refused(family, tmp_path):
    assert "no folder" in family.run("backup", f"{tmp_path}/stick/").output
    assert not (tmp_path / "stick").exists()


def run_sql(statement):
    def spoil(file):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(f"{statement}; PRAGMA application_id = 0")  # No checksum.

    return spoil


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file.write_bytes(b"\xff\xd8\xff a photo" * 500), "not a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "damaged"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (run_sql("DROP TABLE alembic_version"), "not one of Parlour's"),
        (run_sql("UPDATE alembic_version SET version_num = '9999'"), "newer version"),
        (run_sql("DROP TABLE played_day"), "damaged"),
        (run_sql("UPDATE change SET at = '2030-' WHERE tree_id = 2"), "damaged"),
        (run_sql("INSERT INTO played_day VALUES (99, '2030-01-01')"), "damaged"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(family, tmp_path, spoil, reason):
    family.run("backup", tmp_path / "saved.db")
    spoil(tmp_path / "saved.db")
    before = family.settings.default_database.read_bytes()

    result = family.run("restore", tmp_path / "saved.db")

    assert (result.exit_code, reason in result.output) == (1, True), result.output
    assert family.settings.default_database.read_bytes() == before


def test_a_damaged_database_is_replaced_and_kept(family, tmp_path):
    family.run("backup", tmp_path / "saved.db")
    family.settings.default_database.write_bytes(b"rubble" * 1000)

    assert family.run("restore", tmp_path / "saved.db").exit_code == 0

    assert family.browser().open("/").status == 200
    [kept] = family.settings.backups_dir.glob("before-restore-*.db")
    assert kept.read_bytes() == b"rubble" * 1000


def test_a_running_server_makes_todays_backup_and_is_not_restored_under(family):
    family.server()
    [daily] = wait_until(lambda: list(family.settings.backups_dir.glob("daily-*.db")))
    assert "Stop Parlour" in family.run("restore", daily).output


def smallest_backup(file):
    run_sql(
        "CREATE TABLE family (id); CREATE TABLE alembic_version AS SELECT '0003' AS version_num"
    )(file)
    return file


def test_a_daily_that_cannot_be_restored_is_replaced_and_pushes_out_no_good_one(family):
    folder = family.settings.backups_dir
    folder.mkdir()
    smallest_backup(folder / "daily-2030-06-03.db")
    for day in range(4, 13):
        (folder / f"daily-2030-06-{day:02}.db").write_bytes(b"rubble" * 1000 * (day % 2))

    backup.keep_daily(family.settings.default_database, folder, date(2030, 6, 12))

    assert sorted(file.stem[-2:] for file in folder.iterdir()) == ["03", "12"]
    assert family.run("restore", folder / "daily-2030-06-12.db").exit_code == 0


def test_another_parlours_dailies_are_neither_counted_nor_thinned(family, tmp_path):
    folder, theirs = family.settings.backups_dir, tmp_path / "theirs.db"
    family.run("backup", theirs)
    run_sql("UPDATE family SET secret = 'another family'")(theirs)
    folder.mkdir()
    for day in range(1, 13):
        (folder / f"daily-2030-06-{day:02}.db").hardlink_to(theirs)

    backup.keep_daily(family.settings.default_database, folder, date(2030, 6, 12))

    assert backup.family_of(folder / "daily-2030-06-12.db") == store.secret(family.db)
    assert sum(file.samefile(theirs) for file in folder.iterdir()) == 12


@posix_only
def test_a_daily_does_not_fail_because_another_worker_finishes_its_own_meanwhile(family):
    folder = family.settings.backups_dir
    folder.mkdir()
    (folder / f"{backup.UNFINISHED}1").symlink_to("gone")  # It is listed, and then is not there.
    backup.keep_daily(family.settings.default_database, folder, date(2030, 6, 12))
    assert [file.name for file in backup.dailies(folder)] == ["daily-2030-06-12.db"]


def test_a_copy_that_a_kill_left_in_the_data_folder_goes_after_a_day(family):
    old, under_way = (family.settings.data_dir / f"{backup.UNFINISHED}{n}" for n in (1, 2))
    for scratch in (old, under_way):
        scratch.mkdir()
    os.utime(old, (0, 0))
    backup.keep_daily(family.db.file, family.settings.backups_dir, date(2030, 6, 12))
    assert (old.exists(), under_way.exists()) == (False, True)


def test_an_emptied_database_is_not_backed_up(family, tmp_path):
    family.settings.default_database.write_bytes(b"")
    assert "is empty" in family.run("backup", tmp_path / "saved.db").output
    assert not (tmp_path / "saved.db").exists()


def test_old_daily_backups_are_thinned_and_others_are_not(family, tmp_path):
    folder, today = family.settings.backups_dir, date(2030, 6, 12)
    family.run("backup")
    small = smallest_backup(tmp_path / "small.db")
    for age in range(1, 800):
        (folder / f"daily-{today - timedelta(age)}.db").hardlink_to(small)

    backup.keep_daily(family.settings.default_database, folder, today)

    month_ends = ["2029-07-31", "2029-08-31", "2029-09-30", "2029-10-31", "2029-11-30"]
    month_ends += ["2029-12-31", "2030-01-31", "2030-02-28", "2030-03-31", "2030-04-30"]
    assert sorted(file.stem.removeprefix("daily-") for file in folder.glob("daily-*")) == [
        "2028-12-31",
        *month_ends,
        *["2030-05-26", "2030-05-31", "2030-06-02"],
        *[f"2030-06-{day:02}" for day in range(6, 13)],
    ]
    assert len(list(folder.glob("parlour-*.db"))) == 1


def test_a_backup_with_one_bit_changed_or_its_end_wiped_is_refused(family, tmp_path):
    family.run("backup", file := tmp_path / "saved.db")
    whole, chance = file.read_bytes(), random.Random(0)
    spoilt = [whole[:-1500] + bytes(1500)]
    for at in (60, whole.index(b"owl"), *chance.sample(range(100, len(whole)), 30)):
        spoilt.append(whole[:at] + bytes([whole[at] ^ 1 << chance.randrange(8)]) + whole[at + 1 :])
    for content in spoilt:
        file.write_bytes(content)
        with pytest.raises(UnusableBackup):
            restoring.restore(file, family.settings)


def test_a_backup_that_was_copied_into_place_by_hand_is_not_called_damaged(family, tmp_path):
    family.run("backup", file := tmp_path / "saved.db")
    shutil.copy(file, family.settings.default_database)
    family.browser().become("Mum")
    family.close()
    family.run("restore", file)
    [kept] = family.settings.backups_dir.glob("before-restore-*.db")
    assert family.run("restore", kept).exit_code == 0
    assert player_names(family.app) == ["Mum"]
