import gzip
from dataclasses import replace

import pytest

from games.guess.core.engine.tree import YES, Question
from games.guess.playing.engine.round import MOST_TRIES, Round
from games.guess.playing.engine.turns import Pause
from games.guess.playing.store.turns import current_turn
from tests.support.guess import LABELS, GuessPlayer, plant, stored
from tests.support.pages import unpictured, words
from tests.support.tree_files import PETS, chain


def votes(family, name, text):
    tree = stored(family, "pets")
    found = tree.evidence.items()
    return next(
        (v for (t, q), v in found if (tree.things[t].name, tree.questions[q].text) == (name, text)),
        None,
    )


@pytest.mark.starters
def test_guess_goes_straight_to_a_first_question_about_animals(family):
    tab = family.browser(GuessPlayer).open("/guess")
    assert tab.text("h1") == "Animals"
    assert tab.prompt.endswith("?")
    assert [tab.can(label) for label in ("Yes", "No", "Not sure", "Back")] == [True] * 3 + [False]


def test_a_round_shows_its_answers_and_ends_on_the_thing(kitchen):
    assert kitchen.play("pets", "No", "Yes").prompt == "Is it a cat?"
    assert kitchen.answers == ["Can it fly? No", "Does it purr? Yes"]
    assert kitchen.click("Yes").prompt == "I got it! It’s a cat."
    assert "That took 3 turns" in kitchen.text()
    assert kitchen.click("Play again").prompt == "Can it fly?"


def test_what_is_for_grown_ups_is_one_step_from_the_game(kitchen):
    assert [words(link) for link in kitchen.play("pets").page.select(".tabs a")] == [
        "Play",
        "You ask",
        "Tree",
    ]
    assert kitchen.click("Tree").control("Save the tree")["href"] == "/guess/pets/save/json"
    tabs = kitchen.text(".tabs")
    assert kitchen.click("History").text(".tabs") == tabs == "Play You ask Tree"
    assert kitchen.click("More trees").path == "/guess/trees"


@pytest.mark.starters
def test_six_subjects_are_in_view_and_the_chosen_one_is_among_them(sqlite_family):
    plant(sqlite_family, PETS)
    page = sqlite_family.browser().open("/guess/characters").page
    in_view = [unpictured(tile) for tile in page.select("#subjects > a, #subjects summary")]
    assert in_view == ["Pets", "Animals", "Food", "Around the house", "Characters", "More trees"]
    assert [*map(unpictured, page.select("#subjects details a"))] == ["Anything", "Make your own"]


def test_back_undoes_one_answer_at_a_time(kitchen):
    kitchen.play("pets", "No", "Yes", "No", "Keep trying")
    prompts = [kitchen.click("Back").prompt for _ in range(4)]
    assert prompts == ["Oh! I got it wrong.", "Is it a cat?", "Does it purr?", "Can it fly?"]
    assert kitchen.answers == []


def test_each_tab_has_a_round_of_its_own(kitchen):
    first_tab = kitchen.play("pets", "Yes").url
    second_tab = kitchen.play("pets", "No").url
    assert kitchen.open(first_tab).prompt == "Is it an owl?"
    assert kitchen.open(second_tab).prompt == "Does it purr?"


def test_not_sure_goes_on_and_counts_as_no_vote(family, kitchen):
    kitchen.play("pets", "Not sure", "Yes")
    assert kitchen.answers == ["Can it fly? Not sure", "Does it purr? Yes"]
    kitchen.click("Yes")
    assert votes(family, "a cat", "Can it fly?") is None
    assert votes(family, "a cat", "Does it purr?") == (1, 0)


def test_a_round_counts_once_however_often_it_is_sent(family, kitchen):
    guess = kitchen.play("pets", "Yes").url
    for _ in range(3):
        kitchen.open(guess).click("Yes").reload()
    assert stored(family, "pets").things[1].plays == 4
    assert votes(family, "an owl", "Can it fly?") == (1, 0)
    assert "Someone thought of an owl" in kitchen.open("/").text()


def test_a_lesson_is_one_line_on_the_home_page(kitchen):
    kitchen.play("pets", "Yes", "No").teach("bat", "Is it furry?")
    assert kitchen.open("/").text(".news").count("a bat") == 1


def truth_about(tree, name):
    thing = next(number for number, thing in tree.things.items() if thing.name == name)
    cells = {each.text: tree.things[thing].cell(each.column) for each in tree.questions.values()}
    truth = {text: cell == YES for text, cell in cells.items() if cell}
    return truth | {f"Is it {name}?": True}


def play_with_a_slip(tab, truth):
    tab.open("/guess")
    slip = tab.prompt
    tab.click(LABELS[not truth[slip]])
    while not tab.prompt.startswith("I got it"):
        if tab.can("Keep trying"):
            tab.click("Keep trying")
        else:
            tab.click(LABELS[truth.get(tab.prompt, None if tab.can("Not sure") else False)])
    return slip


@pytest.mark.starters
def test_keep_trying_forgives_a_slip_and_one_game_overturns_nothing(family):
    tab, truth = family.browser(GuessPlayer), truth_about(stored(family, "animals"), "a penguin")
    slip = play_with_a_slip(tab, truth)
    assert tab.prompt == "I got it! It’s a penguin."
    said, thought = LABELS[not truth[slip]], LABELS[truth[slip]]
    assert f"{slip}You said {said} and I thought {thought}" in tab.text("#disagreements")


def test_the_player_can_correct_the_game_and_put_that_back(kitchen):
    kitchen.play("pets", "Yes", "No", "Teach me").name_it("cat").click("That’s the one")
    assert kitchen.prompt == "So it was a cat!"
    kitchen.click("I’m right about: Can it fly?")
    assert "said that “Can it fly?” is Yes for a cat" in kitchen.text(".notice")
    assert not kitchen.page.select("#disagreements")
    ending = kitchen.url
    kitchen.click("Put back")
    assert "Can it fly?" in kitchen.open(ending).text("#disagreements")


def test_putting_back_a_correction_keeps_the_votes_cast_since(family, kitchen):
    kitchen.visit("pets", "owl").click("Change to No: Can it fly?").open("/guess/pets")
    while kitchen.prompt != "Is it an owl?":
        kitchen.click("Keep trying" if kitchen.can("Keep trying") else "No")
    kitchen.click("Yes")
    cast = stored(family, "pets").evidence
    kitchen.open("/guess/pets/history").click("Put back")
    assert {pair: stored(family, "pets").evidence[pair] for pair in cast} == cast != PETS.evidence


@pytest.mark.starters
def test_it_gives_up_every_twenty_turns_and_never_repeats_itself(sqlite_family):
    db, asked, gave_up_at = sqlite_family.db, [], set()
    turn = current_turn(db, "animals", Round())
    while turn.prompt.kind is not Pause.STUMPED:
        if turn.prompt.kind in (Pause.BEATEN, Pause.CLOSE):
            gave_up_at.add(len(asked))
        if turn.prompt.text:
            asked.append((turn.prompt.kind, turn.prompt.subject))
        round = turn.after(False) if turn.prompt.text else turn.trying_on()
        turn = current_turn(db, "animals", round)
    assert gave_up_at >= {20, 40, 60, 80, 100}
    assert len(asked) == len(set(asked)) > MOST_TRIES
    tab = sqlite_family.browser(GuessPlayer).open(f"/guess/animals?round={turn.round}")
    assert "run out of ideas" in tab.prompt
    assert len(tab.url) < 2000
    fragment = tab.client.get(tab.path, headers={"HX-Request": "true"})
    assert len(gzip.compress(fragment.data)) < 4096
    assert tab.click("Teach me").prompt == "What were you thinking of?"


def test_a_first_pass_of_more_than_twenty_turns_ends_by_giving_up(family):
    tab = family.browser(GuessPlayer).play(plant(family, chain(22)), *["No"] * 23)
    assert tab.prompt == "You beat me! I give up."


def test_it_runs_out_of_ideas_when_every_thing_is_rejected(kitchen):
    kitchen.play("pets")
    while kitchen.can("No") or kitchen.can("Keep trying"):
        kitchen.click("No" if kitchen.can("No") else "Keep trying")
    assert kitchen.prompt == "You beat me! I have run out of ideas."
    assert kitchen.can("Teach me")


def test_a_long_round_keeps_a_short_address_and_goes_all_the_way_back(sqlite_family):
    db, slug = sqlite_family.db, plant(sqlite_family, chain(130))
    turn = current_turn(db, slug, Round())
    for _ in range(100):
        turn = current_turn(db, slug, turn.after(False))
    tab = sqlite_family.browser(GuessPlayer).open(f"/guess/{slug}?round={turn.round}")
    assert tab.prompt == "Is it number 100?"
    assert len(tab.url) < 700
    assert "And 40 answers before those" in tab.text()
    assert tab.click("Back").prompt == "Is it number 99?"
    for number in reversed(range(100)):
        turn = current_turn(db, slug, turn.round.back())
        assert turn.prompt.text == f"Is it number {number}?"
    assert not tab.open(f"/guess/{slug}?round={turn.round}").can("Back")


def test_a_guess_in_the_words_of_a_question_says_that_it_is_the_guess(sqlite_family):
    tree = replace(PETS, questions={**PETS.questions, 1: Question("Is it an owl?")})
    tab = sqlite_family.browser(GuessPlayer).play(plant(sqlite_family, tree), "Yes")
    assert "That is my guess!" in tab.text(".asking")
    assert "That is my guess!" not in tab.play("pets", "No", "Yes").text(".asking")


@pytest.mark.parametrize(
    "address",
    [
        "/guess/pets?round=nonsense",
        "/guess/pets?round=0123456789ab-1.1",
        "/guess/pets?round=0123456789ab-99999999999.1y",
        "/guess/pets?round=0123456789ab" + "-k" * 1000,
        "/guess/pets/end?thing=%D9%A3",
        "/guess/pets/end?thing=" + "9" * 5000,
    ],
    ids=range(6),
)
def test_a_mangled_address_is_explained(kitchen, address):
    if "/end" in address:
        assert kitchen.open(address).status == 400
        assert "missing" in kitchen.text()
    else:
        assert kitchen.open(address).prompt == "Can it fly?"
        assert "start again" in kitchen.text("#problem")


@pytest.mark.parametrize(
    "path",
    ["nope", "%00", "%00/tree", "pets/things/99", "pets/things/" + "9" * 20, "pets/questions/9"],
)
def test_what_does_not_exist_is_not_found(kitchen, path):
    assert kitchen.open(f"/guess/{path}").status == 404


def test_ids_that_the_tree_never_had_are_ignored(kitchen):
    kitchen.open("/guess/pets?round=0123456789ab.7-77.88y-99x-k-1999999999n")
    assert kitchen.status == 200
    assert kitchen.answers == []
