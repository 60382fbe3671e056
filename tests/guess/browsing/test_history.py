"""History is a kind, its values and a player. The words are made when it is read."""

from dataclasses import replace

from games.data import players
from games.guess.core.engine.tree import Mention
from games.shared.players import store
from tests.support.guess import GuessPlayer, plant, stored
from tests.support.tree_files import PETS


def teach_a_bat(tab):
    return tab.play("pets", "Yes", "No").teach("a bat", "Is it furry?")


def newest_line(tab):
    return tab.open("/guess/pets/history").text("#history li")


def test_a_line_keeps_its_values_and_what_they_stand_for(family, kitchen):
    teach_a_bat(kitchen)
    tree = stored(family, "pets")
    line = tree.history[-1]
    assert (line.kind, line.summary) == ("teach", "")
    assert line.mentions == (
        Mention("name", "a bat", thing=max(tree.things)),
        Mention("question", "Is it furry?", question=max(tree.questions)),
    )


def test_a_line_of_an_unknown_kind_or_with_missing_values_can_be_read(sqlite_family):
    odd = PETS.history[0]._replace(summary="", mentions=(Mention("who", "%(name)s"),))
    history = [odd._replace(kind="juggle"), odd._replace(kind="forget")]
    slug = plant(sqlite_family, replace(PETS, history=history))
    text = sqlite_family.browser(GuessPlayer).open(f"/guess/{slug}/history").text("#history")
    assert "Someone changed this tree" in text
    assert "Someone made me forget" in text


def test_a_lesson_follows_its_player(family, kitchen, sofa):
    teach_a_bat(kitchen)
    assert newest_line(kitchen).startswith("Someone taught me a bat")
    assert newest_line(kitchen.take_the_name("Sam")).startswith("🦊 Sam taught me a bat")

    sofa.become("Samuel", "🐼")
    sam, samuel = store.everyone(family.db)
    players.merge(family.db, sam.id, samuel.id)
    assert newest_line(sofa).startswith("🐼 Samuel taught me a bat")
    assert stored(family, "pets").history[-1].who == "🐼 Samuel"

    players.remove(family.db, samuel.id)
    assert newest_line(sofa).startswith("Someone taught me a bat")


def test_a_lesson_is_one_piece_of_news_and_a_later_round_is_another(kitchen):
    teach_a_bat(kitchen.become("Sam"))
    assert "thought of" not in kitchen.open("/").text()
    kitchen.play("pets", "Yes", "Yes", "Yes")
    news = kitchen.open("/").text()
    assert (news.count("Sam taught me a bat"), news.count("Sam thought of a bat")) == (1, 1)


def test_a_second_tree_of_one_name_gets_a_number(kitchen, sofa):
    paths = [
        tab.open("/guess/trees").click("Start", subject="Boats").path for tab in (kitchen, sofa)
    ]
    assert paths == ["/guess/boats", "/guess/boats-2"]


def test_two_tabs_that_change_one_answer_change_it_once(family, kitchen, sofa):
    for tab in [tab.visit("pets", "owl") for tab in (kitchen, sofa)]:
        tab.click("Change to No: Can it fly?")
    assert "already been changed" in sofa.text("#problem")
    assert len(stored(family, "pets").history) == len(PETS.history) + 1
