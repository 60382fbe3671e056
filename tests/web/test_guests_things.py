"""What was played with no name moves only on purpose."""

import pytest

from tests.support.guess import plant
from tests.support.knight import Visitor
from tests.support.mystery import Asker, think_of
from tests.support.oxo import Player
from tests.support.tree_files import PETS

PUZZLE = "/knight/puzzle?level=2"
MADE = "/knight/make?plan=..c.-c...-...F-.N.."


class Child(Asker):
    hop = Visitor.tap
    squares = Visitor.squares
    has, texts, headline = Player.has, Player.texts, Player.headline

    def offer(self):
        self.open("/players")
        assert not self.has("[name=guest][checked]")
        return self.text("#offer legend [data-say]") if self.has("#offer") else None

    def win_three_stars(self):
        self.open("/knight/puzzle?level=1")
        return self.hop(*self.squares(".target"))

    def beat_pip(self):
        while self.open("/oxo?opponent=pip").play_out() != "You win!":
            pass
        return self

    def play_out(self):
        return Player.play_to_the_end(self).headline


@pytest.fixture
def tablet(family):
    plant(family, PETS)
    family.browser().become("Ben", "🐸")
    return family.browser(Child)


def test_things_are_offered_only_when_there_are_some_and_are_shown(tablet):
    assert tablet.offer() is None
    tablet.open("/knight/drill").click("No clock").click("Stop")
    assert tablet.offer() is None
    tablet.win_three_stars().play("pets", "Yes", "Yes")
    assert "has a sticker of an owl and 3 stars." in tablet.offer()


def test_one_tap_on_a_name_takes_nothing(tablet):
    tablet.win_three_stars().open("/players").click("Ben")
    assert "stars in Knight" not in tablet.open("/players/me").text()
    tablet.open("/players").click("That’s me", name="Cy")
    assert "stars in Knight" not in tablet.open("/players/me").text()
    assert "3 stars" in tablet.offer()


@pytest.fixture
def busy_guest(tablet):
    """Has won in each game, lost, taken a hint, begun more, and left a puzzle and a secret."""
    tablet.win_three_stars().beat_pip().play("pets", "No", "No", "Yes")
    tablet.open("/oxo?opponent=easy").click("Start").click("Give up")
    tablet.game = tablet.open("/oxo?opponent=medium").click("Start").path
    tablet.open(PUZZLE).click("Hint").open("/guess/pets/ask").click("Hint")
    tablet.open(MADE).click("Leave it").hide("pets", "owl")
    return tablet


def holdings(child):
    return {
        "stars": "3 of 192 stars" in child.open("/players/me").text(),
        "stickers": sorted(each.split()[-1] for each in child.texts(".stickers .won")),
        "loss": "Easy" in child.open("/oxo/history?player=" + player_id(child)).text(),
        "seat": not child.open(child.game).has("#whose"),
        "hint": bool(child.open(PUZZLE).squares(".hint")),
        "made them": "made you" not in (home := child.open("/").text()) and "hid a" not in home,
    }


def player_id(child):
    return child.open("/players/me").path.rpartition("/")[2]


@pytest.mark.parametrize(("name", "takes_all"), [("Ben", False), ("Cy", True)])
def test_only_a_new_name_takes_more_than_rewards(busy_guest, name, takes_all):
    busy_guest.open("/players").click("That’s me", name=name, guest="me")
    rewards = {"stars": True, "stickers": ["Pip", "Rex"]}
    the_rest = dict.fromkeys(["loss", "seat", "hint", "made them"], takes_all)
    assert holdings(busy_guest) == rewards | the_rest
    assert "stars" not in (busy_guest.offer() or "")
    assert bool(busy_guest.offer()) != takes_all


def test_a_win_over_the_taker_stays_the_guests(tablet):
    tablet.open("/oxo").click("Start", opponent="together", friend="1")
    Player.tap(tablet, "00 10 01 11 02").open("/players").click("Ben", guest="me")
    assert tablet.open("/oxo/history").texts(".past strong") == ["Guest beat Ben"]


@pytest.mark.starters
def test_the_offer_does_not_tell_the_daily_and_replaces_nobodys_go(family, tablet, monkeypatch):
    think_of(monkeypatch, family, "animals", "a zebra")
    bens = family.browser(Child).become("Ben", "🐸").open("/guess/daily").type("does it moo")
    tablet.open("/guess/daily").type("zebra")
    assert "has 1 sticker." in tablet.offer()
    tablet.click("Ben", guest="me")
    assert bens.open("/guess/daily").prompt == "Does it moo? No."


def test_the_offer_does_not_name_a_secret(tablet):
    assert "has 1 sticker." in tablet.play("pets", "Yes", "Yes").hide("pets", "owl").offer()


def test_a_secret_that_was_found_goes_with_its_sticker(family, tablet):
    mum = family.browser(Child).become("Mum").hide("pets", "owl")
    tablet.open("/").click("Mum hid a secret").type("owl")
    assert "has 1 sticker." in tablet.offer()
    assert tablet.click("Ben", guest="me").stickers() == ["an owl"]
    assert "Mum hid a secret" not in tablet.open("/").text()
    assert mum.reload().texts(".sought h2") == ["🐸 Ben found your secret in 1 turn"]


@pytest.mark.parametrize("maker", [None, "Mum"])
@pytest.mark.parametrize(
    ("leave", "waits"),
    [
        (lambda child: child.hide("pets", "owl"), "hid a secret"),
        (lambda child: child.open(MADE).click("Leave it"), "made you a Knight puzzle"),
    ],
)
def test_handing_over_to_a_child_with_no_name_works_or_asks_for_one(tablet, maker, leave, waits):
    leave(tablet.become(maker) if maker else tablet).click("Someone else’s turn")
    assert not tablet.has("#offer")
    assert tablet.has("#needs-a-name") == (not tablet.can("Play without a name")) == (not maker)
    tablet.click("Play without a name") if maker else tablet.click("That’s me", name="Cy")
    assert waits in tablet.open("/").text()
