"""Reading all that the rules of a lesson need to know."""

from itertools import islice
from typing import NamedTuple

from games.guess.browsing.engine import suggestions
from games.guess.browsing.engine.suggestions import searchable
from games.guess.core.engine.belief import Belief
from games.guess.core.engine.languages import language_of
from games.guess.core.engine.tree import KnownThing
from games.guess.core.engine.wording import question_key, thing_key
from games.guess.core.engine.words import question_worded, things_called
from games.guess.core.store.knowledge import Knowledge
from games.guess.core.store.trees import TreeLabel
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.walk import with_room_to_go_back
from games.guess.teaching.engine.place import Place, place_of_lesson
from games.guess.teaching.engine.steps import Situation, Typed

_NAMES_SAMPLED = 50


class Position(NamedTuple):
    tree: TreeLabel
    belief: Belief
    round: Round
    place: Place


def position_of(known: Knowledge, round: Round) -> Position:
    belief = known.belief
    place = place_of_lesson(belief, round)
    return Position(known.label, belief, with_room_to_go_back(belief, round), place)


def situation_at(known: Knowledge, position: Position, typed: Typed) -> Situation:
    """What one starter lacks may be known from another, and is then not taught a second time."""
    (tree, belief, round, place), memory = position, known.memory
    meant = None
    if typed.thing and memory.knows(typed.thing):
        meant = KnownThing.of(typed.thing, memory.things[typed.thing])

    name = "" if meant else searchable(typed.name or "")
    namesakes = things_called(belief, name) or _called_elsewhere(known, name) if name else []
    is_choosing = bool(name) and not typed.is_exact and not namesakes
    look_alikes = suggestions.look_alikes(belief, name) if is_choosing else []

    question = _question_worded(known, searchable(typed.question or ""))
    return Situation(
        language_of(tree),
        has_table=belief.has_table,
        kind_of=_kind_of(belief, typed.kind_of or round.within),
        is_about_people=_is_about_people(belief),
        rejected=suggestions.known(belief, round.rejected),
        meant=meant,
        namesakes=[KnownThing.of(id, memory.things[id]) for id in namesakes],
        look_alikes=[thing for thing in look_alikes if thing.id not in round.rejected],
        rival=belief.known(place.rival) if place.rival else None,
        fork_text=belief.questions[place.detour.question].text if place.detour else None,
        fork_leaves=place.beyond,
        question=question,
        known_question=known.memory.questions[question].text if question else None,
        is_asked_on_the_way=question in place.way,
        rivals_answer=belief.answers(place.rival).get(question)
        if question and place.rival
        else None,
    )


def _kind_of(belief: Belief, thing: int) -> KnownThing | None:
    has_room = thing in belief.things and belief.kinds.has_room(thing)
    return belief.known(thing) if belief.has_table and has_room else None


def _called_elsewhere(known: Knowledge, name: str) -> list[int]:
    """Making keys is slow, so only names with the same first letters get that far."""
    key, memory = thing_key(name), known.memory
    return [
        id
        for id, thing in memory.things.items()
        if id not in known.tree.things and memory.knows(id)
        if any(
            key[:2] in it.casefold() and thing_key(it) == key
            for it in (thing.name, *thing.other_names)
        )
    ]


def _question_worded(known: Knowledge, text: str) -> int | None:
    """One that is not in play will do, so that no question is stored twice."""
    memory, key = known.memory, question_key(text)
    others = memory.questions.keys() - known.tree.questions.keys() - memory.merged_questions.keys()
    same = (id for id in sorted(others) if question_key(memory.questions[id].text) == key)
    return question_worded(known.belief, text) or next(same, None) if text else None


def _is_about_people(belief: Belief) -> bool:
    names = [thing.name for thing in islice(belief.things.values(), _NAMES_SAMPLED)]
    return 2 * sum(name[0].isupper() for name in names) > len(names)
