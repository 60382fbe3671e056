"""Parlour thinks of a thing, and the child asks."""

from dataclasses import replace
from io import BytesIO
from random import Random

import pytest

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import NO, YES, Question, Thing, Tree
from games.guess.you_ask.engine.game import MOST_CLUES, Action, Clue, Mystery
from games.guess.you_ask.engine.secrets import candidates
from games.guess.you_ask.store import play
from tests.support.data import every_row
from tests.support.guess import plant, stored
from tests.support.guesser import table
from tests.support.mystery import Asker, think_of
from tests.support.photos import plain
from tests.support.tree_files import PETS

pytestmark = pytest.mark.starters

ANIMALS, ASK_PETS = "/guess/animals/ask", "/guess/pets/ask"


@pytest.fixture
def child(sqlite_family):
    plant(sqlite_family, PETS)
    return sqlite_family.browser(Asker)


@pytest.fixture
def secret(monkeypatch, sqlite_family, child):
    return lambda slug, name: think_of(monkeypatch, sqlite_family, slug, name)


def test_a_round_from_guesss_first_screen_to_its_sticker(family, pets, monkeypatch):
    think_of(monkeypatch, family, pets, "a cat")
    child = family.browser(Asker).open("/guess/pets").click("You ask")
    assert child.possible == 3
    assert child.click("Can it fly?").prompt == "Can it fly? No."
    assert (child.possible, child.choices("suspects")) == (2, ["a cat", "Rex"])
    assert child.click("Rex").prompt == "Is it Rex? No."
    assert child.click("a cat").reload().prompt == "Yes! It’s a cat!"
    assert "in 3 turns" in child.text()
    assert child.click("Play again").possible == 3
    assert child.stickers() == ["a cat"]


def test_tapping_alone_finds_any_animal_and_always_narrows_it_down(child, monkeypatch):
    monkeypatch.setattr(play, "random", Random(1))
    for number in range(3):
        counts = [child.open(f"{ANIMALS}?round={number:012}").possible]
        while not child.choices("suspects"):
            counts.append(child.click(child.choices("offered")[0]).possible)
        assert counts == sorted(set(counts), reverse=True)
        assert len(child.choices("suspects")) == counts[-1] <= 8
        assert len(child.tap_until_it_is_found().answers) <= 20


def test_nothing_that_the_browser_holds_depends_on_the_secret(sqlite_family, secret):
    held = []
    for name in "a lion", "a zebra":
        secret("animals", name)
        child = (
            sqlite_family.browser(Asker).open(f"{ANIMALS}?round=0123456789ab").type("Can it fly?")
        )
        for field in child.page.select("[name=csrf_token], [name=form_id], [name=by], #offered"):
            field.decompose()
        with child.client.session_transaction() as cookie:
            held.append(
                (
                    child.url.partition("&by=")[0],
                    str(child.page.main),
                    sorted(cookie),
                    cookie["played"].split()[2],
                )
            )
    assert held[0] == held[1]


def test_a_doubtful_guess_shows_its_photo_whether_or_not_it_is_the_secret(child, secret):
    child.visit("pets", "cat").click("Use this photo", photo=(BytesIO(plain("red")), "cat.jpg"))
    tiles = []
    for name in "a cat", "Rex":
        secret("pets", name)
        child.open(ASK_PETS).click("Can it fly?").type("kat")
        tiles.append(child.page.select_one("#meanings button"))
        child.click("Give up")
    assert tiles[0] == tiles[1]
    assert tiles[0].img


def test_a_round_survives_a_reload_and_a_restart_and_looking_stores_nothing(
    child, secret, sqlite_family
):
    secret("animals", "a lion")
    before = every_row(sqlite_family.db)
    child.open(ANIMALS).type("does it roar or moo").open("/guess/daily").open("/guess/hide")
    assert every_row(sqlite_family.db) == before
    child.open(ANIMALS).type("does it roar")
    secret("animals", "a zebra")
    again = child.twin(sqlite_family.another_app()).open(ANIMALS)
    assert again.prompt == "Does it roar? Yes!"
    assert again.click("Give up").prompt == "I was thinking of a lion."
    assert again.stickers() == []


def test_typing_is_answered_at_once_as_it_was_understood(child, secret):
    secret("animals", "an owl")
    child.open(ANIMALS)
    conversation = {
        "has it got fethers": "Does it have feathers? Yes!",
        "is it real": "Is it real? Yes!",
        "is it imaginary": "Is it make-believe? No.",
        "is it bigger than an elephant": "Is it bigger than an elephant? No.",
        "is it smaller than a horse": "Is it smaller than a horse? Yes!",
        "is it bigger than an ant": "Is it bigger than an ant? Yes!",
        "is it smaller than an owl": "Is it smaller than an owl? No.",
        "does it start with b": "Does it start with B? No.",
        "What colour is it": "I can only say yes or no. Ask me that way!",
        "does it start with o": "Does it start with O? Yes!",
    }
    assert {typed: child.type(typed).prompt for typed in conversation} == conversation
    assert len(child.reload().answers) == len(conversation) - 1
    assert (child.field("typed"), "an owl" in child.choices("suspects")) == ("", True)


def test_what_was_not_meant_costs_nothing(child, secret):
    secret("animals", "an owl")
    everything = child.open(ANIMALS).possible
    child.type("is it speckled").click("That’s not what I meant")
    assert (child.answers, child.field("typed")) == ([], "is it speckled")
    assert "Does it have spots?" not in child.choices("meanings")
    assert child.open(ANIMALS).possible == everything
    assert "not what I meant" not in child.click("Hint").text()
    assert "in 2 turns" in child.type("owl").text()


def test_a_question_in_parlours_own_words_and_a_hint_cannot_be_taken_back(child, secret):
    secret("animals", "an owl")
    assert "not what I meant" not in child.open(ANIMALS).type("has it got spots").text()
    hinted = Mystery().then(Clue(Action.HINT, 1, True)).then(Clue(Action.ASK, 1, True))
    assert hinted.then(Clue(Action.TAKE_BACK)) == hinted


def test_a_second_tap_does_not_hide_that_an_answer_was_taken_back():
    once = Mystery().then(Clue(Action.ASK, 1, True)).then(Clue(Action.TAKE_BACK))
    assert (once.turns, once.taken_back, once.then(Clue(Action.TAKE_BACK))) == (0, 1, once)


def test_parlour_does_not_think_of_alcohol(sqlite_family):
    belief = Belief(stored(sqlite_family, "food"))
    suitable = dict(
        zip((it.source for it in belief.things.values()), candidates(belief), strict=True)
    )
    assert [suitable[key] for key in ("wine", "beer", "milk")] == [False, False, True]


def test_it_asks_which_of_two_and_says_when_it_is_the_other_way_round(child, secret):
    secret("animals", "an owl")
    assert child.open(ANIMALS).type("has it got wings or horns").prompt == "Which one do you mean?"
    assert child.click("Does it have wings?").prompt == "Does it have wings? Yes!"
    assert "other way round" in child.type("it can't hoot").prompt
    assert (child.choices("meanings"), len(child.answers)) == (["Does it hoot?"], 1)


def test_a_reworded_question_loses_the_starters_other_ways(child, sqlite_family):
    questions = stored(sqlite_family, "animals").questions
    night = next(id for id, question in questions.items() if question.source == "night")
    child.open(f"/guess/animals/questions/{night}").click("Reword", text="Is it out by day?")
    assert "don’t know that one" in child.open(ANIMALS).type("is it nocturnal").prompt
    assert child.type("is it out by day").prompt.startswith("Is it out by day? ")


@pytest.mark.parametrize(
    ("typed", "status", "says"),
    [
        ("does it like <b>jazz</b>", 200, "I don’t know that one"),
        ("???", 200, "I don’t know that one"),
        ("is it", 200, "I don’t know that one"),
        ("fly " * 100, 422, "300"),
    ],
)
def test_what_it_cannot_use_is_kept(child, typed, status, says):
    child.open(ANIMALS).type(typed)
    assert (child.status, child.field("typed"), says in child.text()) == (status, typed, True)
    assert child.choices("offered")


@pytest.mark.parametrize("typed", ["hippo", "Is it a HIPPOPOTAMUS?", "hipopotamus", "hippos"])
def test_a_guess_may_use_any_name(child, secret, typed):
    secret("animals", "a hippo")
    assert child.open(ANIMALS).type(typed).prompt == "Yes! It’s a hippo!"


def test_a_guess_at_nearly_the_same_thing_is_not_a_flat_no(child, secret):
    secret("animals", "a dog")
    assert child.open(ANIMALS).type("poodle").prompt == "Is it a poodle? No, but so close!"
    assert child.type("squid").prompt == "Is it a squid? No."


def test_a_guess_at_what_it_is_a_kind_of_is_yes_and_the_round_goes_on(child, secret):
    secret("animals", "a polar bear")
    child.open(ANIMALS).type("Is it a bear?")
    assert (child.text("#prompt .reply.yes"), child.answers) == (
        "Yes! But which?",
        ["Is it a bear? Yes"],
    )
    assert child.choices("suspects") == ["a polar bear"]
    assert "in 2 turns" in child.click("a polar bear").text()


def test_a_whole_group_is_a_question_unless_it_is_the_secret(child, secret):
    secret("animals", "a robin")
    assert child.open(ANIMALS).type("is it a bird").prompt == "Is it a bird? Yes!"
    secret("animals", "a snake")
    assert child.click("Give up").click("Play again").type("snake").prompt == "Yes! It’s a snake!"


def test_it_thinks_of_everyday_things(sqlite_family):
    belief = Belief(stored(sqlite_family, "animals"))
    names = {belief.things[thing].name for thing in belief.thing_ids[candidates(belief)]}
    assert {"a dog", "a robin", "a shark"} <= names
    assert not {"a siamese cat", "a fox cub", "a bird", "a blue whale"} & names


def test_not_sure_is_honest_and_free(child, secret, sqlite_family):
    cells = {"a bat": (YES, 60), "an owl": (YES, NO), "a cat": (NO, YES), "an eel": (NO, NO)}
    things = [Thing(name, table=bytes(row)) for name, row in cells.items()]
    questions = [Question("Can it fly?", column=0), Question("Is it cute?", column=1)]
    slug = plant(sqlite_family, table("Night", things, questions))
    secret(slug, "a bat")
    child.open(f"/guess/{slug}/ask").type("is it cute")
    assert (child.prompt, child.possible) == ("Is it cute? I’m not sure.", 4)
    assert "in 1 turn." in child.click("a bat").text()


def test_a_thing_that_the_family_taught_can_be_the_secret_and_be_found(child, secret):
    child.play("pets", "Yes", "No").teach("Dumbo", "Does it have a trunk?")
    secret("pets", "Dumbo")
    assert child.open(ASK_PETS).type("trunk").prompt == "Does it have a trunk? Yes!"
    assert child.tap_until_it_is_found().prompt == "Yes! It’s Dumbo!"


def test_it_does_not_pick_a_thing_that_it_hardly_knows():
    rows = [bytes(YES if n >> bit & 1 else NO for bit in range(12)) for n in range(4)]
    things = [Thing(f"thing {n}", table=row) for n, row in enumerate(rows)]
    tree = table("Bits", things, [Question(f"Bit {bit}?", column=bit) for bit in range(12)])
    tree = replace(tree, things={**tree.things, 5: Thing("a stranger")})
    assert candidates(Belief(tree)).tolist() == [True] * 4 + [False]


def test_an_empty_tree_says_that_it_needs_teaching(child, sqlite_family):
    child.open(f"/guess/{plant(sqlite_family, Tree('Boats'))}/ask")
    assert "don’t know enough" in child.prompt
    assert child.post(child.path, {"seen": 0, "give-up": 1}).status == 409


def test_a_hint_is_a_true_yes_that_rules_out_most(child, secret):
    secret("animals", "a penguin")
    everything = child.open(ANIMALS).possible
    assert child.click("Hint").page.select("#prompt .reply.yes")
    assert child.possible < everything / 2


def test_a_move_sent_twice_or_asked_again_counts_once(child, secret):
    secret("animals", "a penguin")
    twin = child.open(ANIMALS).twin()
    assert child.click("Hint").answers == twin.click("Hint").answers
    assert len(child.type("does it moo").type("does it oink").type("does it moo").answers) == 3
    assert child.prompt == "Does it moo? No."


def test_a_stale_tab_changes_nothing(child, secret):
    secret("pets", "a cat")
    stale = child.open(ASK_PETS).click("Can it fly?").twin().as_second_tab()
    child.click("Rex")
    assert (stale.click("Give up").status, stale.prompt) == (409, "Is it Rex? No.")
    child.click("a cat")
    assert (stale.type("owl").status, stale.prompt) == (409, "Yes! It’s a cat!")


def test_two_children_on_one_tablet_each_have_their_own(child, secret):
    secret("pets", "a cat")
    child.become("Amy").open(ASK_PETS).click("Can it fly?")
    assert child.become("Ben", "🐸").open(ASK_PETS).answers == []
    assert child.become("Amy").open(ASK_PETS).answers == ["Can it fly? No"]


def test_a_secret_that_is_forgotten_starts_a_new_round(child, secret):
    secret("pets", "a cat")
    child.open(ASK_PETS).click("Can it fly?").visit("pets", "cat").click("Forget")
    assert "had to forget" in child.open(ASK_PETS).text("#problem")
    secret("pets", "Rex")
    assert child.click("Rex").prompt == "Yes! It’s Rex!"


@pytest.mark.parametrize(
    "move",
    [
        {},
        {"ask": "x"},
        {"ask": 999},
        {"guess": 999},
        {"ask": 1, "seen": 9},
        {"ask": "9" * 30},
        {"bigger": 999},
        {"opposite": 999},
        {"letter": 1},
    ],
)
def test_a_move_that_no_page_offers_is_refused(child, move):
    assert 400 <= child.post(ASK_PETS, {"seen": 0, **move}).status < 500
    assert child.open(ASK_PETS).answers == []


def test_a_round_cannot_go_on_for_ever():
    mystery = Mystery()
    for question in range(MOST_CLUES):
        mystery = mystery.then(Clue(Action.ASK, question))
    assert (mystery.is_over, mystery.is_found) == (True, False)
