"""A big family with long names, which is the hardest one to fit on a screen."""

from dataclasses import replace

from tests.support.guess import GuessPlayer, plant
from tests.support.tree_files import PETS
from tests.support.wanderer import endpoint, start_everywhere, wander

NAMES = ["Maximiliana Featherstonehaugh", "Great-Grandmother Wilhelmina", "Konstantinos"]
TREES = ["Everything in Grandmother’s extraordinary garden shed", "Klassenkameradinnen"]
TREES += ["Dinosaurs", "Our street"]

# Screens that pressing one of each kind of control does not reach.
MORE = [
    "/",
    "/guess",
    "/guess/hide",
    "/knight/make",
    "/knight/puzzle?level=11",
    "/knight/puzzle?level=12",
    "/knight/puzzle?level=25",
    "/knight/puzzle?level=37",
    "/knight/puzzle?level=64",
    "/knight/make?size=8x8",
    "/knight/make?size=4x4x2",
    "/knight/make?plan=oooF-oxoo-ooxo-Nooo",
    "/knight?size=4x4x4&from=a1.1&to=d4.4",
    "/oxo?rules=five",
    "/oxo?rules=ultimate&opponent=queenie",
    "/oxo?opponent=together",
    "/guess/anything",
    "/guess/characters/ask",
]


def every_page(family, language):
    """Yield the address and the HTML of one page of each kind that they can reach."""
    tabs = start_everywhere(family)
    for name in TREES:
        plant(family, replace(PETS, name=name))
    maxi, gran, _ = (family.browser(GuessPlayer).become(name) for name in NAMES)
    maxi.play("animals", "Yes", "No")
    gran.open("/knight/make").click("Leave it for them")
    tabs += [maxi, gran, *(maxi.twin().open(address) for address in MORE)]
    for tab in tabs:
        tab.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    seen = set()
    for tab in wander(tabs, "Tyrannosaurus"):
        parts = frozenset(name for each in tab.page.select("[class]") for name in each["class"])
        kind = endpoint(tab), parts
        if kind not in seen or tab.unmarked_path in MORE:
            seen.add(kind)
            yield tab.unmarked_path, tab.response.text
