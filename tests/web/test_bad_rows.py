"""The home page is the way to every game and to the backups, so no bad row may take it down."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.household import live_a_little
from tests.support.mystery import Asker

# Without these there is no Parlour, or nobody to show it to.
ESSENTIAL = ("alembic_version", "family", "player", "player_token")


@pytest.mark.starters
@pytest.mark.slow
def test_the_home_page_outlasts_rubbish_in_any_column(sqlite_family):
    mum = live_a_little(sqlite_family)
    sqlite_family.browser(Asker).become("Ben").hide("pets", "owl")
    failed = []
    with closing(sqlite3.connect(sqlite_family.db.file, isolation_level=None)) as db:
        db.execute("PRAGMA ignore_check_constraints = ON")
        columns = db.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
            "WHERE t.type = 'table' AND c.type IN ('VARCHAR', 'JSON', 'DATETIME', 'DATE') "
            "AND t.sql NOT LIKE '%WITHOUT ROWID%'"
        ).fetchall()
        for table, column in columns:
            last = db.execute(
                f'SELECT "{column}", rowid FROM {table} ORDER BY rowid DESC'
            ).fetchone()
            if last and table not in ESSENTIAL:
                change = f'UPDATE {table} SET "{column}" = ? WHERE rowid = ?'
                db.execute(change, ("{rubbish", last[1]))
                if "What shall we play" not in mum.open("/").text():
                    failed.append(f"{table}.{column}")
                db.execute(change, last)
    assert failed == []
