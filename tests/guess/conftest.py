import pytest

from tests.support.guess import GuessPlayer, plant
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
