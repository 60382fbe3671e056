"""The rules of a lesson: what must still be asked before it is whole."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from games.guess.core.engine.languages import GAP, TreeLanguage
from games.guess.core.engine.tree import KnownThing
from games.guess.core.engine.wording import (
    emoji_text,
    exact_name,
    question_key,
    question_text,
    thing_key,
)
from games.guess.teaching.engine.saying import is_plain_to_say, ways_to_say
from games.shared.errors import Refused


@dataclass(frozen=True)
class Typed:
    """What the player has typed and picked so far. None is a field that they have not come to."""

    name: str | None = None
    is_exact: bool = False  # They have picked how the name is said.
    may_assume: bool = False  # The preview can correct how it is said, so a likely way will do.
    was: str | None = None  # The name as it was typed, before a way to say it was assumed.
    emoji: str = ""
    picked_emoji: str | None = None  # One of those offered, or "" for none. A typed one wins.
    question: str | None = None
    answer: bool | None = None
    rival: int | None = None  # The thing that their question was meant to tell it from.
    thing: int | None = None  # The known thing that they mean.
    besides: tuple[int, ...] = ()  # The things of this name that they have said it is not.
    kind_of: int | None = None  # What they say, after a No, that it is a special one of.
    has_photo: bool = False  # A child has left one, so it can be asked for with no question.


@dataclass(frozen=True)
class Situation:
    """What the tree says about the typed words, and about the place that the round has come to."""

    language: TreeLanguage
    has_table: bool = False
    is_about_people: bool = False
    rejected: Sequence[KnownThing] = ()
    kind_of: KnownThing | None = None  # In a tree with a table: what a new thing will be a kind of.
    meant: KnownThing | None = None
    namesakes: Sequence[KnownThing] = ()
    look_alikes: Sequence[KnownThing] = ()
    rival: KnownThing | None = None  # At a leaf.
    fork_text: str | None = None  # At a fork, with the thing on each side that is a leaf.
    fork_leaves: Mapping[bool | None, int | None] = field(default_factory=dict)
    question: int | None = None  # The tree's own that was typed, and its wording there.
    known_question: str | None = None
    is_asked_on_the_way: bool = False
    rivals_answer: bool | None = None


@dataclass
class LessonStep:
    """
    name      What was it?
    say       Is it a known thing, or else how is its name said?
    detour    A question on the way has no answer yet: it is new, or an answer was changed.
    found     The round now leads to this very thing, so there is nothing left to teach.
    question  What tells it from the rival?
    preview   The lesson is whole.
    """

    stage: Literal["name", "say", "detour", "found", "question", "preview"] = "name"
    problem: Refused | None = None
    name: str = ""
    emoji: str = ""
    question: str = ""
    known: KnownThing | None = None
    fits_both: bool = False  # The game believes that the rival has the same answer.
    ways_to_say: Sequence[str] = ()
    needs_no_question: bool = False


@dataclass
class WasRejected(Refused):
    name: str


@dataclass
class NewRival(Refused):
    name: str


@dataclass
class AlreadyAsked(Refused):
    text: str


@dataclass
class AsksForRejected(Refused):
    name: str


@dataclass
class NoAnswer(Refused):
    name: str


def next_step(typed: Typed, situation: Situation) -> LessonStep:
    step = LessonStep()
    try:
        if situation.meant or typed.name is not None:
            _check_name(step, typed, situation)
        # Until it names its rival, a question is only a draft to show for editing.
        if situation.rival and step.stage == "question" and typed.rival is not None:
            _check_question(step, typed, situation, situation.rival)
    except Refused as refusal:
        step.problem = refusal
    return step


def _check_name(step: LessonStep, typed: Typed, situation: Situation) -> None:
    step.name = situation.meant.name if situation.meant else exact_name(typed.name or "")
    step.emoji = emoji_text(typed.emoji) or emoji_text(typed.picked_emoji or "")
    known = step.known = situation.meant or _just_taught(step.name, typed, situation)
    if known in situation.rejected:
        raise WasRejected(step.name)
    step.needs_no_question = not known and bool(situation.kind_of or typed.has_photo)
    if not known and _needs_a_choice(step, typed, situation):
        step.stage = "say"
    elif known and _leads_to(known, typed, situation):
        step.stage = "found"
    elif step.needs_no_question and not (typed.question or "").strip():
        # With no table, its leaf still needs a place.
        step.stage = "preview" if situation.has_table or situation.fork_text is None else "detour"
    elif situation.fork_text is not None:
        step.stage = "detour"
    else:
        step.stage = "question" if situation.rival else "preview"


def _needs_a_choice(step: LessonStep, typed: Typed, situation: Situation) -> bool:
    if typed.is_exact:
        step.ways_to_say = [step.name]
        return any(thing.id not in typed.besides for thing in situation.namesakes)
    is_special = situation.kind_of is not None  # "woofy" is a name, and "labradoodle" is not.
    step.ways_to_say = ways_to_say(
        step.name, situation.language, among_people=situation.is_about_people or is_special
    )
    if is_special and step.ways_to_say[:1] != [step.name]:
        return True
    if situation.namesakes or situation.look_alikes:
        return True
    is_plain = is_special or is_plain_to_say(step.name, situation.language)
    if typed.may_assume and step.ways_to_say and is_plain:
        step.name = step.ways_to_say[0]
        return False
    return step.ways_to_say != [step.name]


def _just_taught(name: str, typed: Typed, situation: Situation) -> KnownThing | None:
    """Find this very lesson, as after the browser's Back or the same one on another phone."""
    for thing in situation.namesakes if typed.is_exact else ():
        is_new = thing.id not in typed.besides and thing not in situation.rejected
        if is_new and thing.name == name and _leads_to(thing, typed, situation):
            return thing
    return None


def _leads_to(thing: KnownThing, typed: Typed, situation: Situation) -> bool:
    if situation.fork_text is None:
        return thing == situation.rival
    is_their_question = question_key(situation.fork_text) == question_key(typed.question or "")
    return is_their_question and situation.fork_leaves.get(typed.answer) == thing.id


def _check_question(
    step: LessonStep, typed: Typed, situation: Situation, rival: KnownThing
) -> None:
    if typed.question is None:
        return
    if typed.rival != rival.id:
        raise NewRival(rival.name)
    text = situation.known_question or question_text(typed.question, situation.language.code)
    if situation.is_asked_on_the_way:
        raise AlreadyAsked(text)
    for thing in situation.rejected if situation.known_question is None else ():
        if _name_asked_for(text, situation.language) == thing_key(thing.name):
            raise AsksForRejected(thing.name)
    if typed.answer is None:
        raise NoAnswer(step.name)
    step.stage, step.question = "preview", text
    step.fits_both = situation.rivals_answer == typed.answer


def _name_asked_for(question: str, language: TreeLanguage) -> str:
    opening = question_key(language.guess_sentence.partition(GAP)[0])
    return thing_key(question_key(question).removeprefix(f"{opening} "))
