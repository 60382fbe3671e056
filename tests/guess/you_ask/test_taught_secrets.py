"""A thing that is taught to be hidden is known to nobody else until its secret is over."""

from io import BytesIO

import pytest
from sqlalchemy import update

from games.guess.ending.store.secrets import TIME_TO_TEACH
from games.shared.challenges.models import Challenge
from games.shared.challenges.store import SHOWN_FOR
from games.shared.database.base import now
from tests.support.data import every_row
from tests.support.grown_ups import grown_up
from tests.support.guess import plant, stored, ways
from tests.support.mystery import Asker
from tests.support.photos import plain
from tests.support.tree_files import PETS
from tests.support.wanderer import wander

pytestmark = pytest.mark.starters


@pytest.fixture(params=["pets", "animals"])
def slug(request, family):
    plant(family, PETS)
    return request.param


@pytest.fixture
def mia(family):
    return family.browser(Asker).become("Mia", "🐸")


@pytest.fixture
def mum(family, mia):
    return family.browser(Asker).become("Mum")


def teach(mum):
    while not mum.can("Teach me"):
        mum.click("No")
    mum.teach("Zorblax", "Is it from Mars?")
    return mum.click("Skip") if mum.can("Not sure") else mum


def teach_one_to_hide(mum, slug):
    return teach(mum.open(f"/guess/hide?tree={slug}").click("Teach me a new one"))


def hide_it(mum):
    return mum.click("Hide it for someone").click("Hide it").path


def is_known(family, slug, reader):
    """To a reader of the news, the history and the tree, and to a saved file, alike."""
    pages = "/", f"/guess/{slug}/history", f"/guess/{slug}/tree"
    seen = {"Zorblax" in reader.open(page).response.text for page in pages}
    [known] = seen | {"Zorblax" in family.run("tree", "export", slug).stdout}
    return known


def time_passes(family, time):
    with family.db.write() as session:
        session.execute(update(Challenge).values(at=now() - time))


@pytest.mark.slow
def test_it_is_on_no_page_that_anyone_else_can_reach(sqlite_family):
    mum = sqlite_family.browser(Asker).become("Mum")
    hide_it(teach_one_to_hide(mum, "animals"))
    [thing] = [row.id for row in every_row(sqlite_family.db)["thing"] if row.name == "Zorblax"]
    starts = ["/", mum.open("/players/me").path, f"/guess/anything/things/{thing}"]
    starts += [f"/guess/animals/{page}" for page in ("tree?find=Zorb", f"end?thing={thing}")]
    starts += ["/guess/hide?typed=Zorb", "/guess/animals/teach/names?name=Zorb"]
    guest, seen = sqlite_family.browser(Asker), 0
    for tab in wander([guest.open(start).twin() for start in starts], "ξξ", only="a"):
        seen += 1
        if "look=" not in tab.url and "/erase?line" not in tab.url:  # A grown-up chose to look.
            assert "Zorblax" not in tab.response.text, tab.url
            assert "from Mars" not in tab.response.text, tab.url
    assert seen > 60


def test_its_rounds_know_it_and_then_everyone_does(family, slug, mum, mia):
    secret = hide_it(teach_one_to_hide(mum, slug))
    assert not mum.page.select("#seen")
    assert "Zorblax" in mum.text("#peek")
    assert "Zorblax(gold)" in mum.stickers()
    assert mia.open(secret).type("is it from mars").prompt == "Is it from Mars? Yes!"
    assert not is_known(family, slug, mia)
    assert mia.open(secret).tap_until_it_is_found().prompt == "Yes! It’s Zorblax!"
    assert is_known(family, slug, mia)
    assert "Zorblax(gold)" in mia.stickers(mum.open("/players/me").path)
    assert len(ways(tree := stored(family, slug))) >= len(tree.things)


@pytest.mark.parametrize("end", ["declined", "taken back", "expired", "given up"])
@pytest.mark.slow
def test_it_is_known_however_its_secret_ends(family, slug, mum, mia, end):
    secret = hide_it(teach_one_to_hide(mum, slug))
    mia.open(secret).click("Hint")
    assert not is_known(family, slug, mia)
    if end == "declined":
        mia.open("/").press(mia.page.select_one(".waiting button"))
    elif end == "taken back":
        mum.open(secret).click("Take it back")
    elif end == "given up":
        mia.open(secret).click("Show me")
    else:
        time_passes(family, SHOWN_FOR)
        assert not is_known(family, slug, mia), "She is still looking"
        with family.db.write() as session:
            session.execute(
                update(Challenge.metadata.tables["mystery"]).values(at=now() - SHOWN_FOR)
            )
    assert is_known(family, slug, mia)


def test_one_that_is_never_hidden_is_known_after_an_hour(family, slug, mum, mia):
    assert "I won’t tell anyone" in teach_one_to_hide(mum, slug).text()
    assert not is_known(family, slug, mia)
    time_passes(family, TIME_TO_TEACH)
    assert is_known(family, slug, mia)


def test_one_for_everyone_waits_for_the_last_seeker(family, slug, mum, mia):
    leo = family.browser(Asker).become("Leo", "🐯")
    secret = hide_it(teach_one_to_hide(mum, slug))
    assert "Zorblax" in mia.open(secret).type("zorblax").stickers()
    assert "Zorblax" not in leo.stickers(mia.path)
    assert not is_known(family, slug, leo)
    leo.open(secret).type("zorblax")
    assert is_known(family, slug, leo)


def test_a_lesson_that_was_news_is_withdrawn_and_its_hider_is_told(family, slug, mum, mia):
    teach(mum.play(slug)).click("Use this photo", photo=(BytesIO(plain("red")), "z.jpg"))
    assert is_known(family, slug, mia)
    hide_it(mum)
    assert "they may have seen it" in mum.text("#seen")
    assert mum.client.get(mum.page.select_one("#peek img")["src"]).status_code == 200
    assert not is_known(family, slug, mia)


def test_a_thing_that_was_known_after_all_is_no_news(family, mum, mia):
    plant(family, PETS)
    mum.open("/guess/hide?tree=pets").click("Teach me a new one").say("Yes", "Yes")
    secret, album = hide_it(mum), mum.open("/players/me").path
    assert ("an owl" in mia.open("/").text(), mia.stickers(album)) == (False, [])
    mia.open(secret).type("owl")
    assert ("an owl" in mia.open("/").text(), mia.stickers(album)) == (True, ["an owl"])


def test_a_grown_up_sees_that_there_is_one_and_can_look_and_erase_it(family, slug, mum):
    hide_it(teach_one_to_hide(mum, slug))
    parent = grown_up(family, Asker).open("/grown-ups/guess/lessons")
    assert "Mum is keeping this a secret" in parent.text()
    assert "Zorblax" not in parent.response.text
    assert "Mum taught me Zorblax" in parent.click("Look anyway").text()
    parent.click("Erase: ").click("Erase for good")
    rows = every_row(family.db)
    assert ("Zorblax" in str(rows), "Mars?" in str(rows), rows["challenge"]) == (False, False, [])
