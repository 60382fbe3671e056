"""What Guess remembers of each child."""

import pytest
from sqlalchemy import delete

from games.data import players
from games.guess.core.models import FinishedRoundRow
from games.guess.core.store import history
from games.guess.stickers.sets import album_sets
from games.guess.tidying import store as edits
from games.shared.players.store import everyone
from tests.support.data import every_row
from tests.support.mystery import Asker, think_of

pytestmark = pytest.mark.starters


@pytest.fixture
def amy(family, pets):
    return family.browser(Asker).become("Amy")


def test_rounds_and_lessons_fill_the_album_and_outlast_finished_rounds(amy, family):
    amy.play("pets", "Yes", "Yes").play("pets", "Yes", "Yes")
    amy.play("pets", "Yes", "No").teach("Dumbo", "Does it have a trunk?")
    amy.play("pets", "No", "Yes", "No").click("Teach me").name_it("Rex").click("That’s the one")
    with family.db.write() as session:
        session.execute(delete(FinishedRoundRow))
    assert amy.stickers() == ["Rex(gold)", "Dumbo(gold)", "an owl"]
    assert "Taught me 1 thing" in amy.text()


@pytest.mark.parametrize("game", ["Parlour asks", "you ask"])
def test_playing_counts_as_a_day_played(amy, game):
    assert "in a row" not in amy.open("/players/me").text()
    if game == "you ask":
        amy.open("/guess/pets/ask").click("Hint")
    else:
        amy.play("pets", "Yes", "Yes")
    assert "Played 1 day in a row" in amy.open("/players/me").text()


def test_lately_shows_a_round_that_ends_on_the_childs_own_lesson(amy):
    amy.play("pets", "Yes", "No").teach("Dumbo", "Does it have a trunk?")
    assert "thought of Dumbo" not in amy.open("/").text(".news")
    amy.play("pets", "Yes", "Yes", "Yes")
    news = amy.open("/").text(".news")
    assert (news.count("Amy thought of Dumbo"), news.count("Amy taught me Dumbo")) == (1, 1)
    assert "🦊" not in news  # Each line has one picture, which is the thing's.


def test_sets_show_their_empty_places_and_any_starter_fills_one(amy, family, monkeypatch):
    think_of(monkeypatch, family, "anything", "a cow")
    amy.open("/guess/anything/ask").type("cow").open("/players/me")
    farm = next(each for each in amy.page.select(".set") if "On the farm" in each.text)
    assert ("1 of 8" in farm.text, "a cow" in farm.select_one("a.won").text) == (True, True)
    places = [len(each.select("a")) for each in amy.page.select(".set")]
    assert places[: len(album_sets())] == [len(keys) for keys in album_sets().values()]


def test_a_sticker_follows_a_merge_and_comes_back_with_its_thing(amy, family):
    amy.play("pets", "No", "No", "Yes")
    history.make(family.db, "pets", None, lambda it: edits.merge_things(it, thing=3, into=2))
    assert amy.stickers() == ["a cat"]
    assert amy.open("/guess/pets/history").click("Put back").stickers() == ["Rex"]
    assert amy.visit("pets", "Rex").click("Forget").stickers() == []
    assert amy.open("/guess/pets/history").click("Put back").stickers() == ["Rex"]


def test_a_guest_takes_stickers_the_daily_and_a_round_in_hand_along(family, pets, monkeypatch):
    guest = family.browser(Asker).play("pets", "Yes", "Yes")
    think_of(monkeypatch, family, "animals", "a zebra")
    guest.open("/guess/daily").type("zebra").open("/guess/animals/ask").type("does it moo")
    assert guest.take_the_name("Cy").stickers() == ["an owl", "a zebra"]
    assert "Cy in 1 turn" in guest.open("/").text(".dailies")
    assert guest.open("/guess/animals/ask").prompt == "Does it moo? No."
    assert guest.become("Di", "🐸").stickers() == []


@pytest.mark.parametrize("order", [1, -1])
def test_merged_players_keep_the_best_stickers_and_the_first_daily(amy, family, monkeypatch, order):
    think_of(monkeypatch, family, "animals", "a zebra")
    amy.open("/guess/daily").type("lion").type("zebra").play("pets", "No", "No", "Yes")
    twin = family.browser(Asker).become("Amy B", "🐸").open("/guess/daily").type("zebra")
    twin.play("pets", "Yes", "No").click("Teach me").name_it("Rex").click("That’s the one")
    kept = players.merge(family.db, *[player.id for player in everyone(family.db)][::order])
    assert amy.stickers() == ["Rex(gold)", "a zebra"]
    assert amy.open("/").text(".dailies").count(" turn") == 1
    assert f"{kept.name} in 2 turns" in amy.text(".dailies")

    players.remove(family.db, kept.id)
    rows = every_row(family.db)
    assert rows["sticker"] == rows["mystery"] == []
