"""After a miss."""

import gc
import weakref
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import Tree, Votes
from games.guess.playing.engine.round import STEPS_KEPT, TURN_BUDGET, Round
from games.guess.playing.engine.strategy import next_turn
from games.guess.playing.engine.turns import Ask, Asked, Guess, KeptTrying, Pause, Rejected, Step
from tests.support.guess import ways
from tests.support.guesser import BITS, MOTLEY, actions, answers_about, taught

FLIES, SWIMS, PURRS = 1, 2, 3
DUCK, OWL, CAT, DOG = 1, 2, 3, 4
PETS = taught((FLIES, (SWIMS, DUCK, OWL), (PURRS, CAT, DOG)))


def after(tree, *moves, missed=99):
    round = Round(moves=(*moves, Rejected(missed), KeptTrying()))
    return next_turn(Belief(tree), round).action


def tangled(random, depth):
    """Things and questions repeat, even on one path."""
    if depth == 0 or random.random() < 0.15:
        return random.randrange(12)
    return random.randrange(8), tangled(random, depth - 1), tangled(random, depth - 1)


def test_it_guesses_the_thing_that_one_wrong_answer_would_explain():
    assert after(
        PETS, Asked(FLIES, False), Asked(SWIMS, None), Asked(PURRS, False), missed=DOG
    ) == Guess(CAT)


def test_any_two_wrong_answers_are_forgiven():
    random = Random(1)
    for thing, way in ways(MOTLEY):
        lies = random.sample([question for question, _ in way], 2)
        played = actions(MOTLEY, answers_about(MOTLEY, thing, lies))
        turns = (action for action in played if not isinstance(action, Pause))
        assert Guess(thing) in islice(turns, TURN_BUDGET)


def test_the_twentieth_turn_is_a_guess_and_questions_go_on_after_it():
    shrugs = [Asked(100 + n, None) for n in range(TURN_BUDGET - 1)]
    assert isinstance(after(BITS, *shrugs[:-1]), Guess)
    assert isinstance(after(BITS, *shrugs), Ask)


@pytest.mark.parametrize("seed", range(20))
def test_nothing_is_repeated_and_it_stops_only_when_every_thing_is_rejected(seed):
    random = Random(seed)
    tree = taught(tangled(random, 6))
    votes = {(min(tree.things), q): Votes(random.randrange(3), 1) for q in tree.questions}
    tree = replace(tree, evidence=votes)
    answer = {question: random.choice([True, False, None]) for question in tree.questions}.get
    played = list(actions(tree, answer))
    weighed = [each.question for each in played if isinstance(each, Ask) and each.fork is None]
    walked = [each.question for each in played if isinstance(each, Ask) and each.fork]
    assert len({*weighed} - {*walked}) == len(weighed)
    assert sorted(each.thing for each in played if isinstance(each, Guess)) == sorted(tree.things)
    assert played[-1] is Pause.STUMPED

    shuffled = replace(tree, nodes=random.sample(tree.nodes, len(tree.nodes)))
    assert list(actions(shuffled, answer)) == played


def test_turns_about_things_and_questions_that_have_gone_are_ignored():
    assert after(PETS, Asked(FLIES, True), Asked(99, True), Asked(SWIMS, False)) == Guess(OWL)


def test_an_empty_tree_has_nothing_to_try():
    assert after(Tree("Empty"), Asked(1, True)) is Pause.EMPTY


@pytest.mark.parametrize("swimmer", [CAT, DOG])
def test_finished_games_teach_what_no_path_says(swimmer):
    evidence = {(CAT, SWIMS): Votes(0, 2), (DOG, SWIMS): Votes(0, 2), (swimmer, SWIMS): Votes(2, 0)}
    moves = Asked(FLIES, False), Asked(SWIMS, True), Asked(PURRS, None)
    assert after(replace(PETS, evidence=evidence), *moves) == Guess(swimmer)


def test_with_no_table_mischievous_games_never_overturn_a_lesson():
    mischief = {(CAT, FLIES): Votes(30, 0), (OWL, FLIES): Votes(0, 30)}
    tree = replace(taught((FLIES, OWL, CAT)), evidence=mischief)
    assert after(tree, Asked(FLIES, True)) == Guess(OWL)


def test_a_chain_ten_thousand_deep_is_forgiven_its_last_answer():
    shape = 10_000
    for number in reversed(range(10_000)):
        shape = number, number, shape
    tree = taught(shape)
    forks = {node.question: node.id for node in tree.nodes}
    steps = [Step(forks[n], n, False) for n in range(10_000 - STEPS_KEPT, 10_000)]
    round = Round(moves=(*steps, Rejected(10_000), KeptTrying()), earlier=10_000 - STEPS_KEPT)
    assert next_turn(Belief(tree), round).action == Guess(9_999)


def test_an_old_revision_is_freed_without_waiting_for_the_collector():
    gc.disable()
    try:
        belief = Belief(BITS)
        next_turn(belief, Round(moves=(Asked(1, True), Rejected(1), KeptTrying())))
        old = weakref.ref(belief)
        del belief
        assert old() is None
    finally:
        gc.enable()


@pytest.mark.parametrize(("known", "pause"), [(12, Pause.CLOSE), (0, Pause.BEATEN)])
def test_after_twenty_turns_it_asks_to_go_on_if_it_is_close(known, pause):
    answers = [Asked(n, True if n <= known else None) for n in range(1, TURN_BUDGET)]
    assert next_turn(Belief(BITS), Round(moves=(*answers, Rejected(1)))).action is pause
