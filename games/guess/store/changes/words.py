"""Changes to words and labels. Each names what it `was` made on, and a stale one is refused."""

from sqlalchemy import select

from games.guess.engine.tree import MAX_EMOJI
from games.guess.engine.wording import exact_name, question_key, question_text, thing_key
from games.guess.models import TreeRow
from games.guess.store.changes.base import Change, Done, Duplicate
from games.guess.store.editor import Editor, Stale, thing_called
from games.guess.store.lookup import question_worded
from games.guess.store.trees import tree_name
from games.shared.errors import Refused
from games.shared.text import clean


def _check_change(*, present: str, was: str, wanted: str) -> None:
    if wanted == present:
        raise Refused("That is what it says already.")
    if was != present:
        raise Stale(f"Someone has changed it to “{present}”, so I have left it like that.")


def emoji_text(typed: str) -> str:
    return clean(typed, limit=MAX_EMOJI)


def label(name: str, emoji: str) -> str:
    return f"{emoji} {name}".strip()


class Reword(Change):
    kind = "reword"
    question: int
    was: str
    text: str

    def apply(self, editor: Editor) -> Done:
        question, text = editor.question(self.question), question_text(self.text)
        _check_change(present=question.text, was=self.was, wanted=text)
        other = question_worded(editor.session, editor.tree.id, text)
        if other and other is not question:
            raise Duplicate(f"I already have the question “{other.text}”", other.id)
        question.text, question.key = text, question_key(text)
        undo = Reword(question=question.id, was=text, text=self.was)
        return Done(f"reworded “{self.was}” as “{text}”", undo)


class Rename(Change):
    kind = "rename"
    thing: int
    was: str  # Its `label`.
    name: str
    emoji: str

    def apply(self, editor: Editor) -> Done:
        thing = editor.thing(self.thing)
        name, emoji = exact_name(self.name), emoji_text(self.emoji)
        wanted = label(name, emoji)
        _check_change(present=label(thing.name, thing.emoji), was=self.was, wanted=wanted)
        other = thing_called(editor.session, editor.tree.id, name)
        if other and other is not thing:
            raise Duplicate(f"I already know {other.name}.", other.id)
        undo = Rename(thing=thing.id, was=wanted, name=thing.name, emoji=thing.emoji)
        thing.name, thing.key, thing.emoji = name, thing_key(name), emoji
        return Done(f"renamed “{self.was}” as “{wanted}”", undo, thing.id)


class RenameTree(Change):
    """The slug stays as it is, so that rounds and bookmarks still work."""

    kind = "rename tree"
    was: str
    name: str

    def apply(self, editor: Editor) -> Done:
        tree, name = editor.tree, tree_name(self.name)
        _check_change(present=tree.name, was=self.was, wanted=name)
        others = editor.session.scalars(select(TreeRow.name).where(TreeRow.id != tree.id))
        if name.casefold() in {other.casefold() for other in others}:
            raise Refused(f"Another tree is already called “{name}”.")
        tree.name = name
        undo = RenameTree(was=name, name=self.was)
        return Done(f"renamed the tree “{self.was}” as “{name}”", undo)


class Archive(Change):
    kind = "archive"
    archived: bool

    def apply(self, editor: Editor) -> Done:
        verb = "archived" if self.archived else "restored"
        if editor.tree.archived == self.archived:
            raise Stale(f"This tree has already been {verb}.")
        editor.tree.archived = self.archived
        return Done(f"{verb} this tree", Archive(archived=not self.archived))
