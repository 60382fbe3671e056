import pytest

from games.guess.starters.engine import source, words
from tests.support.guess import GuessPlayer, plant
from tests.support.server import copy_code
from tests.support.tree_files import PETS


@pytest.fixture
def pets(family):
    """Can it fly? Yes: an owl. No: Does it purr? Yes: a cat. No: Rex."""
    return plant(family, PETS)


@pytest.fixture
def kitchen(family, pets):
    return family.browser(GuessPlayer)


@pytest.fixture
def sofa(family, pets):
    return family.browser(GuessPlayer)


@pytest.fixture
def add_words(tmp_path, monkeypatch):
    """Write a language's file in a copy of the starters' folder, which Parlour then reads."""
    copy = copy_code(source.STARTER_TEXT, tmp_path / "starters")
    for module in (source, words):
        monkeypatch.setattr(module, "STARTER_TEXT", copy)

    def write(code, text):
        (copy / "words" / code).mkdir(exist_ok=True)
        (copy / "words" / code / "words.txt").write_text(text, "utf-8-sig", newline="\r\n")

    return write
