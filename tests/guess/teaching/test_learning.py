"""What finished rounds and lessons teach the guesser, in the starter animals."""

import pytest

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import Votes
from games.guess.ending.store import rounds
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.turns import Asked, Rejected
from games.guess.playing.store.turns import current_turn
from games.guess.teaching.engine.questions import follow_up
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store.follow_ups import answer_follow_up, next_follow_up
from games.guess.teaching.store.learning import teach
from tests.support.guess import plant, stored
from tests.support.guesser import BITS, taught

pytestmark = pytest.mark.starters


def test_three_more_answers_are_asked_for_and_then_believed(sqlite_family):
    db = sqlite_family.db
    turn = current_turn(db, "animals", Round())
    while turn.prompt.kind == "question":
        turn = current_turn(db, "animals", turn.after(False))
    round, asked = turn.after(False), []
    typed = Typed("Zog", True, question="Is it from Mars?", answer=True, rival=turn.prompt.subject)
    thing = teach(db, "animals", None, round, typed)
    while more := next_follow_up(db, "animals", round, thing, asked):
        answer_follow_up(db, "animals", thing, more.question, False)
        asked.append(more.question)
    assert len(set(asked) - round.replies.keys()) == 3
    believed = Belief(stored(sqlite_family, "animals")).answers(thing)
    assert [believed[question] for question in asked] == [False] * 3


def test_nothing_more_is_asked_about_a_thing_in_a_small_tree_or_one_from_a_table():
    assert follow_up(Belief(taught((1, (2, 1, 2), (3, 3, 4)))), 1, []) is None
    assert follow_up(Belief(BITS), 1, []) is None
    assert follow_up(Belief(BITS), 999, []) is None


def test_an_answer_after_a_lesson_counts_once(family):
    slug = plant(family, BITS)
    for answer in True, True, False:
        answer_follow_up(family.db, slug, 1, 2, answer)
    assert stored(family, slug).evidence == {(1, 2): Votes(3, 0)}


def test_finished_rounds_count_how_often_each_question_is_disputed(family):
    slug = plant(family, BITS)
    round = Round(moves=(Asked(1, False), Asked(2, True), Asked(3, None), Rejected(2)))
    for each in round, round, Round(moves=round.moves):
        rounds.finish(family.db, slug, None, each, 1)
    questions = stored(family, slug).questions
    counts = [(questions[id].agreed, questions[id].disputed) for id in (1, 2, 3)]
    assert counts == [(2, 0), (0, 2), (0, 0)]
