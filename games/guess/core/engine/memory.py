"""What a tree started with, plus the changes that are on. Nothing else knows what a change does."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from games.guess.core.engine import changes
from games.guess.core.engine.changes import Change, Entry
from games.guess.core.engine.languages import language_of
from games.guess.core.engine.tree import BLANK, MAX_OTHER_NAMES, Lesson, Thing, Tree, with_cells
from games.guess.core.engine.wording import thing_key


class Memory:
    """It holds every thing and question that there has been. `subjects.py` picks those in play.

    >>> pets = Tree("Pets", {1: Thing("a cat"), 2: Thing("a moggy")})
    >>> memory = Memory(pets, [Entry(1, changes.MergeThings(thing=2, into=1))])
    >>> memory.knows(2), memory.thing(2), memory.things[1].other_names
    (False, 1, ('a moggy',))
    """

    def __init__(
        self,
        start: Tree,
        entries: Sequence[Entry] = (),
        taught: Collection[int] = (),
        taught_questions: Collection[int] = (),
    ) -> None:
        """What in `start` was taught, and not given, is in play only while a lesson needs it."""
        self.start = replace(start, things={}, questions={})
        self.entries = {entry.line: entry for entry in entries}
        self.taught, self.taught_questions = taught, taught_questions
        self.settings = Tree(
            start.name, language=start.language, guess_sentence=start.guess_sentence
        )
        self.archived = False
        self.things, self.questions = dict(start.things), dict(start.questions)
        self.lessons, self.corrections = list(start.lessons), dict(start.corrections)
        self.swapped: dict[tuple[int, int], bool] = {}  # By (leaf, question).
        # By line: what it found, so that the history can say what was replaced.
        self.words_before: dict[int, str] = {}
        self.things_before: dict[int, Thing] = {}
        self.merged_things: dict[int, int] = {}
        self.merged_questions: dict[int, int] = {}

        on = [entry.change for entry in entries if entry.is_on]
        self.cut = {each.leaf for each in on if isinstance(each, changes.Cut)}
        self.forgotten = {each.thing for each in on if isinstance(each, changes.Forget)}
        self.untaught = set(taught) - {each.thing for each in on if isinstance(each, changes.Teach)}
        heard_of = [entry for entry in entries if self.has_heard_of(entry.change)]
        for line, change, is_on in heard_of:
            self._note_what_is_replaced(line, change)
            if is_on:
                self._change_things(change)
        # Every merge is known by now, so that what was said of either half holds for the whole.
        for _, change, is_on in heard_of:
            if is_on:
                self._change_answers(change)

    def thing(self, id: int) -> int:
        """Return the thing that it has been merged into, or else itself."""
        while id in self.merged_things:
            id = self.merged_things[id]
        return id

    def question(self, id: int) -> int:
        while id in self.merged_questions:
            id = self.merged_questions[id]
        return id

    def knows(self, thing: int) -> bool:
        is_away = thing in self.forgotten or thing in self.untaught or thing in self.merged_things
        return thing in self.things and not is_away

    def has_heard_of(self, change: Change) -> bool:
        """It has not if what the change is about has been erased. A lesson needs only its thing."""
        questions = [] if isinstance(change, changes.Teach) else changes.questions_in(change)
        return all(thing in self.things for thing in changes.things_in(change)) and all(
            question in self.questions for question in questions
        )

    def keep_only_photos(self, keys: Collection[str]) -> None:
        """A thing's oldest photos are not kept, so putting back newer ones cannot show them."""
        for id in [id for id, it in self.things.items() if it.photo and it.photo not in keys]:
            self.things[id] = self.things[id]._replace(photo="")

    def _note_what_is_replaced(self, line: int, change: Change) -> None:
        match change:
            case changes.Rename(thing) | changes.SetPhoto(thing):
                self.things_before[line] = self.things[thing]
            case changes.Reword(question):
                self.words_before[line] = self.questions[question].text
            case changes.RenameTree():
                self.words_before[line] = self.settings.name
            case changes.SetLanguage():
                self.words_before[line] = language_of(self.settings).guess_sentence

    def _change_things(self, change: Change) -> None:
        match change:
            case changes.Teach(id, subject=subject) if subject:
                self._admit(self.thing(id), [subject])
            case changes.MergeThings(id, into):
                self._merge_things(id, self.thing(into))
            case changes.MergeQuestions(id, into):
                self._merge_questions(id, self.question(into))
            case changes.SetKind(id, of):
                self.things[id] = self.things[id]._replace(kind_of=of and self.thing(of))
                self._admit(id, self.things[of].subjects if of else ())
            case _:
                self._set_words(change)

    def _change_answers(self, change: Change) -> None:
        match change:
            case changes.Teach(thing, answers, question, rival, as_a_kind, leaf, assumed):
                lesson = Lesson(thing, dict(answers), question, rival, as_a_kind, leaf)
                self.lessons.append(lesson._replace(assumed=dict(assumed), like=dict(change.like)))
            case changes.Correct():
                self._correct(change)
            case changes.Swap():
                self._swap(change)
            case changes.SetKind(thing, of):
                for at, lesson in enumerate(self.lessons):
                    if self.thing(lesson.thing) == thing:
                        self.lessons[at] = lesson._replace(as_a_kind=bool(of))

    def _set_words(self, change: Change) -> None:
        match change:
            case changes.Rename(id, name, emoji):
                if name is not None:
                    self._rename(id, name)
                if emoji is not None:
                    self.things[id] = self.things[id]._replace(emoji=emoji)
            case changes.SetOtherNames(id, added, removed):
                kept = [name for name in self.things[id].other_names if name not in removed]
                self._call(id, self.things[id].name, [*kept, *added])
            case changes.SetPhoto(id, key):
                self.things[id] = self.things[id]._replace(photo=key)
            case changes.Reword(id, text):  # It may now ask something else, so it is not ours.
                self.questions[id] = self.questions[id]._replace(text=text, source="", names=())
            case changes.RenameTree(name):
                self.settings = replace(self.settings, name=name)
            case changes.SetLanguage(code, sentence):
                self.settings = replace(self.settings, language=code, guess_sentence=sentence)
            case changes.Archive(archived):
                self.archived = archived

    def _correct(self, it: changes.Correct) -> None:
        """Its own lessons now give the new answer. Its rival's answer stays as it was."""
        self._overrule(it.thing, it.question, it.answer)
        for at, lesson in enumerate(self.lessons):
            if self.thing(lesson.thing) == self.thing(it.thing):
                self.lessons[at] = changed = self._answering(lesson, it.question, it.answer)
                own = lesson.question
                if own and changed.answers.get(own) != lesson.answers.get(own):
                    self.lessons[at] = changed._replace(question=None)
        if it.answers:
            answers = dict(it.answers)
            self.lessons.append(Lesson(it.thing, answers, as_a_kind=it.as_a_kind, leaf=it.leaf))

    def _swap(self, it: changes.Swap) -> None:
        leaves = dict(it.leaves)
        self.swapped |= {(leaf, it.question): answer for leaf, answer in it.leaves}
        for thing, answer in it.things:
            self._overrule(thing, it.question, answer)
        for at, lesson in enumerate(self.lessons):
            if lesson.leaf in leaves:
                self.lessons[at] = self._answering(lesson, it.question, leaves[lesson.leaf])

    def _overrule(self, thing: int, question: int, answer: bool) -> None:
        self.corrections.pop((thing, question), None)  # The newest is last, and wins in a merge.
        self.corrections[thing, question] = answer

    def _answering(self, lesson: Lesson, question: int, answer: bool) -> Lesson:
        answers, assumed = (
            {q: answer if self.question(q) == self.question(question) else a for q, a in it.items()}
            for it in (lesson.answers, lesson.assumed)
        )
        return lesson._replace(answers=answers, assumed=assumed)

    def _merge_things(self, id: int, into: int) -> None:
        """The lost name becomes one of the other's, and its table and photo fill any blanks."""
        if id == into or id in self.merged_things or not self.untaught.isdisjoint([id, into]):
            return
        lost, kept = self.things[id], self.things[into]
        cells = {at: cell for at, cell in enumerate(lost.table) if cell and not kept.cell(at)}
        self.things[into] = kept._replace(
            plays=kept.plays + lost.plays,
            table=with_cells(kept.table, cells),
            photo=kept.photo or lost.photo,
            kind_of=lost.kind_of if self._is_kind_of(into, id) else kept.kind_of,
        )
        self._call(into, kept.name, [*kept.other_names, lost.name, *lost.other_names])
        self._admit(into, lost.subjects)
        for kind in [kind for kind, each in self.things.items() if each.kind_of == id]:
            self.things[kind] = self.things[kind]._replace(kind_of=into)
        self.merged_things[id] = into

    def _is_kind_of(self, id: int, other: int) -> bool:
        seen = set()
        while id in self.things and id not in seen:
            seen.add(id)
            id = self.things[id].kind_of or 0
        return other in seen

    def _merge_questions(self, id: int, into: int) -> None:
        """The lost question's column of the table fills any blanks in the other's."""
        if id == into or id in self.merged_questions:
            return
        lost, kept = self.questions[id], self.questions[into]
        column = lost.column if kept.column is None else kept.column
        subjects = tuple(dict.fromkeys(kept.subjects + lost.subjects))
        self.questions[into] = kept._replace(column=column, subjects=subjects)
        for thing, each in self.things.items() if column not in (None, lost.column) else ():
            if each.cell(column) == BLANK != (cell := each.cell(lost.column)):
                table = with_cells(each.table, {column or 0: cell})
                self.things[thing] = each._replace(table=table)
        self.merged_questions[id] = into

    def _admit(self, id: int, subjects: Sequence[str]) -> None:
        thing = self.things[id]
        self.things[id] = thing._replace(subjects=(*dict.fromkeys([*thing.subjects, *subjects]),))

    def _rename(self, id: int, name: str) -> None:
        """Choosing one of its other names makes the two change places."""
        old = self.things[id]
        others = (old.name if thing_key(it) == thing_key(name) else it for it in old.other_names)
        self._call(id, name, list(others))

    def _call(self, id: int, name: str, others: Sequence[str]) -> None:
        by_key = {thing_key(name): name}
        for other in others:
            by_key.setdefault(thing_key(other), other)
        other_names = tuple(by_key.values())[1 : MAX_OTHER_NAMES + 1]
        self.things[id] = self.things[id]._replace(name=name, other_names=other_names)


def label(name: str, emoji: str) -> str:
    return f"{emoji} {name}".strip()
