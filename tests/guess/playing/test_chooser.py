"""From the first question to the first guess."""

from dataclasses import replace
from itertools import islice

import pytest

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import NO, YES, Question, Thing
from games.guess.files.engine.tables.twins import with_twins_named
from games.guess.playing.engine.round import TURN_BUDGET, Round
from games.guess.playing.engine.strategy import next_turn
from games.guess.playing.engine.turns import Ask, Guess, Within
from tests.support.guess import ways
from tests.support.guesser import (
    MOTLEY,
    actions,
    answers_about,
    first_guess,
    from_table,
    table,
    taught,
)

FLIES, SWIMS, PURRS = 1, 2, 3
DUCK, OWL, CAT, DOG = 1, 2, 3, 4
PETS = taught((FLIES, (SWIMS, DUCK, OWL), (PURRS, CAT, DOG)))
FIRST = next_turn(Belief(MOTLEY), Round()).action.question

POODLE, PUPPY = 5, 6
KENNEL = from_table(
    {
        "duck": "yynnn",
        "owl": "ynnnn",
        "cat": "nnynn",
        "dog": "nnn.n",
        "poodle": "nnnyn",
        "puppy": "nnnny",
    },
    kinds={"poodle": "dog", "puppy": "dog"},
)


def test_a_taught_tree_plays_as_the_classic_game_does():
    tree = replace(PETS, things={**PETS.things, OWL: Thing("a favourite", plays=10_000)})
    for thing, way in ways(tree):
        assert first_guess(tree, dict(way).get) == ([question for question, _ in way], thing)


def test_in_a_taught_tree_not_sure_takes_the_side_with_more_to_find():
    assert first_guess(taught((FLIES, (SWIMS, DUCK, OWL), CAT)), {}.get)[0] == [FLIES, SWIMS]
    assert first_guess(taught((FLIES, OWL, (PURRS, CAT, DOG))), {}.get)[0] == [FLIES, PURRS]


def test_true_answers_bring_each_thing_as_the_first_guess():
    for thing in MOTLEY.things:
        asked, guess = first_guess(MOTLEY, answers_about(MOTLEY, thing))
        assert guess == thing
        assert len(asked) <= 9


def test_a_wrong_first_answer_is_mostly_put_right_before_the_first_guess():
    guesses = {t: first_guess(MOTLEY, answers_about(MOTLEY, t, [FIRST]))[1] for t in MOTLEY.things}
    assert sum(thing == guess for thing, guess in guesses.items()) > len(guesses) / 2


def test_it_guesses_in_time_however_unsure_it_is():
    assert len(first_guess(MOTLEY, {}.get)[0]) < TURN_BUDGET


@pytest.mark.parametrize("doubt", [{"clarity": 0}, {"agreed": 30, "disputed": 30}])
@pytest.mark.parametrize(("vague", "clear"), [(1, 2), (2, 1)])
def test_it_prefers_the_question_that_people_agree_on(doubt, vague, clear):
    tree = from_table({"duck": "yy", "cat": "nn"})
    tree.questions[vague] = tree.questions[vague]._replace(**doubt)
    assert first_guess(tree, lambda _: True)[0][0] == clear


@pytest.mark.parametrize("ahead", [{"fame": 3}, {"plays": 1}])
@pytest.mark.parametrize("favourite", [1, 2])
def test_known_favourites_and_the_familys_start_ahead(ahead, favourite):
    tree = from_table({"duck": "y", "cat": "n"})
    tree.things[favourite] = tree.things[favourite]._replace(**ahead)
    assert first_guess(tree, {}.get)[1] == favourite


def test_it_grows_sure_as_the_answers_come():
    belief, truth, round, sureness = Belief(MOTLEY), answers_about(MOTLEY, 22), Round(), []
    while isinstance((turn := next_turn(belief, round)).action, Ask):
        round = round.then(turn.action.answered(truth(turn.action.question)))
        sureness.append(turn.sureness)
    assert turn.action == Guess(22)
    assert sureness[0] < sureness[2] < turn.sureness <= 1


@pytest.mark.parametrize("kind", [POODLE, PUPPY])
def test_the_everyday_thing_is_found_first_and_then_its_kind(kind):
    truth = answers_about(KENNEL, kind)
    asked, guess = first_guess(KENNEL, truth)
    assert guess == DOG
    assert not {4, 5} & set(asked)
    assert first_guess(KENNEL, truth, Within(DOG))[1] == kind


def test_no_to_the_everyday_thing_leaves_its_kinds_until_last():
    played = actions(KENNEL, answers_about(KENNEL, PUPPY))
    guesses = [action.thing for action in played if isinstance(action, Guess)]
    assert guesses[0] == DOG
    assert guesses.index(PUPPY) > 1


def test_it_never_asks_what_an_answer_has_settled():
    """The first two questions are "a woman or a girl?" and "a man or a boy?"."""
    people = {
        f"person {n}": ["yn", "ny"][n % 2] + f"{n // 2:02b}".replace("0", "n").replace("1", "y")
        for n in range(8)
    }
    tree = from_table(people)
    for thing in tree.things:
        asked, guess = first_guess(tree, answers_about(tree, thing))
        assert guess == thing
        assert len({1, 2} & set(asked)) == 1


def test_a_yes_to_a_name_is_followed_by_its_guess():
    names = ["Dad", "Gran", "Kit", "Lee", "Mum", "Pat"]
    things = [Thing(name, table=bytes([YES if name < "M" else NO])) for name in names]
    tree = with_twins_named(table("Us", things, [Question("Tall?", column=0)]))
    for thing in tree.things:
        truth = answers_about(tree, thing)
        asked, guess = first_guess(tree, truth)
        singled_out = [q for q in asked if "rather than" in tree.questions[q].text and truth(q)]
        assert guess == thing
        assert singled_out in ([], asked[-1:])


def test_a_grown_tree_shows_how_a_truthful_round_begins():
    for thing, way in ways(MOTLEY):
        round = islice(actions(MOTLEY, answers_about(MOTLEY, thing)), 4)
        assert [ask.question for ask in round] == [question for question, _ in way[:4]]


def test_the_last_thing_played_is_not_guessed_before_anything_is_asked():
    tree = from_table({"ant": "yy", "bee": "yn", "cat": "ny", "dog": "nn"})
    tree.things[1] = tree.things[1]._replace(plays=4)
    for thing in tree.things:
        assert first_guess(tree, answers_about(tree, thing))[1] == thing
