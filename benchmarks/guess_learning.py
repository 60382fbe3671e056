"""Whether lessons are found by someone else, and what many of them do to the rest of the game."""

import tempfile
from collections.abc import Collection, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.guess_accuracy import most_named_things, starter
from benchmarks.guess_accuracy.rounds import SEED, Outcome, found_in, play
from benchmarks.report import Table, at_least, at_most
from benchmarks.starters import starter_tree
from games.data import open_database
from games.guess.core.engine.belief import Belief
from games.guess.core.store.knowledge import recall
from games.guess.core.store.transfer import add_tree
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.strategy import next_turn
from games.guess.playing.engine.turns import Ask, Asked, Guess, Rejected
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store.learning import teach
from games.guess.teaching.store.review import review
from games.shared.database import Database
from games.shared.settings import Settings

LESSONS, SOUGHT, OTHERS, FAMILIES = 300, 100, 200, 3
TEACHERS_SLIPS, SEEKERS_SLIPS, ALSO_YES = 0.05, 0.1, 0.05


class Mind:
    """Someone who thinks of one of Anything's things, and always answers a question alike."""

    is_teacher = False

    def __init__(self, thing: int, slips: float, who: str) -> None:
        self.thing, self.slips, self.who = thing, slips, who
        self.truth = starter("anything").answers(thing)

    def answer(self, belief: Belief, question: int) -> bool | None:
        truth = self.truth.get(question)
        if belief.table_column(question) is None:
            if (taught := self._as_taught(belief, question)) is not None and self.is_teacher:
                return taught
            truth = self._chance(question) < ALSO_YES if taught is None else taught
        return truth if truth is None else truth != (self._chance(self.who, question) < self.slips)

    def _as_taught(self, belief: Belief, question: int) -> bool | None:
        """A lesson's question is Yes for its own thing, and No for the one it was told from."""
        [lesson] = (it for it in belief.lessons if it.question == question)
        for id, answer in (lesson.thing, True), (lesson.rival or 0, False):
            if id == self.thing or belief.things[id].name == _name(self.thing):
                return answer
        return None

    def seeks(self, belief: Belief, thing: int) -> Outcome:
        return play(belief, [thing], lambda question: self.answer(belief, question), most=20)

    def _chance(self, *about: object) -> float:
        return Random(str((self.thing, *about))).random()


class Teacher(Mind):
    is_teacher = True

    def __init__(self, thing: int, family: int) -> None:
        super().__init__(thing, TEACHERS_SLIPS, f"teacher {family}")

    def first_guess(self, belief: Belief) -> tuple[Round, int]:
        round = Round()
        while isinstance(action := next_turn(belief, round).action, Ask):
            round = round.then(action.answered(self.answer(belief, action.question)))
        return round, action.thing if isinstance(action, Guess) else 0

    def teaches(self, db: Database, slug: str) -> int:
        belief = recall(db, slug).belief
        round, guess = self.first_guess(belief)
        round, typed = round.then(Rejected(guess)), Typed(_name(self.thing), is_exact=True)
        while detour := (lesson := review(db, slug, round, typed)).position.place.detour:
            round = lesson.after(self.answer(belief, detour.question))
        question, rival = f"Has it mark {self.thing}?", lesson.position.place.rival
        return teach(
            db, slug, None, round, replace(typed, question=question, answer=True, rival=rival)
        )


class Figures(NamedTuple):
    favourites: tuple[float, float]  # Each pair is before the lessons, and after them.
    others: tuple[float, float]
    sought: tuple[float, float]
    own_first: float
    most_in_a_row: int
    stated: float
    stated_falsely: float


def _name(thing: int) -> str:
    return f"Thing {thing}"


def _family(db: Database, number: int) -> Figures:
    whole, random = starter("anything"), Random(SEED + number)
    parents = {it.kind_of for it in whole.things.values()}
    everyday = [id for id, it in whole.things.items() if not it.kind_of and id not in parents]
    unknown = random.sample([id for id in everyday if whole.things[id].fame < 2], LESSONS)
    others = random.sample(sorted({*everyday} - {*unknown}), OTHERS)
    slug = _anything_without(db, unknown)
    before, teachers = recall(db, slug).belief, [Teacher(id, number) for id in unknown]
    taught = {it.thing: it.teaches(db, slug) for it in teachers[:SOUGHT]}
    early = recall(db, slug).belief
    seekers = [Mind(id, SEEKERS_SLIPS, f"seeker {number}") for id in taught]
    taught |= {it.thing: it.teaches(db, slug) for it in teachers[SOUGHT:]}
    after = recall(db, slug).belief
    favourites = [_favourites(belief) for belief in (before, after)]
    rest = [[Mind(id, 0, "").seeks(belief, id) for id in others] for belief in (before, after)]
    borrowed = [
        (said, truth[question])
        for old, new in taught.items()
        for told in [next(it.answers for it in after.lessons if it.thing == new)]
        for truth in [whole.answers(old)]
        for question, said in after.answers(new).items()
        if question in truth and question not in told
    ]
    return Figures(
        (fmean(it.turns for it in favourites[0]), fmean(it.turns for it in favourites[1])),
        (found_in(20, rest[0]), found_in(20, rest[1])),
        (
            found_in(20, (it.seeks(whole, it.thing) for it in seekers)),
            found_in(20, (it.seeks(early, taught[it.thing]) for it in seekers)),
        ),
        100 * fmean(it.first_guess(after)[1] == taught[it.thing] for it in teachers),
        max(_family_questions_in_a_row(after, it.round) for it in [*favourites[1], *rest[1]]),
        len(borrowed) / LESSONS,
        100 * fmean(said != truth for said, truth in borrowed),
    )


def _anything_without(db: Database, things: Collection[int]) -> str:
    tree = starter_tree("anything")
    kept = {id: it for id, it in tree.things.items() if id not in things}
    with db.write() as session:
        return add_tree(session, replace(tree, things=kept), None)


def _favourites(belief: Belief) -> list[Outcome]:
    return [Mind(id, 0, "").seeks(belief, id) for id, *_ in most_named_things(belief)]


def _family_questions_in_a_row(belief: Belief, round: Round) -> int:
    are_theirs = (
        isinstance(it, Asked) and belief.table_column(it.question) is None for it in round.moves
    )
    return max((len([*run]) for is_theirs, run in groupby(are_theirs) if is_theirs), default=0)


def _mean(pairs: Sequence[tuple[float, float]]) -> tuple[float, float]:
    return fmean(it[0] for it in pairs), fmean(it[1] for it in pairs)


def run() -> list[Table]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(Settings(Path(folder)))) as db,
    ):
        families = [_family(db, number) for number in range(FAMILIES)]
    favourites = _mean([it.favourites for it in families])
    others, sought = _mean([it.others for it in families]), _mean([it.sought for it in families])
    rows = [
        (
            f"After {LESSONS} lessons: turns for the twenty most-named animals",
            f"{favourites[0]:.3g}",
            at_most(favourites[1], favourites[0] + 1.5, ""),
        ),
        (
            f"After {LESSONS} lessons: {OTHERS} other things, found in twenty",
            f"{others[0]:.3g}%",
            at_least(others[1], others[0] - 4, "%"),
        ),
        (
            f"{SOUGHT} things taught once, found in twenty by a second player",
            f"{sought[0]:.3g}%, if the table has them",
            at_least(sought[1], sought[0], "%"),
        ),
        (
            "The teacher's own answers: first guess",
            "",
            at_least(fmean(it.own_first for it in families), 100, "%"),
        ),
        ("The most family questions in a row", "", str(max(it.most_in_a_row for it in families))),
        (
            "Borrowed answers that are stated of a thing; those that are false",
            "",
            f"{fmean(it.stated for it in families):.0f}; "
            f"{fmean(it.stated_falsely for it in families):.2g}%",
        ),
    ]
    method = (
        f"Means of {FAMILIES} seeded families; no answer is a person's. {LESSONS} lesser-known "
        "everyday things are taken out of Anything. One player teaches each at the first wrong "
        f"guess, answering from its old row with {TEACHERS_SLIPS:.0%} slips, and skips the "
        f"questions that follow. Its question is Yes for it, No for the wrong guess, and Yes for "
        f"{ALSO_YES:.0%} of the rest. "
        f"The second player makes {SEEKERS_SLIPS:.0%} slips of their own. Others answer truly."
    )
    return [Table("Guess: many lessons", method, ["Measure", "Without lessons", "With"], rows)]
