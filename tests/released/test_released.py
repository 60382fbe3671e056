"""What a release stored opens whole. Add a folder for each new format; never edit an old one."""

import shutil
from pathlib import Path

import pytest

from games.shared.settings import Settings
from tests.released.saved import rows_then_and_now, who_did_what
from tests.support.family import Family
from tests.support.guess import GuessPlayer
from tests.support.oxo import Player

FIRST = Path(__file__).parent / "1.0"


@pytest.fixture(params=["left in the data folder", "restored", "copied to PostgreSQL"])
def reopened(request, tmp_path):
    to_postgres = request.param == "copied to PostgreSQL"
    url = request.getfixturevalue("cluster").new_database() if to_postgres else None
    family = Family(Settings(tmp_path, url))
    if request.param == "left in the data folder":
        shutil.copy(FIRST / "parlour.db", tmp_path)
    else:
        assert family.run("copy" if to_postgres else "restore", FIRST / "parlour.db").exit_code == 0
    yield family
    family.close()


def test_an_exported_tree_loads_whole(family):
    assert family.run("tree", "import", FIRST / "pets.json").exit_code == 0
    then, now = rows_then_and_now(family, FIRST)
    assert now == then
    assert family.browser(GuessPlayer).play("pets", "Yes", "Yes").prompt == "Is it a bat?"


def test_a_database_keeps_its_tree_and_can_still_put_a_change_back(reopened):
    then, now = rows_then_and_now(reopened, FIRST)
    assert now | {"history": who_did_what(now)} == then | {"history": who_did_what(then)}
    history = reopened.browser().open("/guess/pets/history").text("#history")
    assert all(summary in history for _, _, _, summary, _ in then["history"])
    assert reopened.browser(GuessPlayer).play("pets", "Yes", "Yes").prompt == "Is it a bat?"
    tab = reopened.browser(GuessPlayer).open("/guess/pets/history").click("Put back")
    assert tab.play("pets", "No", "Yes", "Yes").prompt == "Is it a lion?"


def test_a_database_keeps_its_players_games_and_scores(reopened):
    tab = reopened.browser(Player)
    assert "🌻 Grandma 🦊 Mum 🐼 Sam" in tab.open("/players").text()
    assert "🐼 Sam 0 – 1 🦊 Mum" in tab.open("/oxo/scores").text()
    assert "Mum against Perfect computer" in tab.open("/oxo/history").text()
    assert tab.open(f"/oxo/games/{tab.click('Mum beat Sam').game_id}").board == "XXX OO. ..."
