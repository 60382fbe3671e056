"""`parlour tree erase`, on today's data and on what Parlour 1.0 stored."""

import lzma
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from games.data import open_database
from games.shared.settings import Settings
from tests.support.erasing import erase, traces
from tests.support.family import Family
from tests.support.grown_ups import unlocked
from tests.support.guess import GuessPlayer, plant, stored
from tests.support.tree_files import PETS

RELEASED = Path(__file__).parents[2] / "released"


def names(family, slug):
    return {thing.name for thing in stored(family, slug).things.values()}


def test_it_shows_what_will_go_and_asks(small_family):
    plant(small_family, PETS)
    said = small_family.run("tree", "erase", "Pets", "rex", typed="n\n").output
    assert "The name “Rex”" in said
    assert "Rex" in names(small_family, "pets")
    small_family.run("tree", "erase", "Pets", "rex", typed="y\nn\n")
    assert names(small_family, "pets") == {"an owl", "a cat"}


def test_a_name_that_fits_nothing_or_two_things_erases_nothing(small_family):
    plant(small_family, PETS)
    tab = small_family.browser(GuessPlayer).visit("pets", "Rex")
    tab.click("Rename", name="Cat").click("They are different")
    for typed, why in [("a yeti", "is called “a yeti”"), ("CAT", "could be “a cat” or “Cat”")]:
        result = small_family.run("tree", "erase", "Pets", typed, "--yes")
        assert (result.exit_code, why in result.output) == (1, True)
    small_family.run("tree", "erase", "Pets", "Cat", "--yes")
    assert names(small_family, "pets") == {"an owl", "a cat"}


@pytest.mark.starters
def test_a_starters_own_questions_and_longer_names_stay(sqlite_family):
    before = stored(sqlite_family, "animals")
    for name in ("a cat", "a lion"):
        erase(sqlite_family, "animals", name=name)
    sqlite_family.another_app()
    after = stored(sqlite_family, "animals")
    assert {t.name for t in before.things.values()} - names(sqlite_family, "animals") == {
        "a cat",
        "a lion",
    }
    assert all(after.questions.get(n) == q for n, q in before.questions.items() if q.source)
    for number, thing in after.things.items():
        assert thing == before.things[number]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    shutil.copy(RELEASED / "1.0-edits/parlour.db", folder)
    open_database(Settings(folder)).close()
    return folder


@pytest.fixture
def old_edits(upgraded, tmp_path):
    with closing(Family(Settings(shutil.copytree(upgraded, tmp_path / "data")))) as family:
        yield family


@pytest.mark.parametrize(
    ("typed", "words", "left"),
    [
        ("a lion", ["me a lion", "forget a lion", "“Does it roar"], {"an owl", "Fido", "a bee"}),
        ("a bee", ["me a bee", "purring"], {"an owl", "Fido"}),
        ("Rex", ["Fido", "“Rex”", "it miaow", "way to a cat"], {"an owl", "a bee"}),
    ],
)
@pytest.mark.slow
def test_the_sentences_that_1_0_stored_are_erased(old_edits, typed, words, left):
    tab = old_edits.browser(GuessPlayer)
    assert "/guess/pets/history" in traces(old_edits, tab, "pets", *words)
    said = old_edits.run("tree", "erase", "pets", typed, "--yes").output
    assert "parlour backup --replace-older" in said
    assert traces(old_edits, tab, "pets", *words) == set()
    assert names(old_edits, "pets") == left
    for summary in ("renamed the tree", "said that “Can it fly?” is Yes for an owl"):
        assert tab.open("/guess/pets/history").click(f"Put back: {summary}").status == 200


@pytest.mark.slow
def test_what_2_0_stored_is_erased_and_the_rest_is_put_back(tmp_path):
    packed = (RELEASED / "2.0/parlour.db.xz").read_bytes()
    (tmp_path / "parlour.db").write_bytes(lzma.decompress(packed))
    with closing(Family(Settings(tmp_path))) as family:
        tab = unlocked(family.browser(GuessPlayer))
        for line in ("reworded “Can it fly?”", "renamed “Rex”", "taught me a lion"):
            tab.open("/guess/pets/history").click(f"Erase: {line}").click("Erase for good")
        assert traces(family, tab, "pets", "Fido", "Has it got wings") == set()
        for line in ("merged a bat", "swapped the answers to “Can it fly?”"):
            assert tab.open("/guess/pets/history").click(f"Put back: {line}").status == 200
        assert "lion" not in tab.text()
        assert names(family, "pets") == {"a bat", "an owl", "a cat", "Rex"}


def test_an_erased_thing_of_an_upgraded_starter_is_gone_from_every_subject(tmp_path):
    packed = (RELEASED / "1.0-starters/parlour.db.xz").read_bytes()
    (tmp_path / "parlour.db").write_bytes(lzma.decompress(packed))
    with closing(Family(Settings(tmp_path))) as family:
        for name in ("a zebra", "a biscuit"):
            erase(family, "animals", name=name)

        assert "a zebra" not in names(family, "animals") | names(family, "anything")
        assert "a unicorn" in names(family, "animals")
