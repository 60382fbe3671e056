"""The picture board: alone, against Parlour, and in a race."""

import re
from itertools import combinations

import pytest

from games.data import players
from games.guess.board import store
from games.guess.core.store import history
from games.guess.core.store.knowledge import recall
from games.guess.starters.engine.catalogue import STARTERS
from games.guess.tidying import store as edits
from games.guess.you_ask.engine.answers import firm_signs
from games.shared.players.store import everyone
from tests.support.data import every_row
from tests.support.mystery import Asker, thing_called
from tests.support.pages import without_tokens, words

pytestmark = pytest.mark.starters


class Racer(Asker):
    def deal(self, against="nobody", tree="animals", pick="Surprise me with 24"):
        self.open(f"/guess/board?tree={tree}").click(pick).click("Play with these")
        return self.press(self.page.select_one(f"[name=against][value='{against}']"))

    @property
    def up(self):
        return [words(each.bdi) for each in self.page.select("#pictures .up")]

    @property
    def is_over(self):
        return "The secret was" in self.prompt

    def move(self):
        """Without reading: the first question, or else the last picture."""
        return self.press(self.page.select_one("#offered button") or self.page.select_one(".up"))

    def play_out(self):
        for _ in range(24):
            if not self.is_over:
                self.move()
        return self


class Secrets:
    """Deals these as the secrets."""

    def __init__(self, *things):
        self.things = list(things)

    def sample(self, things, count):
        assert set(self.things) <= set(things)
        return self.things[:count]


@pytest.fixture
def ben(family):
    return family.browser(Racer).become("Ben", "🐸")


@pytest.fixture
def mia(family, ben):
    return family.browser(Racer).become("Mia")


@pytest.fixture
def secrets(family, monkeypatch):
    def deal(*names):
        things = (thing_called(family, "animals", name) for name in names)
        monkeypatch.setattr(store, "random", Secrets(*things))

    return deal


@pytest.mark.parametrize("tree", STARTERS)
@pytest.mark.parametrize("size", [12, 24])
def test_every_board_that_is_dealt_is_solved_by_tapping(sqlite_family, tree, size):
    child = sqlite_family.browser(Racer).deal(tree=tree, pick=f"Surprise me with {size}")
    things = [int(each["value"]) for each in child.page.select("#pictures .up")]
    belief = recall(sqlite_family.db, tree).belief
    assert len(things) == len({belief.things[each].emoji for each in things}) == size
    for one, other in combinations([firm_signs(belief.row(each)) for each in things], 2):
        assert (one * other < 0).any()
    assert "You win!" in child.play_out().prompt
    assert "You win a sticker" in child.text("#sticker")
    assert len(child.stickers()) == 1


def test_a_picture_goes_down_only_on_a_firm_answer(mia, secrets, family):
    secrets("a tortoise")
    belief = recall(family.db, "animals").belief
    [white] = [id for id, it in belief.questions.items() if it.source == "white"]
    assert white not in belief.answers(thing_called(family, "animals", "a dog"))
    before = mia.deal(pick="Pets").up
    assert mia.type("is it white").prompt == "Is it mostly white? No."
    assert "a dog" in mia.up
    assert mia.type("has it got fer").up == [
        it for it in before if it in ("a goldfish", "a parrot", "a tortoise")
    ]
    assert "I don’t know that one" in mia.type("does it like jazz").prompt
    assert "You win!" in mia.type("tortoise").prompt


def test_two_devices_take_turns_and_a_wrong_guess_loses_one(mia, ben, secrets):
    secrets("a cat", "a parrot")
    board = mia.deal("apart 1", pick="Pets").path
    assert "Your turn" not in ben.open("/").text()
    assert ben.open(board).post(board, {"seen": 0, "guess": 1}).status == 409
    assert mia.click("a dog").text("#turn") == "Ben’s turn"
    poll = mia.page.select_one("#poll")["hx-get"]
    assert mia.client.get(poll, headers={"HX-Request": "true"}).status_code == 204

    assert len(ben.open("/").click("Your turn against Mia").up) == 8
    assert ben.type("can it fly").up == ["a parrot"]
    assert "Your turn" in mia.client.get(poll, headers={"HX-Request": "true"}).text
    assert "1 picture left" in mia.reload().text("#rival")
    mia.type("does it have fur")
    assert ben.reload().click("a parrot").prompt == "You win! The secret was a parrot."
    assert mia.reload().prompt == "Ben wins! The secret was a cat."
    assert (ben.stickers(), mia.stickers()) == (["a parrot"], [])
    assert "Your turn" not in mia.open("/").text()


def test_no_page_depends_on_a_secret_that_has_not_been_asked_about(mia, ben, secrets):
    pages = set()
    for hers, his in ("a cat", "a parrot"), ("a dog", "a goldfish"):
        secrets(hers, his)
        board = mia.deal("apart 1", pick="Pets").path
        both = (without_tokens(child.open(board).response) for child in (mia, ben))
        pages.add(re.sub(board.rpartition("/")[2].encode(), b"", b"".join(both)))
    assert len(pages) == 1


def test_one_tablet_shows_each_player_their_own_pictures(mia, secrets):
    secrets("a cat", "a parrot")
    assert mia.deal("beside 1", pick="Pets").text("#turn") == "Mia’s turn"
    assert (mia.type("can it fly").text("#turn"), len(mia.up)) == ("Ben’s turn", 8)
    assert (mia.type("can it fly").text("#turn"), len(mia.up)) == ("Mia’s turn", 7)
    assert mia.click("a dog").click("a parrot").prompt == "Ben wins! The secret was a parrot."
    assert (mia.stickers(), mia.stickers("/players/1")) == ([], ["a parrot"])


def test_sharp_parlour_needs_far_fewer_turns_than_gentle(sqlite_family):
    child, turns = sqlite_family.browser(Racer), {}
    for level in "gentle", "sharp":
        for _ in range(4):
            child.deal(level)
            for letter in "abcdefghijklmnopqrstuvwxyz":  # These lose turn after turn.
                if not child.is_over:
                    child.type(f"does it start with {letter}")
            assert "Parlour wins!" in child.prompt
            turns[level] = turns.get(level, 0) + len(child.answers)
    assert turns["sharp"] <= 4 * 6 < turns["gentle"]


def test_twins_are_not_dealt_and_the_familys_things_are(mia, family):
    dog, poodle = (thing_called(family, "animals", name) for name in ("a dog", "a puppy"))
    mia.play("animals")
    while not mia.can("Yes, but which?"):
        mia.click("Yes")
    mia.click("Yes, but which?").click("I’ll tell you which").name_it("Biscuit").click(
        "Remember it"
    )
    assert "Biscuit" in mia.deal(pick="Our family").up
    biscuit = thing_called(family, "animals", "Biscuit")
    mia.open(f"/guess/board?c0={dog}&c1={biscuit}&c2={poodle}&c3={dog + 99}&go=1")
    assert "could not tell a dog from Biscuit" in mia.text("#problem")


def test_a_board_is_its_players_alone_and_follows_them(mia, ben, family):
    board = mia.deal("apart 1", pick="Pets").move().path
    leo = family.browser(Racer).become("Leo", "🐯")
    assert leo.open(board).status == leo.post(board, {"seen": 1, "give-up": 1}).status == 404
    ids = {player.name: player.id for player in everyone(family.db)}
    players.merge(family.db, ids["Ben"], ids["Leo"])
    leo.open("/").press(leo.page.select_one(".waiting button"))
    assert "Your turn" not in leo.text()
    assert "Mia wins!" in leo.open(board).click("Show me what it was").prompt
    players.remove(family.db, ids["Leo"])
    assert every_row(family.db)["board"] == []


def test_a_second_send_and_a_forgotten_thing_change_nothing(mia, family, secrets):
    secrets("a cat")
    stale = mia.deal(pick="Pets").twin().as_second_tab()
    mia.type("can it fly")
    assert "moved on" in stale.type("does it have fur").text("#problem")
    dog = thing_called(family, "animals", "a dog")
    history.make(family.db, "animals", None, lambda it: edits.forget(it, thing=dog))
    assert (len(mia.reload().up), len(mia.answers)) == (6, 1)
