"""A child who cannot read plays Guess by what is spoken, and what is pictured."""

import pytest

from tests.support.fingers import settle
from tests.support.guess import plant
from tests.support.tree_files import PETS

pytestmark = pytest.mark.starters

# Notes each thing that is said, and the control that lights up meanwhile.
LISTEN = """{
    window.heard = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text };
    speechSynthesis.getVoices = () => [{ name: "british", lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text, onstart, onend }) => {
        onstart?.();
        if (text) heard.push({ text, lit: document.querySelector(".being-said") });
        onend?.();
    };
}"""
HAS_A_PICTURE = """(control) => Boolean(control.querySelector("svg, .picture"))
    || getComputedStyle(control, "::before").maskImage !== "none"
"""


class Child:
    def __init__(self, page):
        self.page = page

    def hears(self, words):
        self.page.wait_for_function(
            "(words) => heard.some(({ text }) => text.includes(words))", arg=words
        )
        return self

    def taps(self, words):
        """The child remembers the picture of a choice that was said before, as Yes and No are."""
        self.page.evaluate("heard = []")
        self.page.locator(
            "#prompt, h1[data-say], [data-say]:not(a *, button *, summary *)"
        ).first.dispatch_event("click")
        said = "(words) => heard.find(({ text, lit }) => lit && text.startsWith(words))?.lit"
        control = self.page.wait_for_function(said, arg=words).as_element()
        assert control.evaluate(HAS_A_PICTURE)
        self.page.evaluate("heard = []")
        control.click()
        settle(self.page)
        return self


@pytest.fixture
def child(device, sqlite_family):
    plant(sqlite_family, PETS)
    page = device("/healthz")
    page.add_init_script(LISTEN)
    page.goto("/")
    page.locator("#speaker").click()
    said = "() => heard.find(({ text, lit }) => lit && text.includes('Guess'))?.lit"
    card = page.wait_for_function(said).as_element()
    assert card.evaluate(HAS_A_PICTURE)
    card.click()
    return Child(page).hears("Think of an animal!")


@pytest.mark.smoke
def test_a_win_and_a_loss_from_the_home_page(child):
    child.taps("Pets").hears("Pets: think of one!").hears("Can it fly?")
    asking = child.page.locator(".token").bounding_box()
    child.taps("Yes").hears("Is it an owl?")
    assert child.page.locator(".token").bounding_box()["height"] > 1.4 * asking["height"]
    child.taps("Yes").hears("I got it!")
    child.taps("Play again").hears("Can it fly?")
    child.taps("Yes").taps("No").hears("I got it wrong").hears("Keep trying").hears("Teach me")
    child.taps("Teach me").taps("I can’t type yet").hears("You win!")
    child.taps("Leave it for a grown-up").hears("until a grown-up can help")
    child.taps("Play again").hears("Can it fly?")
