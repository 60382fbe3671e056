"""Bringing a starter up to date, as one change that can be put back."""

from base64 import b64decode, b64encode

from games.guess.engine.starters.catalogue import EDITION
from games.guess.engine.starters.editions import Edition, latest_edition
from games.guess.engine.starters.source import packaged_source
from games.guess.models import GivenEditionRow
from games.guess.store.changes.base import Change, Done
from games.guess.store.changes.editions import change_edition
from games.guess.store.editor import Editor, Stale


class NothingToUpdate(Stale):
    pass


class UpdatedAgain(Stale):
    pass


class UpdateStarter(Change):
    kind = "update starter"

    def apply(self, editor: Editor) -> Done:
        tree = editor.tree
        if tree.edition == EDITION or not editor.session.get(GivenEditionRow, tree.id):
            raise NothingToUpdate
        old = change_edition(editor, latest_edition(tree.starter, packaged_source()))
        undo = RestoreEdition(was=EDITION, packed=b64encode(old.packed()).decode())
        return Done(self.kind, [], undo)


class RestoreEdition(Change):
    """Whatever the family has played with or changed since the update stays."""

    kind = "restore edition"
    was: str
    packed: str

    def apply(self, editor: Editor) -> Done:
        if editor.tree.edition != self.was:
            raise UpdatedAgain
        change_edition(editor, Edition.unpack(b64decode(self.packed)))
        return Done(self.kind, [], UpdateStarter())
