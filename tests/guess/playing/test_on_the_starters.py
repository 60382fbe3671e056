"""Whole rounds on the real tables, with the benchmarks' players."""

from random import Random
from statistics import fmean

import pytest

from benchmarks.guess_accuracy import known_share, most_named, particular, play_as, starter, taught
from benchmarks.guess_accuracy.answers import Names, checklists, mentions, ratings
from benchmarks.guess_accuracy.rounds import found_at_first_guess, found_in, play, truthful
from games.guess.core.engine.belief import Belief
from games.guess.playing.engine.turns import Asked
from games.guess.starters.engine.catalogue import STARTERS
from tests.support.guess import LABELS, GuessPlayer, stored

pytestmark = pytest.mark.starters


def called(belief, name):
    return Names(belief.things.items()).find(name)[0]


@pytest.mark.parametrize("every", [50, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("slug", STARTERS)
def test_true_answers_find_every_thing_and_nearly_all_in_twenty_turns(slug, every):
    belief = starter(slug)
    rounds = {id: play(belief, [id], truthful(belief, id)) for id in list(belief.things)[::every]}
    assert [belief.things[id].name for id, each in rounds.items() if not each.is_found] == []
    assert found_in(20, (each for id, each in rounds.items() if not belief.kinds.above(id))) >= 90


@pytest.mark.parametrize("name", ["a bird", "a fish", "fruit"])
def test_a_broad_thing_can_be_found(name):
    belief = starter("anything")
    assert play(belief, [id := called(belief, name)], truthful(belief, id), 20).is_found


@pytest.mark.parametrize(("slug", "turns"), [("animals", 9), ("anything", 12)])
def test_the_animals_that_people_name_most_are_found_quickly(reference_data, slug, turns):
    assert fmean(each.turns for each in most_named(starter(slug))) <= turns


def test_a_wrong_first_answer_is_checked_in_time(reference_data):
    assert found_in(20, most_named(starter("anything"), is_careless=True)) >= 90


def test_it_knows_and_mostly_finds_what_real_people_think_of(reference_data):
    outcomes, theirs = play_as(starter("animals"), checklists(2), tosses=1)
    assert len(outcomes) == 103
    assert theirs > 50
    assert found_in(20, outcomes) > 78
    assert known_share(starter("animals"), mentions("animals")) >= 93
    assert known_share(starter("food"), mentions("foods")) >= 85
    assert known_share(starter("anything"), {each.name: 1 for each in ratings()}) >= 80


def test_a_taught_tree_wins_many_games_that_its_first_guess_loses():
    outcomes = list(taught.careless_rounds(starter("animals"), families=1))
    assert found_at_first_guess(outcomes) < 55 < found_in(20, outcomes)


@pytest.mark.parametrize(
    ("slug", "yes_to", "settled"), [("anything", "woman", "man"), ("animals", "bird", "mammal")]
)
def test_a_yes_is_not_followed_by_what_it_rules_out(slug, yes_to, settled):
    belief, afterwards = starter(slug), []
    ids = {question.source: id for id, question in belief.questions.items()}
    things = [
        id
        for id in belief.things
        if belief.things[id].cell(belief.questions[ids[yes_to]].column) > 90
    ]
    for thing in things[:: len(things) // 25 + 1]:
        asked = [
            m
            for m in play(belief, [thing], truthful(belief, thing)).round.moves
            if isinstance(m, Asked)
        ]
        if (yes := Asked(ids[yes_to], True)) in asked:
            afterwards += [move.question for move in asked[asked.index(yes) :]]
    assert afterwards.count(ids[yes_to]) > 2
    assert ids[settled] not in afterwards


def play_on_the_pages(browser, belief, thing, player):
    questions = {question.text: id for id, question in belief.questions.items()}
    guesses = [f"Is it {belief.things[id].name}?" for id in (thing, *belief.kinds.above(thing))]
    browser.open("/guess/animals")
    for turn in range(1, 31):
        if browser.can("Keep trying"):
            browser.click("Keep trying")
        if browser.can("Not sure"):
            browser.click(LABELS[player(questions[browser.prompt])])
        elif browser.prompt == guesses[0]:
            return turn
        else:
            browser.click("Yes, but which?" if browser.prompt in guesses else "No")
    return None


@pytest.mark.parametrize(("name", "wrong"), [("a poodle", 0), ("a zebra", 0.15), ("a crab", 0.5)])
def test_the_benchmark_plays_the_same_games_as_the_pages(sqlite_family, name, wrong):
    belief = Belief(stored(sqlite_family, "animals"))
    truth = belief.answers(thing := called(belief, name))
    player = {q: answer != (Random(q).random() < wrong) for q, answer in truth.items()}.get
    outcome = play(belief, [thing], player)
    on_the_pages = play_on_the_pages(sqlite_family.browser(GuessPlayer), belief, thing, player)
    assert on_the_pages == (outcome.turns if outcome.is_found else None)


def test_a_particular_person_or_place_is_reached_as_a_child_would_answer():
    rounds = particular.rounds(starter("anything"))
    assert [name for name, it in rounds.items() if not it.is_found or it.turns > 20] == []


def test_after_no_to_a_character_nothing_is_asked_that_only_a_character_has():
    belief = starter("anything")
    keys = {id: it.source for id, it in belief.questions.items()}
    people = [id for id in belief.things if belief.answers(id).get(called_key(belief, "person"))]
    rounds = [play(belief, [id], truthful(belief, id)) for id in people[::3]]
    for outcome in (*rounds, *particular.rounds(belief).values()):
        said = [(keys[id], answer) for id, answer in outcome.round.replies.items()]
        later = said[said.index(("character", False)) :] if ("character", False) in said else []
        assert not [key for key, _ in later if key in ("lead", "little-ones") or "world" in key]
    assert not [it.text for it in belief.questions.values() if "its story" in it.text]


def called_key(belief, key):
    return next(id for id, question in belief.questions.items() if question.source == key)
