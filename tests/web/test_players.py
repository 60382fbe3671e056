import re
from datetime import timedelta

import pytest

from games.data import players
from games.shared.players import days, store
from games.web import home
from tests.support.data import player_names
from tests.support.mystery import Asker
from tests.support.pages import words


def test_a_player_is_picked_once_and_can_be_switched(family):
    kitchen = family.browser().open("/players").click("That’s me", name=" Mum ", emoji="🦉")
    assert kitchen.text(".who") == "🦉Mum"
    family.browser().become("Dad", "🐢")

    assert kitchen.open("/players").click("🐢 Dad").text("h1") == "What shall we play, Dad?"
    kitchen.open("/players").click("Play without a name")
    assert kitchen.text("h1") == "What shall we play?"


def test_a_name_in_another_case_is_the_same_player(family):
    family.browser().become("Ben", "🐸")
    for typed in ("ben", "BEN\u200b"):
        sofa = family.browser().open("/players").click("That’s me", name=typed)
        assert sofa.text(".who") == "🐸Ben"
    assert player_names(family.app) == ["Ben"]


@pytest.mark.parametrize(("answer", "who"), [("I am 🐸 Ben", "🐸Ben"), ("new picture", "🐼Ben")])
def test_a_known_name_with_another_picture_is_asked_about(sqlite_family, answer, who):
    kitchen = sqlite_family.browser().become("Ben", "🐸")
    sofa = sqlite_family.browser().become("ben", "🐼")
    assert sofa.text(".problem") == "Someone called Ben already plays here."
    assert kitchen.reload().text(".who") == "🐸Ben"
    assert sofa.click(answer).text(".who") == who


def test_players_who_pick_no_picture_get_different_ones(sqlite_family):
    tablet = sqlite_family.browser()
    seen = [tablet.open("/players").click("That’s me", name=name).text(".who") for name in "ABC"]
    assert seen == ["🦊A", "🐼B", "🐸C"]


def test_a_browser_follows_its_player_through_a_rename_and_a_merge(family):
    phone = family.browser().become("Smaa", "🐸")
    family.browser().become("Samuel", "🐼")
    samuel, typo = sorted(store.everyone(family.db), key=lambda player: player.name)

    store.rename(family.db, typo.id, "Sam")
    family.browser().become("Smaa")
    assert phone.reload().text(".who") == "🐸Sam"

    players.merge(family.db, typo.id, samuel.id)
    assert phone.reload().text(".who") == "🐼Samuel"

    players.remove(family.db, samuel.id)
    assert phone.reload().text("h1") == "What shall we play?"


@pytest.mark.parametrize(
    ("days_ago", "run"), [((0, 1, 2, 4), 3), ((1, 2), 2), ((0, 0), 1), ((2, 3), 0)]
)
def test_a_players_page_counts_the_days_played_in_a_row(family, days_ago, run):
    phone = family.browser().become("Sam")
    [sam] = store.everyone(family.db)
    for ago in days_ago:
        days.note(family.db, sam, days.today() - timedelta(ago))
    page = phone.open("/players").click("My stars and stickers").text()
    assert re.findall(r"Played (\d+) days? in a row", page) == ([str(run)] if run else [])


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("  ", "Type your name"),
        ("\u200b\u200d", "Type your name"),
        ("\u3164\u2800", "Type your name"),
        ("guest", "cannot be a name"),
        ("You\u200b", "cannot be a name"),
        ("x" * 31, "too long"),
    ],
)
def test_a_bad_name_is_refused_and_kept(sqlite_family, name, reason):
    browser = sqlite_family.browser().become(name)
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


@pytest.mark.parametrize(("answer", "keeps"), [({"guest": "me"}, True), ({}, False)])
@pytest.mark.starters
def test_a_guests_progress_and_language_outlast_a_siblings_turn(sqlite_family, answer, keeps):
    tablet = sqlite_family.browser().open("/guess/daily").click("Hint")
    tablet.open("/players").click("Deutsch")
    tablet.open("/players").post("/players", {"name": "Ben", "guest": "other"})
    assert tablet.page.html["lang"] == "en-GB"
    assert "🔥" not in tablet.open("/players/me").text()

    assert "You ask and the language Deutsch" in tablet.open("/players").text("#offer")
    tablet.click("That’s me", name="Mia", **answer)
    has = tablet.page.html["lang"] == "de", "🔥" in tablet.open("/players/me").text()
    assert has == (keeps, keeps)
    assert bool(tablet.open("/players").page.select("[name=guest]")) != keeps


@pytest.mark.starters
def test_a_crowd_of_guests_neither_grows_the_home_page_nor_hides_the_family(
    sqlite_family, monkeypatch
):
    monkeypatch.setattr(home, "SOLVERS", 2)
    *guests, mia = (sqlite_family.browser(Asker) for _ in range(4))
    for child in (*guests, mia.become("Mia")):
        child.open("/guess/daily").tap_until_it_is_found()
    shown = [words(each) for each in guests[-1].open("/").page.select(".solvers li")]
    assert [line.partition(" in ")[0] for line in shown] == ["🙂 Guest", "🦊 Mia", "and 2 more"]
