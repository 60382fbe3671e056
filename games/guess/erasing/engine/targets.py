"""What a grown-up points at, as the things, words and photos that it stands for."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.guess.core.engine import changes
from games.guess.core.engine.memory import Memory
from games.guess.core.engine.tree import Line, Tree
from games.guess.core.engine.wording import thing_key
from games.shared.errors import NotFound, Refused

OF_A_THING = ("teach", "teach first", "forget")
OF_A_WAY = ("teach another way", "teach a way")
OF_WORDS = ("start", "rename", "other names", "reword", "photo", "rename tree", "language")


class NothingToErase(NotFound):
    pass


@dataclass
class NeverHeardOf(NotFound):
    name: str


@dataclass
class SeveralCalled(Refused):
    names: list[str]


class Record(NamedTuple):
    """All that a memory says or has said."""

    first: Tree  # Each thing and question as it came, with the nodes that it has now.
    memory: Memory
    notes: Mapping[int, Line]  # By line.

    def names_of(self, thing: int) -> list[str]:
        """Return every name that it has had, with its present one first."""
        first = self.first.things[thing]
        names = [self.memory.things[thing].name, first.name, *first.other_names]
        for _, change, _ in self.memory.entries.values():
            match change:
                case changes.Rename(id, str(name)) if id == thing:
                    names.append(name)
                case changes.SetOtherNames(id, added) if id == thing:
                    names += added
        for note in (each for each in self.notes.values() if each.thing == thing):
            names += (name for id, name in _names_in(note) if id == thing)
        return list(dict.fromkeys(names))


@dataclass
class Target:
    things: set[int] = field(default_factory=set)  # These go whole, and so do these questions.
    questions: set[int] = field(default_factory=set)
    lines: set[int] = field(default_factory=set)
    owners: set[int] = field(default_factory=set)  # The things that lose these names.
    names: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)  # Any other words.
    photos: set[str] = field(default_factory=set)
    # A loaded file has only its last words. Its notes say what those replaced.
    earlier: dict[str, str] = field(default_factory=dict)


def target_called(record: Record, typed: str, in_play: Collection[int]) -> Target:
    """Prefer the name that a thing has, then one that it had, and then one only a note mentions."""
    key, memory = thing_key(typed), record.memory
    found = [id for id, it in memory.things.items() if thing_key(it.name) == key]
    found = found or [id for id in memory.things if key in map(thing_key, record.names_of(id))]
    found = [id for id in found if memory.things[id].name == typed.strip()] or found
    known = [id for id in found if id in in_play] or list(filter(memory.knows, found))
    if len(known) > 1:
        raise SeveralCalled([memory.things[id].name for id in known])
    if found:
        return target_of_thing(record, (known or found)[0])
    for note in record.notes.values():
        if names := [name for _, name in _names_in(note) if thing_key(name) == key]:
            return _with_questions_of_notes(record, Target(names=names))
        if re.search(rf"\b{re.escape(key)}\b", note.summary.casefold()):
            return Target(names=[typed.strip()])
    raise NeverHeardOf(typed)


def target_of_thing(record: Record, thing: int) -> Target:
    """It stands for itself, what was merged into it, and any namesake that has gone."""
    memory = record.memory
    if thing not in memory.things:
        raise NothingToErase
    keys = set(map(thing_key, record.names_of(thing)))
    gone = (*memory.forgotten, *memory.untaught)
    same = {thing} | {
        id for id in gone if id in memory.things and thing_key(memory.things[id].name) in keys
    }
    things = [thing, *same, *(id for id in memory.merged_things if _ends_up_in(memory, id, same))]

    target = Target(set(things), owners=set(things))
    target.names = [*{name: None for id in things for name in record.names_of(id)}]
    lessons = [it for _, it, _ in memory.entries.values() if isinstance(it, changes.Teach)]
    ours = [lesson for lesson in lessons if lesson.thing in target.things]
    target.questions = {it.question for it in ours if it.question and it.asks_anew}
    noted = {note.thing for note in record.notes.values() if note.kind in OF_A_THING}
    if not any(lesson.is_new for lesson in ours) and noted.isdisjoint(things):
        target.questions |= _asked_just_for(record, target.things) - {it.question for it in lessons}
    return _with_questions_of_notes(record, target)


def target_of_line(record: Record, number: int) -> Target:
    if note := record.notes.get(number):
        return _target_of_note(record, number, note)
    match (entry := record.memory.entries.get(number)) and entry.change:
        case changes.Teach(thing, is_new=True) | changes.Forget(thing):
            return target_of_thing(record, thing)
        case changes.Teach(question=question, asks_anew=is_new):
            return Target(lines={number}, questions={question} if question and is_new else set())
        case changes.Rename(thing, name, emoji):
            names, texts = [name] if name else [], [emoji] if emoji else []
            return Target(lines={number}, owners={thing}, names=names, texts=texts)
        case changes.SetOtherNames(thing, added) if added:
            return Target(owners={thing}, names=list(added))
        case changes.Reword(_, text) | changes.RenameTree(text) | changes.SetLanguage(_, text):
            return Target(lines={number}, texts=[text] if text else [])
        case changes.SetPhoto(_, key) if key:
            return Target(photos={key})
    raise NothingToErase


def _target_of_note(record: Record, number: int, note: Line) -> Target:
    first, target = record.first, Target(lines={number})
    said = {role: words for role, words, *_ in note.mentions}
    thing = first.things.get(note.thing or 0)
    if note.kind in OF_A_THING:
        if note.thing and thing:
            return target_of_thing(record, note.thing)
        target.names = [name for _, name in _names_in(note)]
        return _with_questions_of_notes(record, target)
    if note.kind in OF_A_WAY:
        target.questions, target.texts = _first_asked_in(record, {number})
    elif note.kind == "start":
        target.texts = [first.name, first.guess_sentence]
    elif note.kind == "photo":
        target.photos = {thing.photo} - {""} if thing else set()
    elif note.kind == "other names":
        target.names, target.owners = (
            [it for _, it in _names_in(note, ["names"])],
            {note.thing or 0},
        )
    elif note.kind == "rename":
        old, new = (
            _split(said.get(role, ""), thing.name if thing else "") for role in ("old", "new")
        )
        target.earlier = {it: was for was, it in zip(old, new, strict=True) if it not in ("", was)}
        target.texts = [it for it in new[:1] if it in target.earlier]
        target.names, target.owners = (
            [it for it in new[1:] if it in target.earlier],
            {note.thing or 0},
        )
    elif note.kind in OF_WORDS:
        target.texts = [new_words := said.get("new", "")]
        target.earlier = {new_words: said.get("old", "")}
    else:
        raise NothingToErase
    return target


def _split(label: str, name: str = "") -> tuple[str, str]:
    """A rename mentions a picture and a name together.

    >>> _split("🐕 Fido"), _split("big bad Rex", "Rex"), _split("a cat")
    (('🐕', 'Fido'), ('big bad', 'Rex'), ('', 'a cat'))
    """
    name = name if name and label.endswith(name) else re.sub(r"^\W+ ", "", label)
    return label.removesuffix(name).strip(), name


def _names_in(
    note: Line, roles: Collection[str] = ("name", "names", "old", "new")
) -> Iterator[tuple[int | None, str]]:
    if note.kind not in ("reword", "rename tree", "language"):
        for role, words, thing, _ in note.mentions:
            if role in roles:
                yield thing, _split(words)[1] if note.kind == "rename" else words


def _with_questions_of_notes(record: Record, target: Target) -> Target:
    """Add the questions that a loaded history says were first taught with these names.

    It has no id for a thing that was forgotten, so that is followed through its renames.
    """
    renames = [it for it in record.notes.values() if it.kind == "rename" and not it.thing]
    for note in (*renames, *reversed(renames)):
        if not set(target.names).isdisjoint(names := [name for _, name in _names_in(note)]):
            target.names = [*dict.fromkeys(target.names + names)]
    keys = set(map(thing_key, target.names))
    theirs = {
        number
        for number, note in record.notes.items()
        if note.kind.startswith("teach")
        for thing, name in _names_in(note)
        if thing in target.things or (thing is None and thing_key(name) in keys)
    }
    questions, texts = _first_asked_in(record, theirs)
    target.questions |= questions
    target.texts += texts
    return target


def _first_asked_in(record: Record, lines: Collection[int]) -> tuple[set[int], list[str]]:
    """Return the ids and the words of the questions that these notes are the first to mention."""
    seen, questions, texts = set[object](), set(), []
    for number, note in record.notes.items():
        for _, words, _, id in (each for each in note.mentions if each.role == "question"):
            question = record.first.questions.get(id or 0)
            is_given = question and (question.source or question.column is not None)
            if number in lines and (id or words) not in seen and not is_given:
                questions |= {id} if id and question else set()
                texts.append(words)
            seen.add(id or words)
    return questions, texts


def _asked_just_for(record: Record, things: Collection[int]) -> set[int]:
    """A file with no history does not say which questions came with a thing."""
    nodes = record.first.nodes
    above = {node.parent for node in nodes if node.thing in things}
    asked = {node.question for node in nodes if node.id in above}
    asked -= {node.question for node in nodes if node.id not in above}
    return {id for id in asked if id and id in record.first.questions}


def _ends_up_in(memory: Memory, thing: int, others: Collection[int]) -> bool:
    while thing in memory.merged_things:
        if (thing := memory.merged_things[thing]) in others:
            return True
    return False
