"""A page belongs to the player that it was drawn for."""

from copy import copy

import pytest

from tests.support.data import every_row
from tests.support.guess import GuessPlayer, plant
from tests.support.knight import Visitor
from tests.support.mystery import Asker
from tests.support.oxo import Player
from tests.support.pages import words
from tests.support.tree_files import PETS
from tests.support.wanderer import start_everywhere, wander


@pytest.fixture
def tablet(sqlite_family):
    plant(sqlite_family, PETS)
    sqlite_family.browser().become("Ben", "🐸")
    return sqlite_family.browser(Asker)


def stickers_of(tablet, name):
    return tablet.open("/players").click(name).stickers()


@pytest.mark.parametrize(("first", "i_am"), [("Mia", "I am Mia"), (None, "I have no name yet")])
def test_a_win_in_an_old_tab_waits_until_its_player_says_who_they_are(
    sqlite_family, tablet, first, i_am
):
    (tablet.become(first) if first else tablet).play("pets", "Yes")
    copy(tablet).open("/players").click("Ben")
    before = every_row(sqlite_family.db)

    assert tablet.click("Yes").text("h1") == "Who’s playing?"
    assert every_row(sqlite_family.db) == before

    assert "I got it" in tablet.click(i_am).prompt
    assert tablet.stickers() == ["an owl"]
    assert stickers_of(tablet, "Ben") == []


def test_the_new_player_gets_a_page_of_their_own(tablet):
    tablet.become("Mia").play("pets", "Yes")
    tablet.client.environ_base["HTTP_REFERER"] = tablet.url
    copy(tablet).open("/players").click("Ben")
    assert tablet.click("Yes").click("I am Ben").prompt == "Can it fly?"
    assert tablet.stickers() == stickers_of(tablet, "Mia") == []


def test_what_was_typed_is_shown_and_sent_on(tablet):
    tablet.become("Mia").open("/guess/pets/ask")
    copy(tablet).open("/players").click("Ben")
    assert "You typed: can it fly" in tablet.click("Ask", typed="can it fly").text()
    assert tablet.click("I am Mia").prompt.startswith("Can it fly?")


@pytest.mark.starters
@pytest.mark.slow
def test_no_form_on_any_page_is_saved_for_another_player(sqlite_family):
    tabs = [tab.twin() for tab in wander(start_everywhere(sqlite_family), "ξξ")]
    sqlite_family.browser().become("Ben", "🐸")
    sent = {}
    for tab in tabs:
        for button in tab.page.select("main form[method=post] button:not([disabled], [form])"):
            address = button.get("formaction") or button.find_parent("form")["action"]
            sent[address.partition("?")[0]] = tab.as_second_tab(), button
    del sent["/players"], sent["/players/leave"]  # These say who is playing.
    for tab, _button in sent.values():
        copy(tab).become("Ben", "🐸")
    before = every_row(sqlite_family.db)
    statuses = {address: copy(tab).press(button).status for address, (tab, button) in sent.items()}
    assert len(statuses) > 30
    assert {address for address, status in statuses.items() if status not in (403, 409)} == set()
    assert every_row(sqlite_family.db) == before


@pytest.mark.starters
def test_back_shows_the_next_player_no_word_of_a_secret_that_was_taught(sqlite_family):
    class Remembering(GuessPlayer):
        def _send(self, *request, **options):
            super()._send(*request, **options)
            history.append(self.url)
            return self

    history = []
    tablet = sqlite_family.browser(Remembering).become("Mia").open("/guess/hide")
    tablet.click("Teach me")
    while not tablet.can("Teach me"):
        tablet.click("No")
    tablet.teach("Quibble", "Does it squeak?").click("Hide it")
    mias = list(history)
    assert sum("Quibble" in words(tablet.open(each).page) for each in mias) >= 5

    tablet.become("Ben", "🐸")
    for address in mias:
        tablet.open(address)
        assert (tablet.status, "Quibble" in tablet.url + tablet.response.text) == (200, False), (
            address
        )
    assert "Quibble" in tablet.become("Mia").open(mias[-2]).text()


def test_a_link_that_is_sent_opens_and_is_then_its_readers_own(sqlite_family, tablet):
    sent = tablet.become("Mia").play("pets", "No").path
    phone = sqlite_family.browser(GuessPlayer).become("Dad", "🐢").open(sent)
    assert phone.prompt == "Does it purr?"
    dads = phone.path
    assert phone.become("Ben", "🐸").open(dads).prompt == "Can it fly?"


def test_a_guest_who_took_a_name_leaves_nothing_to_the_next_guest(tablet):
    guests = tablet.play("pets", "No").path
    tablet.open("/players", headers={"Referer": guests}).click("That’s me", name="Mia", guest="me")
    assert tablet.prompt == "Does it purr?"
    assert tablet.open("/players").click("Play without a name").open(guests).prompt == "Can it fly?"


@pytest.mark.parametrize(
    ("address", "cleared"),
    [
        ("/knight/tour?mode=try", "/knight/tour?size=8x8"),
        ("/knight/make", "/knight/make"),
        ("/knight/puzzle?level=1&hops=", "/knight/puzzle?level=1"),
    ],
)
def test_a_knight_board_is_cleared_for_a_sibling(sqlite_family, address, cleared):
    tablet = sqlite_family.browser(Visitor).become("Mia").open(address)
    mias = tablet.path if "hops" in address else tablet.tap("b3").path
    assert tablet.reload().path == mias
    assert tablet.become("Ben").open(mias).path == cleared


@pytest.mark.parametrize("address", ["/oxo?opponent=pip", "/knight/puzzle?level=5", "/guess/pets"])
def test_an_address_that_only_names_a_page_is_left_as_it_is(sqlite_family, tablet, address):
    assert sqlite_family.browser(Player).become("Mia").open(address).path == address
