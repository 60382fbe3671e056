"""A little of everything that a family can store."""

from io import BytesIO

from tests.support.guess import GuessPlayer, plant
from tests.support.oxo import API, X_WINS, take_turns, two_devices
from tests.support.photos import plain
from tests.support.tree_files import PETS


def live_a_little(family):
    """Return Mum's browser, which has a seat in a finished game and in two that are not."""
    mum, sam = two_devices(family)
    take_turns(mum, sam, X_WINS)
    mum.start("perfect").tap("11")
    mum.start("apart")
    mum.client.get(f"{API}/ai")

    grandma = family.browser(GuessPlayer).become("Grandma", "🌻")
    slug = plant(family, PETS)
    grandma.play(slug, "Yes", "No").teach("bat", "Is it furry?")
    grandma.click("Use this photo", photo=(BytesIO(plain("red")), "bat.jpg"))
    grandma.play(slug, "No", "Yes", "No").teach("lion", "Does it roar?")
    grandma.play(slug, "Yes", "No", "Yes")
    grandma.visit(slug, "lion").click("Forget")
    return mum
