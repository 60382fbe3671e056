"""Every kind of change, mixed at random. docs/guesser.md says what must hold after each."""

from collections import Counter
from contextlib import suppress

import pytest

from games.guess.browsing.store.pictures import picture_of
from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import BY_NAME
from games.guess.core.store.knowledge import recall
from games.guess.core.store.nodes import read_nodes
from games.guess.erasing.store import trees
from games.guess.files.engine import read_tree, write_tree
from games.guess.files.store.uploads import Uploads
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.strategy import next_turn
from games.guess.shelf.store import start_tree
from games.shared.errors import Refused
from tests.support.erasing import tables_holding
from tests.support.guess import plant, stored
from tests.support.meddler import Meddler, first_guess

EDITS = ["correct", "rename", "other_names", "set_kind", "reword", "forget", "merge_things"]
EDITS += ["merge_questions"]
ANYWHERE = [*EDITS, "teach_a_known_thing", "correct_after_a_round", "win", "erase"]
ANYWHERE += ["teach"] * 5 + ["put_back"] * 4


def check_lessons(meddler, slug):
    """Only another lesson with the very same answers can contradict one."""
    belief, lessons = recall(meddler.db, slug).belief, meddler.lessons()
    for thing, answers in (it for it in lessons.values() if it[0] in belief.things):
        round, guess = first_guess(belief, thing, answers)
        assert guess == thing or any(
            guess in (other, *belief.kinds.above(other))
            and in_play(belief, theirs) == in_play(belief, answers)
            for other, theirs in lessons.values()
        ), f"{round} brought {guess}, and not {thing}, for {answers}"


def in_play(belief, answers):
    return {q: answer for q, answer in answers.items() if q in belief.questions and q < BY_NAME}


def check_corrections(meddler):
    """The newest word on a thing and a question stands."""
    memory, belief = recall(meddler.db, meddler.slug)[1::2]
    said = {}
    for it in (each for each in meddler.done.values() if each.is_on):
        if not belief.has_table and it.kind in (
            "teach",
            "correct a round",
            "swap",
            "merge",
            "join",
        ):
            said = {(t, q): a for (t, q), a in said.items() if not touches(memory, it, t, q)}
        if it.kind.startswith("correct"):
            said[memory.thing(it.thing), memory.question(it.question)] = it.answers[it.question]
    for (thing, question), answer in said.items():
        if thing in belief.things and question in belief.questions:
            assert belief.answers(thing).get(question) == answer


def touches(memory, done, thing, question):
    """With no table, these give a thing a new way, or turn its way round."""
    if done.kind in ("swap", "join"):
        return memory.question(done.question) == question
    return memory.thing(done.thing) == thing


def check_picture(meddler):
    (tree, _, _, belief), picture = picture_of(meddler.db, meddler.slug)
    with meddler.db.read() as session:
        assert set(read_nodes(session, tree.id)) == set(picture.nodes.values())
    leaves = picture.leaves_of(belief.things)
    assert {node.thing for node in picture.nodes.values()} - {None} == belief.things.keys()
    ways = {thing: set() for thing in belief.things}
    for leaf in leaves:
        ways[leaf.thing] |= {(fork.question, answer) for fork, answer in picture.climb(leaf)}
    for thing, way in ways.items():
        believed = belief.answers(thing)
        for question, answer in (it for it in way if it[0] in belief.questions):
            # With no table, a thing that was taught on both sides of a question is either.
            is_either = answer is not None and (question, not answer) in way
            assert believed.get(question) == (None if is_either else answer)
    if picture.root and picture.root.question and len(belief.things) > 2:
        assert next_turn(belief, Round()).action.question == picture.root.question


def check_it_saves(meddler):
    tree = stored(meddler.family, meddler.slug)
    saved = write_tree(tree, "json")
    copy = plant(meddler.family, read_tree(saved, "Copy").tree)
    ours, theirs = Belief(tree), recall(meddler.db, copy).belief
    texts = {question.text: id for id, question in theirs.questions.items()}
    things = dict(zip(ours.things, theirs.things, strict=True))
    played = [*meddler.lessons().values(), *((it, ours.answers(it)) for it in sorted(meddler.met))]
    for thing, answers in (it for it in played if it[0] in things):
        same = {texts[ours.questions[q].text]: a for q, a in answers.items() if q in ours.questions}
        (round, guess), (again, other) = (
            first_guess(*it) for it in ((ours, thing, answers), (theirs, things[thing], same))
        )
        assert things.get(guess) == other
        assert [ours.questions[q].text for q in round.replies] == [
            theirs.questions[q].text for q in again.replies
        ]

    trees.erase(meddler.db, Uploads(meddler.family.settings.data_dir), copy)


def what_is_known(meddler):
    tree, belief = recall(meddler.db, meddler.slug)[2:]
    questions = {id: it for id, it in tree.questions.items() if not it.names}
    lessons = [(it.thing, in_play(belief, it.answers), it.question) for it in tree.lessons]
    return tree.things, questions, lessons, tree.corrections


def meddle(meddler, actions, steps, *, look_every):
    made = Counter()
    for step in range(1, steps + 1):
        meddler.slug, action = meddler.pick(meddler.slugs), meddler.pick(actions)
        before, line = what_is_known(meddler), None
        with suppress(Refused):
            line = getattr(meddler, action)()
            made[action] += 1
        if line and meddler.random.random() < 0.25:
            meddler.put_back(line)
            assert what_is_known(meddler) == before
        check_lessons(meddler, meddler.pick(meddler.slugs))
        check_corrections(meddler)
        if step % look_every == 0:
            check_picture(meddler)
        if step % (steps // 3) == 0:
            check_it_saves(meddler)
    assert not tables_holding(meddler.family, *meddler.erased_words)
    return made


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_a_taught_tree(sqlite_family, seed):
    meddler = Meddler(sqlite_family, [start_tree(sqlite_family.db, None, "Model")], seed)

    made = meddle(meddler, [*ANYWHERE, "swap", "cut"], 150, look_every=1)

    assert made.total() > 50


@pytest.mark.starters
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_the_starters(sqlite_family, seed):
    meddler = Meddler(sqlite_family, ["anything", "animals", "animals-de"], seed)

    made = meddle(meddler, [*ANYWHERE, *["teach_a_special_one"] * 2], 60, look_every=20)

    assert made.total() > 30
