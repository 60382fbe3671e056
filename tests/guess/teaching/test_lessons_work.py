"""The same answers bring a new thing as the first guess, and still do after later lessons."""

from dataclasses import replace
from random import Random

import pytest

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import Lesson, Question, Thing
from games.guess.playing.engine.round import Round
from games.guess.playing.store.turns import current_turn
from games.guess.shelf.store import start_tree
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store.learning import teach
from games.guess.teaching.store.review import review
from tests.support.guess import stored
from tests.support.guesser import MOTLEY, first_guess

pytestmark = pytest.mark.starters


class Mind:
    """Thinks of something like a known thing, with some answers its own and some Not sure."""

    def __init__(self, family, slug, number, like, *, is_known=None):
        self.db, self.slug, self.like, self.is_known = family.db, slug, like, is_known
        self.name, self.question = f"novelty {number}", f"Is it new {number}?"
        self.random, self.said = Random(number), {self.question: True}

    def answer(self, text, question):
        usual = self.like.get(question, False)
        odd = self.random.choices([usual, not usual, None], [7, 1, 2])[0]
        return self.said.setdefault(text, False if text.startswith("Is it new") else odd)

    def first_guess(self):
        turn = current_turn(self.db, self.slug, Round())
        while turn.prompt.kind == "question":
            answer = self.answer(turn.prompt.text, turn.prompt.subject)
            turn = current_turn(self.db, self.slug, turn.after(answer))
        return turn

    def teach(self):
        round = self.first_guess().after(False)
        while not (lesson := review(self.db, self.slug, round, Typed())).situation.rival:
            round = lesson.after(
                self.answer(lesson.situation.fork_text, lesson.position.node.question)
            )
        rival = lesson.situation.rival.id
        typed = Typed(
            self.name, True, question=self.question, answer=True, rival=rival, thing=self.is_known
        )
        self.thing = teach(self.db, self.slug, None, round, typed)
        assert self.first_guess().prompt.subject == self.thing
        return self


@pytest.mark.parametrize(
    ("slug", "lessons"), [("animals", 12), pytest.param("anything", 60, marks=pytest.mark.slow)]
)
def test_in_a_starter(sqlite_family, slug, lessons):
    belief, random = Belief(stored(sqlite_family, slug)), Random(1)
    few = random.sample(sorted(belief.things), lessons // 3)  # So that lessons meet.
    minds = [
        Mind(sqlite_family, slug, n, belief.answers(random.choice(few))).teach()
        for n in range(lessons)
    ]
    assert [mind.first_guess().prompt.subject for mind in minds] == [mind.thing for mind in minds]


def test_in_a_taught_tree(sqlite_family):
    slug = start_tree(sqlite_family.db, None, "Ours")
    teach(sqlite_family.db, slug, None, Round(), Typed("a cat", True))

    class Hazy(Mind):
        def answer(self, text, _question):
            return self.said.setdefault(text, self.random.choice([True, False, None]))

    minds = []
    for number in range(25):
        new = Hazy(sqlite_family, slug, number, {})
        for earlier in minds:
            earlier.said[new.question] = False
        minds.append(new.teach())
    assert [mind.first_guess().prompt.subject for mind in minds] == [mind.thing for mind in minds]


def test_another_way_to_a_known_thing(sqlite_family):
    belief = Belief(stored(sqlite_family, "animals"))
    ids = {thing.name: id for id, thing in belief.things.items()}
    Mind(
        sqlite_family, "animals", 1, belief.answers(ids["a horse"]), is_known=ids["a camel"]
    ).teach()
    assert len(stored(sqlite_family, "animals").things) == len(ids)


def test_when_a_round_comes_to_its_rival_by_other_questions():
    """As after a new release. Of all the table's questions, the lesson answered only one."""
    truth, new, question = Belief(MOTLEY).answers(1), 100, 101
    tree = replace(
        MOTLEY,
        things={
            **MOTLEY.things,
            1: MOTLEY.things[1]._replace(fame=3, plays=50),
            new: Thing("a novelty", fame=0),
        },
        questions={**MOTLEY.questions, question: Question("Is it new?")},
        lessons=[Lesson(new, {40: truth[40], question: True}, question, rival=1)],
    )
    assert first_guess(tree, (truth | {question: True}).get)[1] == new
    assert first_guess(tree, (truth | {question: False}).get)[1] == 1
