"""What changes with the reader's language, besides the words."""

from datetime import UTC, datetime

import pytest

from games.guess.core.engine.tree import Line
from games.guess.core.messages import own_changes
from games.guess.core.messages.history import describe
from games.shared.catalogues import codes
from tests.support.guess import GuessPlayer, plant
from tests.support.pages import words
from tests.support.tree_files import PETS


@pytest.fixture
def reader(sqlite_family):
    plant(sqlite_family, PETS)

    def of_language(code):
        browser = sqlite_family.browser(GuessPlayer)
        browser.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = code.replace("_", "-")
        return browser

    return of_language


def keys(browser):
    buttons = browser.page.select("#yes, #no, #unsure, #back")
    return [button["data-key"].split()[0].upper() for button in buttons]


@pytest.mark.parametrize(
    ("code", "expected"),
    [("en_GB", "YNSB"), ("en_US", "YNSB"), ("de", "JNWZ"), ("es", "SN?A"), ("fr", "ONJR")],
)
def test_the_keys_are_the_languages_own_and_the_page_names_them(reader, code, expected):
    browser = reader(code).open("/guess/pets")
    assert keys(browser) == list(expected)
    assert [words(key) for key in browser.page.select(".keys kbd")] == list(expected)


@pytest.mark.parametrize("code", codes())
def test_no_key_presses_two_buttons(reader, code):
    keep_trying_and_teach_me = {"K", "T"}
    assert len(set(keys(reader(code).open("/guess/pets"))) - keep_trying_and_teach_me) == 4


@pytest.mark.parametrize(
    ("code", "button", "said"),
    [
        ("en_GB", "Swap Yes and No", "You swapped the answers to"),
        ("de", "Ja und Nein tauschen", "Du hast die Antworten auf"),
        ("es", "Intercambiar Sí y No", "Intercambiaste las respuestas de"),
        ("fr", "Inverser Oui et Non", "Tu as inversé les réponses à"),
    ],
)
def test_a_guest_is_told_what_they_did_with_the_verb_for_you(reader, code, button, said):
    browser = reader(code).open("/guess/pets/questions/2").click(button)
    assert browser.text(".outcome p").startswith(said)


def test_a_named_player_is_told_by_name(reader):
    browser = reader("en_GB").become("Sam").open("/guess/pets/questions/2").click("Swap Yes and No")
    assert "Sam swapped the answers to" in browser.text(".outcome p")


@pytest.mark.parametrize("kind", own_changes._SENTENCES)
def test_in_english_it_is_the_historys_sentence(kind):
    line = Line(at=datetime.now(UTC), who="", kind=kind)
    assert own_changes.describe_own(line).strip() == describe(line, who="You")
