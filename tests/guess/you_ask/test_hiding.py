"""One player hides a thing, and another finds it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games.data import players
from games.guess.core.engine.tree import NO, YES, Question, Thing, Tree
from games.guess.core.store import history
from games.guess.tidying import store as edits
from games.shared.challenges import store as challenges
from games.shared.players.store import everyone
from games.shared.settings import Settings
from tests.support.data import every_row
from tests.support.family import Family
from tests.support.grown_ups import grown_up
from tests.support.guess import plant
from tests.support.guesser import table
from tests.support.mystery import Asker, thing_called

TOYS = "kite drum yoyo robot puzzle marble teddy whistle skittle domino rattle scooter".split()  # noqa: SIM905


@pytest.fixture
def toys(family):
    questions = [Question(f"Is it on shelf {bit}?", column=bit) for bit in range(4)]
    rows = (bytes(YES if number >> bit & 1 else NO for bit in range(4)) for number in range(12))
    things = [Thing(f"a {name}", table=row) for name, row in zip(TOYS, rows, strict=True)]
    return plant(family, table("Toys", things, questions))


@pytest.fixture
def mia(family, toys):
    return family.browser(Asker).become("Mia", "🐸")


@pytest.fixture
def mum(family, mia):
    return family.browser(Asker).become("Mum")


def waiting(child):
    return [link.text for link in child.open("/").page.select("a[href^='/guess/hide/']")]


def test_a_secret_waits_is_found_and_its_hider_sees_the_questions(mum, mia, family):
    mum.hide("toys", "drum", "Mia")
    assert waiting(mum) == waiting(family.browser(Asker).become("Leo", "🐯")) == []
    assert mia.open("/").click("Mum hid a secret").prompt == "Mum told me a secret. Ask me!"
    mia.type("is it on shelf 0").type("yoyo")
    assert "Mia is still looking" in mum.open("/guess/hide").click("For Mia").text()
    assert mia.type("drum").prompt == "Yes! It’s a drum!"
    assert (mia.stickers(), waiting(mia)) == (["a drum"], [])

    told = mum.open("/").click("Mia found your secret in 3 turns").text(".sought ol")
    assert told == "Is it a drum? Yes Is it a yoyo? No Is it on shelf 0? Yes"
    assert waiting(mum) == []


def test_one_for_everyone_is_each_players_own_go_and_nobody_spoils_it(mum, mia, family):
    family.browser().become("Leo", "🐯")
    mum.hide("toys", "drum")
    album = mia.open("/").click("Mum hid").tap_until_it_is_found().open("/players/me").path
    leo = family.browser(Asker)
    assert (leo.stickers(album), "drum" in leo.open("/").response.text) == ([], False)
    assert (
        leo.become("Leo", "🐯").click("Mum hid").click("Show me").prompt
        == "I was thinking of a drum."
    )
    assert leo.stickers(album) == ["a drum"]
    assert mum.open("/").click("Your secret stumped").text().count("Mia found your secret") == 1


def test_the_seekers_first_page_is_the_same_whatever_is_hidden(mum, mia):
    seen = {mia.open(mum.hide("toys", name).path).text(".stage") for name in ("kite", "robot")}
    assert len(seen) == 1
    assert not mia.page.select("#suspects")


def test_the_hiders_addresses_show_the_next_player_nothing(mum):
    searched = mum.open("/guess/hide?tree=toys").click("Find", typed="drum").path
    chosen = mum.click("a drum").path
    hidden = mum.click("Hide it").path
    mum.become("Mia", "🐸")
    assert {mum.open(each).path for each in (searched, chosen)} == {"/guess/hide?tree=toys"}
    assert "drum" not in mum.open(hidden).response.text


def test_only_those_it_is_for_can_play(mum, family):
    address = mum.hide("toys", "drum", "Mia").path
    leo = family.browser(Asker).become("Leo", "🐯")
    assert "This secret is for Mia" in leo.open(address).text()
    for player in leo, mum:
        assert 400 <= player.post(address, {"seen": 0, "give-up": 1}).status < 500
    assert every_row(family.db)["mystery"] == []


def test_it_can_be_taken_back_in_the_middle(mum, mia, family):
    mia.open(mum.hide("toys", "drum").path).click("Hint")
    mum.click("Take it back")
    assert (mia.click("Hint").status, "taken it back" in mia.text()) == (404, True)
    assert (waiting(mia), every_row(family.db)["mystery"]) == ([], [])


def test_a_new_one_takes_the_place_of_none_that_is_still_sought(mum, mia, family, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_LEFT", 2)
    secrets = {mum.hide("toys", name).unmarked_path: name for name in ("drum", "robot")}
    oldest, next_oldest = secrets
    guest, leo = family.browser(Asker), family.browser(Asker).become("Leo", "🐯")
    guest.open(oldest).click("Hint")
    for secret in oldest, next_oldest:
        mia.open(secret).type(secrets[secret])
    assert mum.hide("toys", "kite").status == 422, "Leo has yet to play either"
    for secret in oldest, next_oldest:
        leo.open(secret).type(secrets[secret])
    assert mum.hide("toys", "kite").status == 200
    assert (guest.open(oldest).status, guest.open(next_oldest).status) == (200, 404)


def test_there_is_a_limit_and_what_was_chosen_is_kept(mum, monkeypatch):
    monkeypatch.setattr(challenges, "MOST_LEFT", 1)
    assert mum.hide("toys", "drum").path == mum.hide("toys", "drum").path, "It waits only once"
    assert (mum.hide("toys", "kite").status, "Take one back" in mum.text()) == (422, True)
    assert mum.text("h1").endswith("a kite")


@pytest.mark.parametrize("fields", [{}, {"thing": 999}, {"thing": 1, "for": 999}, {"tree": "x"}])
def test_a_form_that_no_page_offers_hides_nothing(mum, family, fields):
    assert 400 <= mum.post("/guess/hide", {"tree": "toys", **fields}).status < 500
    assert every_row(family.db)["challenge"] == []


def test_it_follows_its_thing_through_a_merge_and_a_forgetting(mum, mia, family):
    drum, kite = (thing_called(family, "toys", name) for name in ("a drum", "a kite"))
    address = mum.hide("toys", "drum").path
    mia.open(address).type("kite")
    history.make(family.db, "toys", None, lambda it: edits.forget(it, thing=drum))
    assert "had to forget" in mia.open(address).prompt
    mum.open("/guess/toys/history").click("Put back")
    history.make(family.db, "toys", None, lambda it: edits.merge_things(it, thing=drum, into=kite))
    assert mia.open(address).type("kite").prompt == "Yes! It’s a kite!"


def test_it_follows_its_players(mum, mia, family):
    address = mum.hide("toys", "drum", "Mia").path
    mia.open(address).type("kite")
    twin = family.browser(Asker).become("Mia B", "🐯")
    ids = {player.name: player.id for player in everyone(family.db)}
    players.merge(family.db, ids["Mia"], ids["Mia B"])
    assert twin.open("/").click("Mum hid").answers == ["Is it a kite? No"]
    players.remove(family.db, ids["Mum"])
    assert (waiting(twin), every_row(family.db)["mystery"]) == ([], [])


@pytest.mark.parametrize("what", ["the thing", "the tree"])
def test_an_erasure_takes_it_away(mum, mia, family, what):
    mia.open(mum.hide("toys", "drum").path).click("Hint")
    parent = grown_up(family, Asker)
    if what == "the thing":
        parent.visit("toys", "drum").click("Erase it for good").click("Erase for good")
    else:
        parent.open("/grown-ups/guess/toys/erase-tree").click("Erase for good")
    rows = every_row(family.db)
    assert rows["challenge"] == rows["mystery"] == waiting(mia) == []


def test_no_tree_takes_its_address(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "released/1.0/parlour.db", tmp_path)
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as stored, stored:
        stored.execute("UPDATE tree SET name = 'Hide', slug = 'hide' WHERE slug = 'pets'")
    with closing(Family(Settings(tmp_path))) as family:
        child = family.browser(Asker)
        assert child.play("hide-2", "Yes", "Yes").prompt == "Is it a bat?"
        assert child.open("/guess/hide").text("h1") == "What will you hide?"
        assert plant(family, Tree("Hide")) not in ("hide", "hide-2")
