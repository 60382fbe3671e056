import gc
import weakref
from dataclasses import replace
from random import Random

import pytest

from games.guess.engine.draft import ROOT, Draft
from games.guess.engine.guesser import TURN_BUDGET, Ask, Asked, Guess, Knowledge, Rejected
from games.guess.engine.table import Row, tree_from_table
from games.guess.engine.tree import Question, Thing, Tree, Votes


def grown(shape):
    """A tree from (question, yes, no), nested. Things and questions are numbers."""
    draft, waiting = Draft(), [(ROOT, shape)]
    while waiting:
        place, shape = waiting.pop()
        if isinstance(shape, int):
            draft.things[shape] = Thing(f"thing {shape}")
            draft.leaf(place, shape)
        else:
            draft.questions[shape[0]] = Question(f"Question {shape[0]}?")
            waiting += zip(draft.fork(place, shape[0]), shape[1:], strict=True)
    return draft.tree("Test")


def tangled(random, depth):
    """Things and questions repeat, even on one path."""
    if depth == 0 or random.random() < 0.15:
        return random.randrange(12)
    return random.randrange(8), tangled(random, depth - 1), tangled(random, depth - 1)


FLIES, SWIMS, PURRS = 1, 2, 3
DUCK, OWL, CAT, DOG = 1, 2, 3, 4
PETS = grown((FLIES, (SWIMS, DUCK, OWL), (PURRS, CAT, DOG)))

# Thing n + 1 says Yes to the bits of n, and each bit is asked about in three ways.
BITS = tree_from_table(
    "Bits",
    [f"Question {q}?" for q in range(18)],
    [Row(f"thing {n}", {q: bool(n >> q % 6 & 1) for q in range(18)}) for n in range(64)],
)


def found_on_turn(knowledge, thing, answer, turns):
    while (move := knowledge.next_turn(turns)) != Guess(thing):
        is_question = isinstance(move, Ask)
        turns.append(
            Asked(move.question, answer(move.question)) if is_question else Rejected(move.thing)
        )
    return len(turns) + 1


def test_after_a_miss_it_guesses_the_thing_that_one_wrong_answer_would_explain():
    turns = [Asked(FLIES, False), Asked(PURRS, False), Rejected(DOG)]
    assert Knowledge(PETS).next_turn(turns) == Guess(CAT)


def test_any_two_wrong_answers_are_forgiven():
    knowledge, random = Knowledge(BITS), Random(1)
    for thing in BITS.things:
        lies = random.sample(sorted(BITS.questions), 2)

        def answer(question, thing=thing, lies=lies):
            return bool(BITS.evidence[thing, question].yes) != (question in lies)

        assert found_on_turn(knowledge, thing, answer, []) <= TURN_BUDGET


def test_the_twentieth_turn_is_a_guess_and_questions_go_on_after_it():
    knowledge = Knowledge(BITS)
    shrugs = [Asked(100 + n, None) for n in range(TURN_BUDGET)]
    assert isinstance(knowledge.next_turn(shrugs[:-1]), Guess)
    assert isinstance(knowledge.next_turn(shrugs), Ask)


@pytest.mark.parametrize("seed", range(30))
def test_nothing_is_repeated_and_it_stops_only_when_every_thing_is_rejected(seed):
    random = Random(seed)
    tree = grown(tangled(random, 6))
    votes = {(min(tree.things), q): Votes(random.randrange(3), 1) for q in tree.questions}
    tree = replace(tree, evidence=votes)
    knowledge, moves, turns = Knowledge(tree), [], []
    while move := knowledge.next_turn(turns):
        assert move not in moves
        moves.append(move)
        if isinstance(move, Ask):
            turns.append(Asked(move.question, random.choice([True, False, None])))
        else:
            turns.append(Rejected(move.thing))
    assert {move.thing for move in moves if isinstance(move, Guess)} == set(tree.things)

    shuffled = Knowledge(replace(tree, nodes=random.sample(tree.nodes, len(tree.nodes))))
    assert [shuffled.next_turn(turns[:n]) for n in range(len(moves))] == moves


def test_turns_about_things_and_questions_that_have_gone_are_ignored():
    turns = [Asked(FLIES, True), Asked(99, True), Rejected(99), Asked(SWIMS, False)]
    assert Knowledge(PETS).next_turn(turns) == Guess(OWL)


def test_an_empty_tree_has_nothing_to_try():
    assert Knowledge(Tree("Empty")).next_turn([Asked(1, True), Rejected(1)]) is None


def test_finished_games_teach_what_no_path_says():
    turns = [Asked(FLIES, False), Asked(SWIMS, True)]
    for swimmer in CAT, DOG:
        evidence = {(CAT, SWIMS): Votes(0, 2), (DOG, SWIMS): Votes(0, 2)}
        tree = replace(PETS, evidence=evidence | {(swimmer, SWIMS): Votes(2, 0)})
        assert Knowledge(tree).next_turn(turns) == Guess(swimmer)


def test_between_equals_it_guesses_the_family_favourite():
    for favourite in CAT, DOG:
        tree = replace(PETS, things={**PETS.things, favourite: Thing("a favourite", plays=5)})
        turns = [Asked(FLIES, False), Asked(PURRS, None), Asked(SWIMS, None)]
        assert Knowledge(tree).next_turn(turns) == Guess(favourite)


@pytest.mark.parametrize(("games", "guess"), [(1, OWL), (30, CAT)])
def test_it_takes_many_mischievous_games_to_overturn_a_lesson(games, guess):
    mischief = {(CAT, FLIES): Votes(games, 0), (OWL, FLIES): Votes(0, games)}
    tree = replace(grown((FLIES, OWL, CAT)), evidence=mischief)
    assert Knowledge(tree).next_turn([Asked(FLIES, True)]) == Guess(guess)


def test_a_chain_ten_thousand_deep_is_forgiven_its_last_answer():
    shape = 10_000
    for number in reversed(range(10_000)):
        shape = number, number, shape
    turns = [*(Asked(number, False) for number in range(10_000)), Rejected(10_000)]
    assert found_on_turn(Knowledge(grown(shape)), 9_999, lambda _: False, turns) <= 10_003


def test_an_old_revision_is_freed_without_waiting_for_the_collector():
    gc.disable()
    try:
        knowledge = Knowledge(BITS)
        knowledge.next_turn([Asked(1, True)])
        old = weakref.ref(knowledge)
        del knowledge
        assert old() is None
    finally:
        gc.enable()
