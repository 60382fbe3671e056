"""Every picture shows on Windows 10 and Android 10, and is of the right thing."""

import re
from collections import Counter

import emoji
import pytest

from games.guess.starters.engine.source import packaged_source
from games.guess.teaching.engine.fitting_emoji import fitting_emoji
from games.shared.pictures import drawings, shows_everywhere
from games.shared.resources import STATIC, TEMPLATES
from scripts import pictures

pytestmark = pytest.mark.starters

_EMOJI_RUN = "[^\x00-\u2000]+"


def test_the_fonts_have_been_built_from_the_present_drawings():
    assert pictures.STYLESHEET.read_text("utf-8") == pictures.stylesheet()
    built = {*STATIC.glob("pictures/*"), *STATIC.glob("vendor/twemoji/*.woff2")}
    assert built == {STATIC / font.path for font in pictures.fonts()}
    assert len(set(drawings().values())) == len(drawings())


@pytest.mark.parametrize("name", ["Leo", "Georgia", "England", "mending heart", "a root vegetable"])
def test_no_star_sign_or_picture_that_a_device_lacks_is_offered(name):
    assert [each for each in fitting_emoji(name, "en") if each == "♌" or not shows(each)] == []


@pytest.fixture(scope="module")
def starters():
    return packaged_source()


def shows(picture):
    about = emoji.EMOJI_DATA.get(picture)
    return shows_everywhere(picture, about["E"]) if about else picture in drawings().values()


def test_every_picture_in_the_starters_and_on_the_pages_shows(starters):
    used = {each.emoji for each in (*starters.things(), *starters.vocabulary.questions)}
    for file in (*TEMPLATES.rglob("*.*"), *(STATIC.parent / "games").glob("*/**/*.py")):
        if file.name != "pictures.py":  # Its examples are of what does not show.
            used.update(re.findall(_EMOJI_RUN, file.read_text("utf-8")))
    found = {each["emoji"] for run in used for each in emoji.emoji_list(run)}
    assert len(found) > 500
    assert [picture for picture in found if not shows(picture)] == []


def test_the_two_hundred_best_known_things_have_pictures_that_differ(starters):
    animals = starters.things(frozenset({"animal"}))
    best_known = {thing.key: thing.emoji for thing in starters.things() if thing.fame == 3}
    best_known |= {thing.key: thing.emoji for thing in animals if thing.fame == 2}
    times = Counter(best_known.values())
    assert len(best_known) >= 200
    assert {key: picture for key, picture in best_known.items() if times[picture] > 1} == {}


def test_an_animal_does_not_borrow_the_picture_of_one_that_looks_like_it(starters):
    shown = {thing.key: thing.emoji for thing in starters.things()}
    look_alikes = {
        "capybara": "hamster", "hyena": "dog", "heron": "bird", "ostrich": "dodo", "eel": "snake",
        "platypus": "beaver", "okapi": "zebra", "walrus": "seal", "newt": "lizard",
    }  # fmt: skip
    assert [one for one, other in look_alikes.items() if shown[one] == shown[other]] == []
