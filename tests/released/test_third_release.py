"""What release 3.0 stored opens whole: its database has a row in every table."""

import sqlite3
from contextlib import closing
from pathlib import Path

from games.guess.core.engine.belief import Belief
from tests.released.saved import rows_then_and_now, who_did_what
from tests.support.data import every_row
from tests.support.guess import GuessPlayer, stored
from tests.support.knight import Visitor
from tests.support.mystery import Asker
from tests.support.photos import colour_at

RELEASE = Path(__file__).parent / "3.0"
PASSING = {"receipt", "allowance"}  # They last minutes, so a restore need not bring them.
WORKED_OUT = {"node", "given_edition", "erased_starter"}  # Pictures, and what updates needed.


def kinds(tree):
    things = tree.things
    return {each.name: things[each.kind_of].name for each in things.values() if each.kind_of}


def assert_has_the_whole_tree(family):
    then, now = rows_then_and_now(family, RELEASE)
    assert [row[:7] for row in now["things"]] == [row[:7] for row in then["things"]]
    assert (now["questions"], who_did_what(now)) == (then["questions"], who_did_what(then))
    belief = Belief(tree := stored(family, "pets"))
    purrs, curly, sniffs = tree.questions
    assert [*map(belief.answers, tree.things)] == [
        {purrs: True, curly: True},
        {purrs: False},
        {purrs: False, curly: True, sniffs: False},
        {purrs: False, sniffs: True},
    ]
    assert kinds(tree) == {"a poodle": "a dog", "a beagle": "a dog"}
    assert list(map(colour_at, tree.photos.values())) == ["blue"]


def test_an_exported_tree_loads_whole(family):
    assert family.run("tree", "import", RELEASE / "pets.json").exit_code == 0
    assert_has_the_whole_tree(family)


def test_a_database_keeps_its_tree_and_the_rows_of_every_table(reopened, database):
    assert_has_the_whole_tree(reopened)
    with closing(sqlite3.connect(database)) as file:
        tables = {name for (name,) in file.execute("SELECT tbl_name FROM sqlite_master")}
        had = {
            name: file.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
            for name in tables - PASSING - WORKED_OUT - {"alembic_version"}
        }
    has = every_row(reopened.db)
    had["change"] = had.pop("lesson") - 2  # A starter's first line says nothing of the family.
    assert [name for name, rows in had.items() if not 0 < rows <= len(has[name])] == []


def test_what_was_left_for_a_player_still_waits(own_copy):
    sam = own_copy.browser(Asker).open("/players").click("Sam")
    assert "a zebra" in sam.stickers()
    assert len(sam.open("/").click("Mum hid a secret").answers) == 1
    assert "/guess/pets/teach?round=" in sam.open("/").click("A lesson is waiting").path
    sam = own_copy.browser(Visitor).open("/players").click("Sam")
    assert sam.open("/knight/puzzle?level=13").squares(".hint")
    assert sam.open("/knight/drill").knight == "g6"


def test_changes_are_put_back(own_copy):
    tab = own_copy.browser(GuessPlayer).open("/guess/pets/history")
    assert tab.click("Put back: made me forget a lion").status == 200
    assert kinds(stored(own_copy, "pets"))["a lion"] == "a cat"
    for change in "said that “Is it curly?” is Yes for a cat", "said that a lion counts as a cat":
        assert tab.click(f"Put back: {change}").status == 200
    tree = stored(own_copy, "pets")
    assert "a lion" not in kinds(tree)
    assert Belief(tree).answers(1) == {1: True, 2: False, max(tree.questions): False}
    assert kinds(stored(own_copy, "animals"))["a poodle"] == "a dog"
    assert "updated" in tab.open("/guess/animals/history").text("#history")
