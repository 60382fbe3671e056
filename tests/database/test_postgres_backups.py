"""A backup of PostgreSQL is an ordinary one."""

from games.data import players, restoring
from games.shared.database import backup
from games.shared.family import store
from games.shared.players.store import join
from tests.support.data import every_row, player_names
from tests.support.grown_ups import files_holding, grown_up
from tests.support.household import live_a_little
from tests.support.pages import Browser
from tests.support.server import wait_until


def played(family):
    return {**every_row(family.db), "family": 0, "receipt": 0}


def test_it_restores_to_either_database(postgres_family, sqlite_family, tmp_path):
    mum = live_a_little(postgres_family)
    before = played(postgres_family)
    assert postgres_family.run("backup", file := tmp_path / "saved.db").exit_code == 0
    mum.become("Somebody else")
    code = store.change_code(postgres_family.db)
    assert "Stop Parlour" in postgres_family.run("restore", file).output
    postgres_family.close()

    for family in postgres_family, sqlite_family:
        assert family.run("restore", file).exit_code == 0
        assert played(family) == before
    assert store.code(postgres_family.db) == code
    assert len(files_holding("Somebody else", postgres_family.settings.backups_dir)) == 1
    assert join(postgres_family.db, "Newcomer").id


def test_servers_make_one_daily_between_them(postgres_family, tmp_path):
    folders = [tmp_path / name for name in ("one", "two")]
    servers = [postgres_family.server(PARLOUR_DATA_DIR=str(folder)) for folder in folders]

    def said():
        return [Browser(server.url).open("/grown-ups").text() for server in servers]

    wait_until(lambda: "made by another server" in "".join(said()))
    [daily] = tmp_path.glob("*/backups/daily-*.db")
    backup.check(daily)
    assert sum("The last was made just now" in page for page in said()) == 1


def test_the_page_downloads_and_goes_back(postgres_family, tmp_path):
    join(postgres_family.db, "Mum")
    server = postgres_family.server("--workers", "2")
    wait_until(lambda: backup.dailies(postgres_family.settings.backups_dir))
    keys = restoring.keys_of(postgres_family.db)
    postgres_family.db.close()
    tab = Browser(server.url).become("Dad").open("/grown-ups/backups")
    assert tab.click("Download a backup").response.content.startswith(b"SQLite format 3")
    assert tab.open("/grown-ups/backups").click("Daily").click("Restore").text("h1") == "Restored"
    assert player_names(postgres_family.app) == ["Mum"]
    assert restoring.keys_of(postgres_family.db) == keys


def test_erasing_reaches_its_backups(postgres_family, tmp_path):
    rude = join(postgres_family.db, "Stinkface")
    postgres_family.run("backup")
    tab = grown_up(postgres_family).open("/grown-ups/backups")
    tab.click("Use this folder", folder=str(tmp_path / "stick"))
    players.remove(postgres_family.db, rude.id)
    assert "2 older backups still hold" in tab.open("/grown-ups/erased").text()
    tab.click("Replace the older backups")
    assert files_holding("Stinkface", tmp_path) == []
