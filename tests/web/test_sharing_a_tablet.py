"""Children take random turns on one browser. Each sees just what a browser of their own shows.

Two households live the same day. In one the children share a tablet, and in the other they do not.
"""

import random
import shutil
from copy import copy

import pytest

from games.shared.challenges import store as challenges
from games.shared.settings import Settings
from tests.support import chance
from tests.support.family import Family
from tests.support.pages import words

pytestmark = pytest.mark.starters

PLAN = "..c.-c...-...F-.N.."
RECKONING = ("/", "/players/me", "/knight/puzzles", "/knight/drill", "/oxo/scores", "/guess/daily")


class Child:
    def __init__(self, name, tab, seed):
        self.name, self.tab, self.dice = name, tab, random.Random(f"{name} {seed}")
        self.has_name = False
        self.games = {}  # Where each unfinished game of noughts and crosses was left.
        self.other_tab, self.was_asked = None, False

    def pick_name(self, **whose):
        self.tab.post("/players", {"name": self.name, **whose})
        self.has_name = True

    def sit_down(self):
        """With one tap, and then Back to the last child's page."""
        last = self.tab.url
        if self.has_name:
            self.pick_name()
        else:
            self.tab.post("/players/leave")
        if "/hide/" not in last and "left" not in last:  # Its maker would read who had solved it.
            self.tab.open(last)

    def tap(self, *choices, times=1):
        """Each time, press one of the controls that the first choice to offer any does."""
        for _ in range(times):
            for choice in choices:
                if controls := self.tab.page.select(f":is({choice}):not([disabled])"):
                    self.tab.press(self.dice.choice(controls))
                    break

    def sees(self):
        assert self.tab.status == 200
        for clock in self.tab.page.select(".news small, #invitation"):
            clock.decompose()
        labels = [each["aria-label"] for each in self.tab.page.select("#board [aria-label]")]
        return self.tab.page.html["lang"], words(self.tab.page.main), labels


class Ids(random.Random):
    def token_hex(self, size):
        return self.randbytes(size).hex()


def guess(child, _mum):
    child.tab.open("/guess/animals")
    child.tap("#yes[form=found]", "#yes, #no", times=8)


def the_mystery(child, _mum):
    child.tab.open("/guess/daily")
    child.tap("#offered button, #suspects button, #hint")


def a_puzzle(child, _mum):
    child.tab.open(child.dice.choice(["/knight/puzzle?level=2", "/knight/daily"]))
    child.tap("#board .hint", "#hint, #undo, #board .legal", times=child.dice.randint(1, 5))


def the_drill(child, _mum):
    child.tab.open("/knight/drill?size=5")
    child.tap("#untimed", "#board .legal", times=3)


def leave_a_puzzle(child, _mum):
    child.tab.open(f"/knight/make?plan={PLAN}")
    child.tap("#leave")


def hide_a_secret(child, _mum):
    child.tab.open("/guess/hide?tree=animals&typed=pa")
    thing = child.dice.choice(child.tab.page.select("[name=thing]"))["value"]
    child.tab.post("/guess/hide", {"tree": "animals", "thing": thing})


def seek_a_secret(child, _mum):
    child.tab.open("/")
    child.tap(".waiting a[href^='/guess/hide']")
    child.tap("#suspects button", "#offered button", times=12)


def teach(child, _mum):
    """By name alone, as a special one of the first guess."""
    child.tab.open("/guess/animals")
    for _ in range(40):
        if child.tab.page.select("#name"):
            break
        child.tap("#tell", "#which", "#yes:not([form]), #no")
    name = f"Quibble {child.dice.randrange(10_000)}"
    child.tab.press(child.tab.page.select_one("form button.primary"), name=name)
    child.tap(".sayings a.primary")
    child.tap("form button.primary")
    assert "thing=" in child.tab.path


def open_another_tab(child, _mum):
    number = child.dice.randrange(10**11, 10**12)
    puzzle = f"/knight/puzzle?level=3&number={number % 1000 + 1}"
    child.tab.open(child.dice.choice([puzzle, f"/guess/animals/ask?round={number}"]))
    child.other_tab = copy(child.tab)


def go_back_to_the_other_tab(child, _mum):
    """Whoever has played on the tablet since."""
    tab, child.other_tab = child.other_tab, None
    tab.press(tab.page.select_one("#hint"))
    if tab.page.select("#changed"):
        child.was_asked = True
        tab.press(tab.page.select_one("[name=carry_on]"))
    child.tab.open(tab.url)


def what_is_waiting(child, _mum):
    child.tab.open("/")
    child.tap(".waiting a[href^='/knight'], .waiting button")
    child.tap("#board .hint", "#hint", times=6)


def play_the_computer(child, _mum):
    child.tab.open(child.games.get("computer", "/oxo?opponent=easy"))
    child.tap("#board button:not([aria-disabled])", "#rematch", times=3)
    child.games["computer"] = child.tab.path


def play_mum(child, mum):
    """Mum replies on her own phone, and may well win while a sibling has the tablet."""
    if "mum" not in child.games:
        child.games["mum"] = mum.tab.open("/oxo").click("Start", opponent="apart").path
        child.tab.open(child.games["mum"])
        child.tap("#join")
    for player in (mum, child) * 2:
        player.tab.open(child.games["mum"])
        player.tap("#board button:not([aria-disabled])")


def change_language(child, _mum):
    child.tab.open("/players")
    child.tap("button[name=language]:not([value^=en], [value=''])")


PASTIMES = [
    guess, the_mystery, a_puzzle, the_drill, leave_a_puzzle, what_is_waiting,
    play_the_computer, play_mum, change_language, hide_a_secret, seek_a_secret, teach,
    open_another_tab, open_another_tab,
]  # fmt: skip


def live_a_day(family, seed, *, sharing):
    """Yield what each child sees. Zoe has no name until half-way, and then Kit has none."""
    tablet, dice = family.browser(), random.Random(seed)
    mum = Child("Mum", family.browser(), seed)
    mia, ben, zoe, kit = (
        Child(name, tablet if sharing else family.browser(), seed)
        for name in ("Mia", "Ben", "Zoe", "Kit")
    )
    for child in (mum, mia, ben):
        child.pick_name()
    children = [mia, ben]
    for guest in (zoe, kit):
        turns = [(who, what) for what in PASTIMES for who in (guest, dice.choice(children))]
        for child, pastime in dice.sample(turns, len(turns)):
            if sharing:
                child.sit_down()
            chance.seed()
            pastime(child, mum)
            yield child.name, pastime.__name__, child.sees()
            for other in (guest, *children):
                if other.other_tab and other is not child:
                    go_back_to_the_other_tab(other, mum)
                    yield other.name, "the other tab", other.sees()
        guest.other_tab = None
        guest.pick_name(guest="me")
        children.append(guest)
    assert any(child.was_asked for child in children) == sharing
    for child in children:
        child.sit_down()
        for address in RECKONING:
            child.tab.open(address)
            yield child.name, address, child.sees()


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
@pytest.mark.slow
def test_each_child_has_just_what_they_would_have_had_alone(
    fresh_sqlite, tmp_path, monkeypatch, seed
):
    days = []
    for sharing in (True, False):
        # A secret's id decides which questions are offered.
        monkeypatch.setattr(challenges, "secrets", Ids(seed))
        family = Family(Settings(shutil.copytree(fresh_sqlite, tmp_path / str(sharing))))
        days.append(list(live_a_day(family, seed, sharing=sharing)))
        family.finish()
    for shared, alone in zip(*days, strict=True):
        assert shared == alone
    albums = {sight[1] for _, what, sight in days[0] if what == "/players/me"}
    assert len(albums) == 4
    assert len({sight[0] for *_, sight in days[0]}) > 2, "Several languages were in use"
    assert any("★" in sight[1] for *_, sight in days[0]), "Stars were won"
