"""Someone who makes every kind of change at random, beside a plain model of what must then hold."""

import random
from dataclasses import dataclass, field

from games.guess.core.engine.memory import label
from games.guess.core.engine.tree import BY_NAME
from games.guess.core.store import history
from games.guess.core.store.knowledge import recall
from games.guess.ending.store import rounds
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.strategy import next_turn
from games.guess.playing.engine.turns import Ask, Guess, KeptTrying, Pause, Rejected, Within
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store import learning
from games.guess.teaching.store.review import review
from games.guess.tidying import store as edits
from games.shared.errors import Refused
from tests.support.erasing import erase


class NothingToPick(Refused):
    pass


@dataclass
class Done:
    """One change, as the model remembers it."""

    kind: str
    thing: int | None = None
    other: int | None = None  # What it was merged into, or the leaf that was cut.
    question: int | None = None
    answers: dict = field(default_factory=dict)  # A lesson's. For a swap, the new one by line.
    is_on: bool = True


def first_guess(belief, thing, answers):
    """Play as someone who thinks of `thing`, knows only `answers`, and is otherwise not sure."""
    round = Round()
    while True:
        match next_turn(belief, round).action:
            case Ask(question) as ask:
                names = belief.questions[question].names
                said = answers.get(question)
                round = round.then(ask.answered(said or thing in names if names else said))
            case Guess(guess) if guess in belief.kinds.above(thing):
                round = round.then(Within(guess))
            case Guess(guess) if guess != thing and is_tried_by_name(belief, round, guess):
                round = round.then(Rejected(guess))
            case Guess(guess):
                return round, guess
            case _:
                return round, None


def is_tried_by_name(belief, round, guess):
    """The family's own kinds come first, and only No to one tells it from the next."""
    return (
        belief.has_table
        and round.within in belief.kinds.above(guess)
        and not any(belief.things[guess].table)
    )


class Meddler:
    def __init__(self, family, slugs, seed):
        """The `slugs` share one memory, and the first shows all of it."""
        self.family, self.db, self.slugs = family, family.db, slugs
        self.random, self.numbers = random.Random(seed), iter(range(10_000))
        self.slug, self.done, self.last_switch = slugs[0], {}, {}
        self.met, self.erased_words = set(), []

    @property
    def belief(self):
        return recall(self.db, self.slug).belief

    def pick(self, choices):
        if not (choices := list(choices)):
            raise NothingToPick
        return self.random.choice(choices)

    def a_thing(self):
        """In a big tree, keep to things that have come up, so that changes meet each other."""
        return self.pick(sorted(self.met & self.belief.things.keys()))

    def a_question(self, thing=None):
        belief = self.belief
        asked = {q for it in self.done.values() if it.kind == "teach" for q in it.answers}
        asked &= belief.answers(thing).keys() if thing else belief.questions.keys()
        return self.pick(sorted(q for q in asked if q < BY_NAME))

    def make(self, done, edit, *values):
        self.done[line := history.make(self.db, self.slug, None, lambda it: edit(it, *values))] = (
            done
        )
        return line

    def a_round(self, *, misses=0):
        """Answer mostly as for a thing that has come up, as far as a guess. Return both."""
        belief, round = self.belief, Round()
        like = self.random.choice(sorted(self.met & belief.things.keys()) or [0])
        truth = belief.likely_answers(like) if like and self.random.random() < 0.8 else {}
        while True:
            match next_turn(belief, round).action:
                case Ask(question) as ask:
                    whim = self.random.choice([True, False, False, None])
                    said = truth.get(question, whim) if self.random.random() < 0.9 else whim
                    said = round.replies.get(question, said)
                    round = round.then(ask.answered(said and not belief.questions[question].names))
                case Guess(guess) if belief.kinds.below(guess) and self.random.random() < 0.3:
                    round = round.then(Within(guess))
                case Guess(guess) if len(round.rejected) < misses:
                    round = round.then(Rejected(guess))
                case Guess(guess):
                    self.met.add(guess)
                    return round, guess
                case Pause.EMPTY:
                    return round, None
                case Pause.STUMPED:
                    raise NothingToPick
                case _:
                    round = round.then(KeptTrying())

    def teach(self, known=None):
        round, guess = self.a_round(misses=self.pick([0, 0, 1]))
        round = round.then(Rejected(guess)) if guess else round
        number = next(self.numbers)
        named = Typed(f"a beast{number}x", True, thing=known)
        while (lesson := review(self.db, self.slug, round, named)).step.stage == "detour":
            asked = lesson.position.place.detour.question
            round = lesson.after(self.pick([True, False]) and asked < BY_NAME)
        text, answer = f"Has it mark{number}x?", self.pick([True, True, False])
        if self.random.random() < 0.2:
            text = self.belief.questions[self.a_question()].text
        rival = lesson.situation.rival
        typed = Typed(
            named.name, True, question=text, answer=answer, rival=rival and rival.id, thing=known
        )
        if review(self.db, self.slug, round, typed).step.stage != "preview":
            raise NothingToPick
        thing = learning.teach(self.db, self.slug, None, round, typed)
        line = history.history(self.db, self.slug).lines[0]
        own = {each.question: answer for each in line.line.mentions if each.question}
        self.done[line.number] = Done("teach", thing, answers=round.answers | own)
        self.met.add(thing)

    def teach_a_known_thing(self):
        self.teach(self.a_thing())

    def teach_a_special_one(self):
        """It has only a name, so its lesson is that the answers bring its everyday thing."""
        round, guess = self.a_round()
        typed = Typed(f"Name{next(self.numbers)}x", True)
        thing = learning.teach(self.db, self.slug, None, round.then(Within(guess)), typed)
        line = history.history(self.db, self.slug).lines[0].number
        self.done[line] = Done("teach", thing, answers=round.answers)
        self.met.add(thing)

    def win(self):
        round, guess = self.a_round()
        rounds.finish(self.db, self.slug, None, round, guess or 0)

    def correct(self):
        thing = self.a_thing()
        question = self.a_question(thing)
        answer = not self.belief.answers(thing)[question]
        done = Done("correct", thing, question=question, answers={question: answer})
        return self.make(done, edits.correct, thing, question, answer)

    def correct_after_a_round(self):
        round, thing = self.a_round(misses=1)
        rounds.finish(self.db, self.slug, None, round, thing or 0)
        question, _, answer, _ = self.pick(
            rounds.ending(self.db, self.slug, round, thing).disagreements
        )
        done = Done("correct a round", thing, question=question, answers=round.answers)
        self.make(done, edits.correct, thing, question, answer, round)

    def rename(self):
        old = self.belief.things[thing := self.a_thing()]
        name = f"a name{next(self.numbers)}x"
        return self.make(Done("rename", thing), edits.rename, thing, label(*old[:2]), name, "🐾")

    def other_names(self):
        old = self.belief.things[thing := self.a_thing()].other_names
        names = [*old[1:], f"an alias{next(self.numbers)}x"]
        return self.make(Done("names", thing), edits.set_other_names, thing, " | ".join(old), names)

    def set_kind(self):
        thing, of = self.a_thing(), self.a_thing()
        return self.make(
            Done("kind", thing), edits.set_kind, thing, self.belief.things[thing].kind_of, of
        )

    def reword(self):
        was = self.belief.questions[question := self.a_question()].text
        text = f"Has it word{next(self.numbers)}x?"
        return self.make(Done("reword", question=question), edits.reword, question, was, text)

    def forget(self):
        return self.make(Done("forget", thing := self.a_thing()), edits.forget, thing)

    def merge_things(self):
        thing, into = self.a_thing(), self.a_thing()
        return self.make(Done("merge", thing, into), edits.merge_things, thing, into)

    def merge_questions(self):
        question, into = self.a_question(), self.a_question()
        return self.make(Done("join", None, into, question), edits.merge_questions, question, into)

    def swap(self):
        _, memory, tree, belief = recall(self.db, self.slug)
        fork = self.pick(node for node in tree.nodes if node.question)
        layout, node = belief.layout, belief.layout.node(fork.id)
        passing = {}
        for line, (thing, answers) in self.lessons().items():
            leaf = memory.entries[line].change.leaf
            for side, answer in (node.yes, True), (node.no, False):
                is_there = (
                    thing in layout.things[node.yes.start : node.no.stop]
                    and answers.get(fork.question) == answer
                )
                if leaf in layout.ids[side] if layout.node(leaf) else is_there:
                    passing[line] = not answer
        on_yes = belief.layout.below(node, True).id
        return self.make(
            Done("swap", question=fork.question, answers=passing), edits.swap, fork.id, on_yes
        )

    def cut(self):
        leaf = self.pick(node for node in recall(self.db, self.slug).tree.nodes if node.thing)
        return self.make(Done("cut", leaf.thing, leaf.id), edits.cut, leaf.id)

    def put_back(self, line=None):
        """Or make it again, if it has been put back."""
        line = line or self.pick([*self.done][-self.pick([2, 10, 200]) :])
        last = self.last_switch.get(line, line)
        self.last_switch[line] = history.put_back(self.db, self.slug, None, last)
        self.done[line].is_on ^= True

    def erase(self):
        thing = self.belief.things[id := self.a_thing()]
        erase(self.family, self.slug, thing=id)
        self.erased_words += [
            it.split()[-1] for it in (thing.name,) if it.endswith("x") and not thing.source
        ]
        left = recall(self.db, self.slugs[0]).memory.entries
        self.done = {line: it for line, it in self.done.items() if line in left}

    def lessons(self):
        """By line: the thing and answers of each lesson that is on, as later changes leave it."""
        known = recall(self.db, self.slugs[0])
        thing, question = known.memory.thing, known.memory.question
        lessons = {}
        for line, it in self.done.items():
            if not it.is_on:
                continue
            for earlier, (its_thing, answers) in lessons.items():
                if it.kind.startswith("correct") and its_thing == thing(it.thing):
                    said = it.answers[it.question]
                elif it.kind == "swap" and earlier in it.answers:
                    said = it.answers[earlier]
                else:
                    continue
                answers.update({q: said for q in answers if q == question(it.question)})
            if it.kind in ("teach", "correct a round"):
                lessons[line] = thing(it.thing), {question(q): a for q, a in it.answers.items()}
        cut = {it.other for it in self.done.values() if it.kind == "cut" and it.is_on}
        leaves = {line: known.memory.entries[line].change.leaf for line in lessons}
        return {
            line: it
            for line, it in lessons.items()
            if it[0] in known.tree.things and leaves[line] not in cut
        }
