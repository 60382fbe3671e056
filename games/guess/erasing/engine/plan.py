"""What goes, and what is left. The page that asks and the erasure both read this."""

from dataclasses import replace

from games.guess.core.engine import changes
from games.guess.core.engine.changes import Change, Entry
from games.guess.core.engine.languages import ENGLISH
from games.guess.core.engine.memory import Memory
from games.guess.core.engine.tree import Line, Thing
from games.guess.core.engine.wording import thing_key
from games.guess.erasing.engine.targets import Record, Target
from games.guess.erasing.engine.words import ErasedWords

_WITHOUT_ITS_QUESTION = {"teach": "teach first", "teach another way": "teach a way"}


class Plan:
    """`first`, `entries` and `notes` are what is left of the record's, and `memory` follows."""

    def __init__(
        self, record: Record, target: Target, spare_name: str, *, keep_questions: bool = False
    ) -> None:
        """With `keep_questions`, other questions stay even if they hold an erased name."""
        self.record, self.target = record, target
        first, before = record.first, record.memory
        every_change = [change for _, change, _ in before.entries.values()]

        wordings = [(id, it.text) for id, it in first.questions.items() if not it.source]
        wordings += (
            (it.question, it.text) for it in every_change if isinstance(it, changes.Reword)
        )
        texts = [*target.texts, *(text for id, text in wordings if id in target.questions)]
        self.texts = list(dict.fromkeys(filter(None, texts)))
        self.names_kept = self._names_kept()
        kept = [it.text for it in first.questions.values() if it.source]
        kept += (text for _, text in wordings if keep_questions and text not in texts)
        self.words = ErasedWords(target.names, self.texts, self.names_kept, kept)
        self._keys = set(map(thing_key, target.names))

        self.entries = [
            Entry(line, left, is_on)
            for line, change, is_on in before.entries.values()
            if line not in target.lines and (left := self._without_words(change))
        ]
        name, loses_sentence = first.name, first.guess_sentence in self.texts
        if name in self.texts:
            name = self._promoted(changes.RenameTree("")) or target.earlier.get(name) or spare_name
        self.first = replace(
            first,
            name=name,
            language=ENGLISH.code if loses_sentence else first.language,
            guess_sentence="" if loses_sentence else first.guess_sentence,
            things={
                id: self._thing(id, it)
                for id, it in first.things.items()
                if id not in target.things
            },
            questions={
                id: it._replace(text=text, emoji="" if self.words.are_in(it.emoji) else it.emoji)
                for id, it in first.questions.items()
                if id not in target.questions and (text := self._first_text(id)) is not None
            },
        )
        self.memory = Memory(self.first, self.entries, before.taught, before.taught_questions)
        self.entries = [entry for entry in self.entries if self.memory.has_heard_of(entry.change)]
        self.notes = {
            number: left_of_note
            for number, note in record.notes.items()
            if number not in target.lines and (left_of_note := self._note_without_words(note))
        }

    @property
    def naming_questions(self) -> list[int]:
        """Those that were not picked, but lose their present words since they hold a name."""
        return [
            id
            for id, it in self.record.memory.questions.items()
            if it.text not in self.texts and not it.source and self.words.are_in(it.text)
        ]

    @property
    def photos_in_place(self) -> list[str]:
        """The keys of those that come back, in place of one that goes."""
        before, after = self.record.memory.things, self.memory.things
        return [it.photo for id, it in after.items() if it.photo not in ("", before[id].photo)]

    def _names_kept(self) -> list[str]:
        """Return the names that hold an erased one, but stay: a sea lion, or another Rex."""
        words, keys = ErasedWords(self.target.names), set(map(thing_key, self.target.names))
        things = self.record.memory.things if keys else {}
        return sorted(
            {
                name
                for id, it in things.items()
                if id not in self.target.owners
                for name in (it.name, *it.other_names)
                if words.are_in(name) and (name == it.name or thing_key(name) not in keys)
            }
        )

    def _is_erased_name(self, thing: int, name: str) -> bool:
        if thing in self.target.owners:
            return thing_key(name) in self._keys or self.words.are_in(name)
        return thing_key(name) in self._keys and name != self.record.memory.things[thing].name

    def _thing(self, id: int, thing: Thing) -> Thing:
        if thing.source and id not in self.target.owners:  # Its words came with Parlour.
            return thing
        earlier = self.target.earlier
        return thing._replace(
            name=earlier.get(thing.name, thing.name) if id in self.target.owners else thing.name,
            emoji=earlier.get(thing.emoji, "") if self.words.are_in(thing.emoji) else thing.emoji,
            other_names=tuple(it for it in thing.other_names if not self._is_erased_name(id, it)),
            photo="" if thing.photo in self.target.photos else thing.photo,
        )

    def _first_text(self, question: int) -> str | None:
        it = self.record.first.questions[question]
        if it.source or not self.words.are_in(it.text):
            return it.text
        return self._promoted(changes.Reword(question, "")) or self.target.earlier.get(it.text)

    def _promoted(self, like: changes.Reword | changes.RenameTree) -> str | None:
        """When first words go, the oldest change of them that is on becomes the first words."""
        for entry in self.entries:
            if entry.is_on and changes.place_of(entry.change) == changes.place_of(like):
                match entry.change:
                    case changes.Reword(_, words) | changes.RenameTree(words):
                        self.entries.remove(entry)
                        return words
        return None

    def _without_words(self, change: Change) -> Change | None:
        match change:
            case changes.Rename(thing, name, emoji):
                name = None if name and self._is_erased_name(thing, name) else name
                emoji = None if emoji and self.words.are_in(emoji) else emoji
                return None if name is emoji is None else changes.Rename(thing, name, emoji)
            case changes.SetOtherNames(thing, added, removed):
                left = [
                    [n for n in it if not self._is_erased_name(thing, n)] for it in (added, removed)
                ]
                return changes.SetOtherNames(thing, *left) if any(left) else None
            case changes.SetPhoto(_, key) if key in self.target.photos:
                return None
            case changes.Reword(_, text) if self.words.are_in(text):
                return None
            case changes.RenameTree(text) | changes.SetLanguage(_, text) if text in self.texts:
                return None
        return change

    def _note_without_words(self, note: Line) -> Line | None:
        """Someone else's lesson is still noted, without the question that has gone."""
        gone = self.record.first.questions.keys() - self.first.questions.keys()
        held = [
            each
            for each in note.mentions
            if each.thing in self.target.things
            or each.question in gone
            or self.words.are_in(each.words)
        ]
        quotes = any(text in note.summary for text in self.texts)
        if note.thing in self.target.things or quotes or self.words.are_in(note.summary):
            return None
        if {each.role for each in held} == {"question"} and note.kind in _WITHOUT_ITS_QUESTION:
            mentions = tuple(each for each in note.mentions if each not in held)
            return note._replace(kind=_WITHOUT_ITS_QUESTION[note.kind], mentions=mentions)
        return None if held else note
