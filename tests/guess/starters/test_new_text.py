"""A change to the starters' text applies at the next start, and disturbs nothing of ours."""

import pytest

from games.data import open_database
from games.guess.core.store.knowledge import recall
from games.guess.starters.engine import source
from tests.support.erasing import erase
from tests.support.guess import GuessPlayer

pytestmark = pytest.mark.starters


@pytest.fixture
def edit(sqlite_family, add_words):
    """Add lines to the text in place of those that were added before, and start again."""

    def write(things, questions=""):
        (source.STARTER_TEXT / "things/zoo.txt").write_text(f"[zoo < animal]\n{things}", "utf-8")
        (source.STARTER_TEXT / "questions/about-zoos.txt").write_text(questions, "utf-8")
        open_database(sqlite_family.settings).close()

    return write


@pytest.fixture
def tab(sqlite_family):
    return sqlite_family.browser(GuessPlayer)


def yeses(family, name):
    belief = recall(family.db, "animals").belief
    [thing] = [id for id, it in belief.things.items() if it.name == name]
    return {belief.questions[id].text for id, yes in belief.answers(thing).items() if yes}


def names(family):
    return {thing.name for thing in recall(family.db, "animals").tree.things.values()}


def test_new_facts_apply_and_the_familys_stay_and_can_be_put_back(sqlite_family, edit, tab):
    edit("  a zorse : fly")
    tab.visit("animals", "zorse").click("Change to No: Can it fly?").click("Rename", name="Zed")
    lion = yeses(sqlite_family, "a lion")

    edit("  a zonkey\n  a zorse : fly hums", "hums 🎵 3 Does it hum tunes?")

    assert "a zonkey" in names(sqlite_family)
    assert yeses(sqlite_family, "a lion") == lion
    assert yeses(sqlite_family, "Zed") & {"Can it fly?", "Does it hum tunes?"} == {
        "Does it hum tunes?"
    }
    tab.open("/guess/animals/history").click("Put back: said").click("Put back: renamed “")
    assert "Can it fly?" in yeses(sqlite_family, "a zorse")


def test_what_the_text_drops_stays_only_if_the_family_has_touched_it(sqlite_family, edit, tab):
    edit("  a zonkey\n  a zorse : hums", "hums 🎵 3 Does it hum tunes?")
    tab.visit("animals", "zorse").click("Change to No: Does it hum").click("Rename", emoji="🦓")
    before = yeses(sqlite_family, "a zorse")

    edit("")

    assert "a zonkey" not in names(sqlite_family)
    assert yeses(sqlite_family, "a zorse") == before
    assert "Does it hum tunes?" in tab.open(tab.path + "&more=1").text()


def test_a_thing_that_keeps_its_old_name_as_another_is_the_same_thing(sqlite_family, edit, tab):
    edit("  a zorse")
    page = tab.visit("animals", "zorse").click("Rename", emoji="🌙").path

    edit("  a zebroid | a zorse")

    assert (tab.open(page).text("h1"), tab.page.select_one(".frame").text) == ("a zebroid", "🌙")
    assert "a zorse" not in names(sqlite_family)


def test_what_was_forgotten_or_erased_does_not_come_back(sqlite_family, edit, tab):
    edit("  a zonkey\n  a zorse")
    tab.visit("animals", "zonkey").click("Forget")
    erase(sqlite_family, "animals", name="a zorse")

    edit("  a zonkey\n  a zorse\n  a zony")

    assert names(sqlite_family) & {"a zonkey", "a zorse", "a zony"} == {"a zony"}
