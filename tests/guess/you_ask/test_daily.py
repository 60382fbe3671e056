"""One mystery animal for the whole family."""

import lzma
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from games.guess.core.engine.tree import Tree
from games.guess.core.store import history
from games.guess.core.store.knowledge import recall
from games.guess.stickers import views as progress
from games.guess.tidying import store as edits
from games.guess.you_ask.engine.secrets import well_known_animals
from games.guess.you_ask.store import daily, play
from games.guess.you_ask.views import asking
from games.shared.players.days import today
from games.shared.settings import Settings
from tests.support.family import Family
from tests.support.guess import plant
from tests.support.mystery import Asker, think_of

pytestmark = pytest.mark.starters

DAILY = "/guess/daily"
RELEASED = Path(__file__).parents[2] / "released"


def two_children(family):
    return family.browser(Asker).become("Amy"), family.browser(Asker).become("Ben", "🐸")


def go_to(monkeypatch, days_on):
    for module in asking, progress:
        monkeypatch.setattr(module, "today", lambda: today() + timedelta(days_on))


def test_everyone_has_one_go_at_one_animal_and_the_home_page_ranks_them(family, monkeypatch):
    think_of(monkeypatch, family, "animals", "a zebra")
    amy, ben = two_children(family)
    amy.open("/").click("Mystery animal").click("Hint").type("zebra")
    think_of(monkeypatch, family, "animals", "a lion")
    assert ben.open(DAILY).type("lion").type("tiger").type("zebra").prompt == "Yes! It’s a zebra!"
    assert "Ben in 3 turns 🦊 Amy in 2 turns, with help" in ben.open("/").text(".dailies")
    assert (amy.open(DAILY).prompt, amy.can("Hint")) == ("Yes! It’s a zebra!", False)


def test_taking_answers_back_wins_no_place(sqlite_family, monkeypatch):
    think_of(monkeypatch, sqlite_family, "animals", "a zebra")
    amy, ben = two_children(sqlite_family)
    for peek in "is it speckled", "is it hairy":
        amy.open(DAILY).type(peek).click("That’s not what I meant")
    assert "in 1 turn" in amy.type("zebra").text()
    ranking = ben.open(DAILY).type("lion").type("zebra").text("#solvers")
    assert "Ben in 2 turns 🦊 Amy in 1 turn (2 answers taken back)" in ranking


def test_it_is_spoiled_nowhere_until_you_have_finished(sqlite_family, monkeypatch):
    think_of(monkeypatch, sqlite_family, "animals", "a zebra")
    amy, ben = two_children(sqlite_family)
    album = amy.open(DAILY).type("zebra").open("/players/me").path
    assert amy.stickers() == ["a zebra"]
    assert "Amy found the mystery animal in 1 turn" in ben.open("/").text()
    for address in "/", DAILY, "/guess/animals/history":
        html = ben.open(address).response.text
        assert ("zebra" in html, "🦓" in html) == (False, False), address
    assert not ben.open(album).page.select(".set .won")
    assert ben.stickers(album) == ["Today’s mystery animal"]
    assert ben.open(DAILY).click("Show me").stickers(album) == ["a zebra"]
    go_to(monkeypatch, 1)
    assert sqlite_family.browser(Asker).stickers(album) == ["a zebra"]


@pytest.mark.parametrize("change", ["teach", "correct", "rename", "merge", "forget"])
def test_nothing_done_at_noon_changes_it(sqlite_family, monkeypatch, change):
    zebra = think_of(monkeypatch, sqlite_family, "animals", "a zebra")
    amy, ben = two_children(sqlite_family)
    amy.open(DAILY).type("does it have stripes")
    lion = think_of(monkeypatch, sqlite_family, "animals", "a lion")
    page = f"/guess/animals/things/{zebra}"
    match change:
        case "teach":
            ben.open("/guess/animals")
            while not ben.can("Teach me"):
                ben.click("No")
            ben.teach("Zog", "Is it from Mars?")
        case "correct":
            ben.open(page).click("Change to No: Does it have stripes?")
        case "rename":
            ben.open(page).click("Rename", name="a pyjama horse")
        case "merge":
            history.make(
                sqlite_family.db,
                "animals",
                None,
                lambda it: edits.merge_things(it, thing=zebra, into=lion),
            )
        case "forget":
            history.make(
                sqlite_family.db, "animals", None, lambda it: edits.forget(it, thing=zebra)
            )
    assert len(ben.open("/guess/animals/history").page.select("main button")) == 1
    assert ben.open(DAILY).type("does it have stripes").prompt == "Does it have stripes? Yes!"
    name = "a pyjama horse" if change == "rename" else "a zebra"
    assert amy.reload().tap_until_it_is_found().prompt == f"Yes! It’s {name}!"
    assert ben.type("zebra").prompt == f"Yes! It’s {name}!"


def test_tomorrow_has_another_and_yesterdays_page_goes_on_with_its_own(sqlite_family, monkeypatch):
    amy, ben = two_children(sqlite_family)
    first = amy.open(DAILY).click("Show me").prompt
    ben.open(DAILY)
    go_to(monkeypatch, 1)
    assert ben.click("Show me").prompt == first
    second = ben.open(DAILY).click("Show me").prompt
    assert second == amy.open(DAILY).click("Show me").prompt != first


def test_when_the_date_goes_back_each_day_keeps_its_animal(sqlite_family, monkeypatch):
    amy, ben = two_children(sqlite_family)
    for day, name in enumerate(["a zebra", "a lion"]):
        go_to(monkeypatch, day)
        think_of(monkeypatch, sqlite_family, "animals", name)
        amy.open(DAILY).type(name)
    go_to(monkeypatch, 0)
    think_of(monkeypatch, sqlite_family, "animals", "a tiger")
    assert ben.open(DAILY).click("Show me").prompt == "I was thinking of a zebra."
    assert amy.open(DAILY).prompt == "Yes! It’s a zebra!"
    assert "a lion" not in ben.stickers(amy.open("/players/me").path)


def test_an_earlier_day_can_be_played_and_mends_no_streak(sqlite_family, monkeypatch):
    think_of(monkeypatch, sqlite_family, "animals", "a zebra")
    amy = sqlite_family.browser(Asker).become("Amy").open(DAILY)
    amy.press(amy.page.select_one("#other-days a")).click("Hint").type("zebra")
    assert (amy.path, amy.prompt) == (f"{DAILY}?day={today() - timedelta(1)}", "Yes! It’s a zebra!")
    assert (amy.stickers(), "Played 1 day in a row" in amy.text()) == (["a zebra"], True)
    assert "Amy" not in amy.open("/").text(".dailies")
    for day in today() + timedelta(1), today() - timedelta(400), "soon":
        assert amy.open(f"{DAILY}?day={day}").status == 404
        assert amy.post(DAILY, {"round": day, "seen": 0, "give-up": 1}).status == 404


def test_it_is_a_plain_animal_that_any_child_knows(sqlite_family):
    belief = recall(sqlite_family.db, "animals").belief
    names = {belief.things[id].name for id in well_known_animals(belief)}
    assert {"a lion", "a dog", "a penguin", "a ladybird"} <= names
    assert not {"a tamarin", "a puppy", "a poodle", "a bird", "a person"} & names
    assert sum(name.startswith(("a ", "an ")) for name in names) > daily.DAILIES_BEFORE_A_REPEAT


def test_a_starter_that_still_waits_for_its_update_has_a_daily(tmp_path, monkeypatch):
    packed = (RELEASED / "1.0-starters/parlour.db.xz").read_bytes()
    (tmp_path / "parlour.db").write_bytes(lzma.decompress(packed))
    with closing(Family(Settings(tmp_path))) as family:
        think_of(monkeypatch, family, "animals", "a zebra")
        monkeypatch.setattr(play.random, "choices", None)  # It must come from the well-known ones.
        child = family.browser(Asker).open(DAILY)
        assert child.type("is it stripy").text("#prompt .reply") == "Yes!"
        assert child.tap_until_it_is_found().prompt == "Yes! It’s a zebra!"


def test_a_new_tree_called_daily_gets_another_address(sqlite_family):
    assert plant(sqlite_family, Tree("Daily")) == "daily-2"


def test_a_released_tree_called_daily_is_still_reachable(tmp_path):
    shutil.copy(RELEASED / "1.0/parlour.db", tmp_path)
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as stored, stored:
        stored.execute("UPDATE tree SET name = 'Daily', slug = 'daily' WHERE slug = 'pets'")
    with closing(Family(Settings(tmp_path))) as family:
        child = family.browser(Asker).open("/guess/trees")
        assert child.page.select("a[href='/guess/daily-2']")
        assert child.play("daily-2", "Yes", "Yes").prompt == "Is it a bat?"
        assert family.run("tree", "export", "daily").exit_code == 0
        assert "thinking of an animal" in child.open(DAILY).prompt
        assert "(gold)" in " ".join(child.stickers("/players/1"))
