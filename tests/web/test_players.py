import pytest

from tests.support.data import player_names


def test_a_player_is_picked_once_and_can_be_switched(family):
    kitchen = family.browser().open("/players").click("That’s me", name=" Mum ", emoji="🦉")
    assert kitchen.text(".who") == "🦉Mum"
    family.browser().become("Dad", "🐢")

    assert kitchen.open("/players").click("🐢 Dad").text("h1") == "What shall we play, Dad?"
    kitchen.open("/players").click("Play without a name")
    assert kitchen.text("h1") == "What shall we play?"


def test_a_name_in_another_case_is_the_same_player(family):
    family.browser().become("Grandma")
    assert family.browser().become("GRANDMA", "🌻").text(".who") == "🌻Grandma"
    assert player_names(family.app) == ["Grandma"]


@pytest.mark.parametrize(("name", "reason"), [("  ", "Type your name"), ("x" * 31, "too long")])
def test_a_bad_name_is_refused_and_kept(family, name, reason):
    browser = family.browser().become(name)
    assert reason in browser.text(".problem")
    assert browser.page.select_one("#name")["value"] == name


@pytest.mark.parametrize(
    ("back", "lands"),
    [
        ("/knight?from=a1", "/knight?from=a1"),
        ("https://elsewhere.example/", "/"),
        ("/\\elsewhere.example", "/elsewhere.example"),
        ("////elsewhere.example", "/elsewhere.example"),
    ],
)
def test_picking_returns_to_the_page_before_and_never_to_another_site(sqlite_family, back, lands):
    browser = sqlite_family.browser().open("/players").click("That’s me", name="Mum", back=back)
    assert browser.url == f"http://localhost{lands}"
