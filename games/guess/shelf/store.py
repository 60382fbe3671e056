"""Starting a tree, and the changes to its name, language and place on the shelf."""

from dataclasses import dataclass

from games.guess.core.engine import changes
from games.guess.core.engine.languages import chosen_language, language_of, tree_language
from games.guess.core.engine.refusals import Stale, check_change
from games.guess.core.engine.tree import Tree
from games.guess.core.store.editor import Editor
from games.guess.core.store.transfer import add_tree
from games.guess.core.store.trees import labels, tree_name
from games.shared.database import Database
from games.shared.errors import Refused
from games.shared.players.models import Player


@dataclass
class TreeNameTaken(Refused):
    name: str


@dataclass
class AlreadyShelved(Stale):
    archived: bool


class FollowsTheReader(Refused):
    """A starter has no language of its own."""


def start_tree(
    db: Database, player: Player | None, typed_name: str, language: str = "en", sentence: str = ""
) -> str:
    """Return its slug."""
    name, (language, sentence) = tree_name(typed_name), chosen_language(language, sentence)
    with db.write(alone=True) as session:
        return add_tree(session, Tree(name, language=language, guess_sentence=sentence), player)


def rename(editor: Editor, was: str, typed: str) -> changes.RenameTree:
    """The slug stays as it is, so that rounds and bookmarks still work."""
    tree, name = editor.label, tree_name(typed)
    check_change(present=tree.name, was=was, wanted=name)
    others = (other.name.casefold() for other in labels(editor.session) if other.id != tree.id)
    if name.casefold() in others:
        raise TreeNameTaken(name)
    return changes.RenameTree(name)


def set_language(editor: Editor, was: str, code: str, sentence: str) -> changes.SetLanguage:
    """It `was` its guess sentence. Names and questions stay as they are."""
    if editor.label.world_id:
        raise FollowsTheReader
    code, sentence = chosen_language(code, sentence)
    wanted = tree_language(code, sentence).guess_sentence
    check_change(present=language_of(editor.label).guess_sentence, was=was, wanted=wanted)
    return changes.SetLanguage(code, sentence)


def archive(editor: Editor, archived: bool) -> changes.Archive:
    if editor.label.archived == archived:
        raise AlreadyShelved(archived)
    return changes.Archive(archived)
