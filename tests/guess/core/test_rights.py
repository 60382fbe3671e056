"""Who may change a tree."""

import re

import pytest

from games.guess.core.engine.rights import Right
from games.guess.core.store.rights import childrens_right
from games.shared.family import pin
from tests.support.grown_ups import PIN, phone
from tests.support.guess import GuessPlayer, plant, stored
from tests.support.tree_files import PETS

PLAYING = {
    "/guess/pets/end",
    "/guess/pets/won",
    "/guess/pets/ask",
    "/guess/daily",
    "/guess/hide",
    "/guess/hide/1",
    "/guess/load/cancel",
    "/guess/board/new",
    "/guess/board/1",
    "/guess/board/1/later",
}
TEACHING = {"/guess/pets/teach", "/guess/pets/teach/draft", "/guess/pets/teach/more"}


@pytest.fixture
def home(sqlite_family):
    plant(sqlite_family, PETS)
    return sqlite_family


@pytest.fixture
def child(home):
    tab = phone(home)
    tab.__class__ = GuessPlayer
    return tab


def allow(home, choice, tree="#every-tree"):
    tab = home.browser().open("/grown-ups").click("Who may change a tree")
    tab.page = tab.page.select_one(tree)
    assert tab.click(choice).text(f"{tree} [aria-pressed=true]") == choice


def every_form(app):
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/guess")]
    writing = [rule.rule for rule in rules if rule.methods - {"GET", "HEAD", "OPTIONS"}]
    return {re.sub("<.*?>", "1", rule.replace("<slug>", "pets")) for rule in writing}


@pytest.mark.parametrize(
    ("choice", "allowed"), [("Play only", PLAYING), ("Teach, not edit", PLAYING | TEACHING)]
)
def test_every_form_is_refused_but_those_for_what_is_allowed(home, child, choice, allowed):
    allow(home, choice)
    forms = every_form(home.app)
    assert {"/guess/pets/things/1/photo", "/guess/pets/archive"} <= forms
    assert {address for address in forms if child.post(address).status != 403} == allowed
    assert all(home.browser().post(address).status != 403 for address in sorted(forms))


def test_everyone_may_do_everything_at_first(home, child):
    assert all(child.post(address).status != 403 for address in sorted(every_form(home.app)))


@pytest.mark.parametrize("choice", ["Play only", "Teach, not edit"])
def test_no_page_offers_what_is_not_allowed(home, child, choice):
    child.play("pets", "Yes", "No").teach("a bat", "Is it furry?")
    taught = child.open(child.control("Skip")["href"]).url if "Skip" in child.text() else child.url
    allow(home, choice)
    pages = ["trees", "pets/tree", "pets/history", "pets/things/1", "pets/questions/1"]
    for address in [taught, *(f"/guess/{page}" for page in pages)]:
        assert child.open(address).status == 200
        assert child.page.select("main form[method=post], main [href$='/load']") == [], address
    assert child.play("pets", "No", "No", "No").can("Teach me") is (choice != "Play only")


@pytest.mark.starters
def test_a_limit_is_for_one_tree(home, child):
    allow(home, "Play only", "#tree-pets")
    assert child.post("/guess/pets/archive").status == 403
    assert child.post("/guess/food/archive").status == 200
    assert child.open("/guess/trees").click("Start", subject="Ours").path == "/guess/ours"


def test_a_new_tree_is_no_more_open_than_the_others(family):
    plant(family, PETS)
    allow(family, "Teach, not edit")
    family.browser().open("/guess/trees").click("Start", subject="Ours")
    assert childrens_right(family.db, "ours") is Right.TEACH


def test_a_refused_lesson_is_kept_and_the_pin_sends_it_on(home, child):
    child.play("pets", "Yes", "No").draft("a bat", "Is it furry?")
    allow(home, "Play only")
    pin.change(home.db, PIN)
    assert child.click("Remember it").status == 403
    assert "just for playing" in child.text("#problem")
    assert "You typed: a bat You typed: Is it furry?" in child.text()
    assert child.click("Allow this once", pin="000000").status == 403
    assert len(stored(home, "pets").things) == 3
    child.click("Allow this once", pin=PIN)
    assert not child.visit("pets", "a bat").can("Rename")
