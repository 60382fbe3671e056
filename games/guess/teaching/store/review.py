"""A lesson that is not yet saved: its next step, and what would help with that step."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.guess.browsing.engine import suggestions
from games.guess.browsing.engine.suggestions import searchable
from games.guess.browsing.engine.telling import telling_facts
from games.guess.core.engine.layout import Leaf
from games.guess.core.engine.tree import KnownThing
from games.guess.core.engine.wording import has_article, thing_key
from games.guess.core.store.knowledge import Knowledge, recall
from games.guess.ending.store.rounds import Disagreement, disagreements
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.turns import Asked, KeptTrying, Step, Within
from games.guess.playing.store.turns import Said
from games.guess.teaching.engine.fitting_emoji import MOST_OFFERED, fitting_emoji
from games.guess.teaching.engine.likeness import resembled
from games.guess.teaching.engine.questions import Idea, ideas
from games.guess.teaching.engine.saying import ways_to_say
from games.guess.teaching.engine.steps import LessonStep, Situation, Typed, next_step
from games.guess.teaching.store.situation import Position, position_of, situation_at
from games.shared.database import Database

ANSWERS_CHECKED = 20


class Checked(NamedTuple):
    """An answer that the lesson rests on. One slip among them would hide the new thing."""

    text: str
    answer: bool
    was_unsure: bool
    if_changed: Round


@dataclass
class LessonReview:
    position: Position
    typed: Typed
    situation: Situation
    step: LessonStep

    @property
    def offered(self) -> list[KnownThing]:
        """The known things that the typed name could mean."""
        things = dict.fromkeys([*self.situation.namesakes, *self.situation.look_alikes])
        return [thing for thing in things if thing not in self.situation.rejected]

    @property
    def namesakes(self) -> tuple[int, ...]:
        return tuple(thing.id for thing in self.situation.namesakes)

    @property
    def kind_of(self) -> int | None:
        """What the lesson's thing is found as a kind of."""
        (_, belief, round, _), known = self.position, self.step.known
        if known:
            return round.within if round.within in belief.kinds.above(known.id) else None
        if not belief.has_table:
            return round.within if round.within in belief.things else None
        return self.situation.kind_of and self.situation.kind_of.id

    @cached_property
    def like(self) -> dict[int, int]:
        return resembled(self.position.belief, self.position.round)

    @property
    def fitting_emoji(self) -> list[str]:
        """A name says nothing of what a thing is: Biscuit may be a hamster."""
        name, language = self.step.name, self.situation.language.code
        its = [self.position.belief.things[self.kind_of].emoji] if self.kind_of else []
        is_a_name = name[0].isupper() and not has_article(name)
        return [it for it in ([] if is_a_name else fitting_emoji(name, language)) + its if it]

    @property
    def offered_emoji(self) -> list[str]:
        """One that was picked stays on offer when the name is corrected."""
        if self.step.known or self.typed.emoji:
            return []
        others = (self.position.belief.things[it].emoji for it in self.like)
        offered = self.fitting_emoji or [*dict.fromkeys(filter(None, others))]
        return list(dict.fromkeys(filter(None, [*offered[:MOST_OFFERED], self.step.emoji])))

    @property
    def special_name(self) -> str:
        """How it is said if it is one of something: "woofy" is then Woofy."""
        typed = self.typed.was if self.typed.is_exact else self.typed.name
        if not typed or thing_key(typed) != thing_key(self.step.name):
            return self.step.name
        return ways_to_say(searchable(typed), self.situation.language, among_people=True)[0]

    @property
    def wrong_guess(self) -> list[KnownThing]:
        """The first, if it can be given a kind."""
        _, belief, round, _ = self.position
        return [
            it for it in suggestions.known(belief, round.misses[:1]) if belief.kinds.has_room(it.id)
        ]

    def may_be_one_of(self, typed: str) -> list[KnownThing]:
        belief = self.position.belief
        return [it for it in suggestions.things(belief, typed) if belief.kinds.has_room(it.id)]

    @property
    def is_surely_new(self) -> bool:
        """After Yes to a dog, Biscuit is not the biscuit that the tree knows."""
        above, kind_of = self.position.belief.kinds.above, self.situation.kind_of
        return bool(kind_of and not any(kind_of.id in above(it) for it in self.namesakes))

    @property
    def other_ways_to_say(self) -> list[str]:
        was = self.typed.was if self.typed.is_exact else self.typed.name
        if self.step.known or not was or thing_key(was) != thing_key(self.step.name):
            return []
        return [
            way
            for way in ways_to_say(searchable(was), self.situation.language)
            if way != self.step.name
        ]

    def clue(self, thing: KnownThing) -> Said | None:
        """Tell it from others of its name, by the last question on the way or a telling fact."""
        belief, namesakes = self.position.belief, self.situation.namesakes
        if thing not in namesakes or len(namesakes) == 1:
            return None
        for leaf in belief.layout.ids[belief.layout.things == thing.id][:1]:
            [(fork, answer)] = belief.layout.way_to(Leaf(leaf, thing.id), last=1)
            return Said(belief.questions[fork.question].text, answer)
        facts = telling_facts(belief, belief.answers(thing.id), ())
        return next((Said(question.text, answer) for question, answer in facts), None)

    @cached_property
    def answers_to_check(self) -> list[Checked]:
        _, belief, round, place = self.position
        node = place.node
        changes: list[Step | Asked]
        if belief.has_table:
            changes = [
                Asked(q, not said) for q, said in round.answers.items() if q in belief.questions
            ]
        else:
            way = belief.layout.way_to(node, last=ANSWERS_CHECKED) if node else []
            changes = [Step(fork.id, fork.question, not answer) for fork, answer in way]
        return [
            Checked(text, not each.answer, each.question not in round.answers, round.then(each))
            for each in changes[-ANSWERS_CHECKED:]
            for text in [belief.questions[each.question].text]
        ]

    @cached_property
    def partings(self) -> list[Disagreement]:
        """For a known thing: the answers that differ, and each Not sure that led the wrong way."""
        if not self.step.known:
            return []
        round, way = self.position.round, self.position.place.way
        unsure = {step.question: None for step in round.steps if step.answer is None}
        found = disagreements(self.position.belief, self.step.known.id, unsure | round.answers)
        return [d for d in found if d.answer is not None or way.get(d.question) != d.belief]

    @cached_property
    def ideas(self) -> list[Idea]:
        belief, known, rival = self.position.belief, self.step.known, self.situation.rival
        if not rival or self.step.stage != "question":
            return []
        its = (belief.answers(known.id) if known else {}) | self.position.round.answers
        like = {it: share for it, share in self.like.items() if it != rival.id and not known}
        typed = searchable(self.typed.question or "")
        return ideas(belief, typed, rival.id, its, like, self.position.place.way)

    @property
    def round_before(self) -> Round:
        """“Yes, but which?” may lead straight to a lesson, and then Back leads to the guess."""
        round = self.position.round
        return round.back() if round.moves[-1:] == (Within(round.within),) else round

    @property
    def trying_on(self) -> Round:
        return self.position.round.then(KeptTrying())

    def after(self, answer: bool | None) -> Round:
        """Return the round after an answer to the detour's question."""
        detour = self.position.place.detour
        assert detour
        return self.position.round.then(detour.answered(answer))


def review(db: Database, slug: str, round: Round, typed: Typed) -> LessonReview:
    return checked(recall(db, slug), round, typed)


def checked(known: Knowledge, round: Round, typed: Typed) -> LessonReview:
    position = position_of(known, round)
    situation = situation_at(known, position, typed)
    return LessonReview(position, typed, situation, next_step(typed, situation))
