"""Each player sees the starters in their own language, and the family's words as typed."""

import pytest

from games.data import open_database
from games.guess.starters.engine.lines import SourceError
from tests.support.guess import GuessPlayer, stored
from tests.support.mystery import Asker

pytestmark = pytest.mark.starters

DUTCH = """
[language]
guess = Is het …?
[starters]
animals = Dieren
[things]
owl = een uil
"""


def speaking(family, language, kind=GuessPlayer):
    tab = family.browser(kind)
    tab.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    return tab


def page_of(tab, slug, name):
    return tab.open(
        tab.open(f"/guess/{slug}/tree?find={name}").page.select_one(".leaf.lit")["href"]
    )


def restart(family):
    open_database(family.settings).close()


def test_one_address_is_in_each_readers_language(family):
    tabs = [speaking(family, language).open("/guess/animals") for language in ("en-GB", "de", "fr")]

    assert [tab.text("h1") for tab in tabs] == ["Animals", "Tiere", "Animaux"]
    assert len({tab.prompt for tab in tabs}) == 3
    assert [tab.page.select_one("#prompt")["lang"] for tab in tabs] == ["en", "de", "fr"]


@pytest.mark.parametrize(
    ("slug", "name", "called"),
    [
        ("animals-de", "Eule", "eine Eule"),
        ("animals-de-2", "Eule", "eine Eule"),
        ("animals-en-us", "ladybug", "a ladybug"),
        ("animals-en", "ladybug", "a ladybird"),
        ("around-the-house-es", "cuchara", "una cuchara"),
    ],
)
def test_an_address_that_names_a_language_keeps_to_it(sqlite_family, slug, name, called):
    tab = page_of(speaking(sqlite_family, "fr"), slug, name)

    assert (tab.text("h1"), tab.path.split("/")[2]) == (called, slug)


@pytest.mark.parametrize("slug", ["animals-xx", "pets-de", "animals-", "starter-de"])
def test_no_other_address_is_taken_for_a_starter(sqlite_family, slug):
    assert sqlite_family.browser().open(f"/guess/{slug}").status == 404


def test_a_name_is_for_everyone_but_a_new_picture_leaves_each_their_own(sqlite_family):
    english, german = (speaking(sqlite_family, language) for language in ("en", "de"))

    owl = english.visit("animals", "owl").click("Rename", emoji="🌙").path.partition("?")[0]
    assert german.open(owl).text("h1") == "eine Eule"
    assert german.page.select_one(".frame").text.strip() == "🌙"

    english.click("Rename", name="Hedwig II")
    assert german.open(owl.replace("animals", "anything")).text("h1") == "Hedwig II"


def test_the_daily_and_the_album_are_in_the_readers_language(sqlite_family):
    english, german = (speaking(sqlite_family, language, Asker) for language in ("en", "de"))
    animal = english.open("/guess/daily").click("Show me").text("#prompt span")
    page = page_of(english, "animals", animal).path
    tier = german.open(page).text("h1")

    german.open("/guess/daily").click("Fragen", typed=tier)

    assert tier != animal
    assert german.text("#prompt") == f"Ja! Es ist {tier}!"
    assert tier in german.open("/players/me").text()


def test_a_secret_hidden_in_french_is_sought_in_english(sqlite_family):
    hider = speaking(sqlite_family, "fr", Asker).open("/guess/hide?tree=animals&typed=cheval")
    hider.press(hider.page.select_one("#things button"))
    address = hider.press(hider.page.select_one("#hide")).path

    seeker = speaking(sqlite_family, "en", Asker).open(address)

    assert seeker.type("is it a horse").text("#prompt") == "Yes! It’s a horse!"


def test_the_terminal_follows_the_systems_language_and_knows_every_name(sqlite_family, monkeypatch):
    assert "eine Eule" in sqlite_family.run("tree", "export", "Tiere", "--format", "csv").stdout
    monkeypatch.setenv("LANGUAGE", "es")
    assert "Animales" in sqlite_family.run("tree", "list").output


def test_a_language_is_added_and_corrected_with_no_change_to_code(sqlite_family, add_words):
    add_words("nl", DUTCH)
    restart(sqlite_family)
    tab = speaking(sqlite_family, "nl")
    assert tab.open("/guess/animals").text("h1") == "Dieren"
    assert page_of(tab, "animals", "uil").text("label[for=name]") == "Is het …?"

    add_words("nl", DUTCH.replace("een uil", "een uiltje"))
    restart(sqlite_family)
    assert tab.open(tab.path).text("h1") == "een uiltje"
    assert page_of(tab, "animals", "cat").text("h1") == "a cat"


def test_a_mistake_in_a_languages_file_is_named(sqlite_family, add_words):
    add_words("nl", "owl = een uil")

    with pytest.raises(SourceError, match=r"words/nl/words\.txt:1"):
        restart(sqlite_family)


@pytest.mark.parametrize(
    ("written", "said", "language"),
    [
        ("Katze,Hund,Eule,Pferd,Ente", "eine Katze,ein Hund,eine Eule,ein Pferd,eine Ente", "de"),
        ("Ladybug,Fries,Candy,Cat,Owl", "a ladybug,fries,candy,a cat,an owl", "en"),
        ("Katze,Hund,Jürgen,Heike,Ute", "Katze,Hund,Jürgen,Heike,Ute", "en"),
    ],
)
def test_names_in_a_file_are_kinds_if_the_starters_know_nearly_all(
    sqlite_family, tmp_path, written, said, language
):
    rows = [
        f"{name},{number % 2},{number // 2 % 2}" for number, name in enumerate(written.split(","))
    ]
    (file := tmp_path / "ours.csv").write_text("\n".join([",A?,B?", *rows]), "utf-8")
    assert sqlite_family.run("tree", "import", file).exit_code == 0
    tree = stored(sqlite_family, "ours")
    assert ({each.name for each in tree.things.values()}, tree.language) == (
        {*said.split(",")},
        language,
    )
