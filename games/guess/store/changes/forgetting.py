"""Forgetting a thing, or one of several ways to it."""

from dataclasses import dataclass

from pydantic import Field

from games.guess.engine.pruning import PrunedLeaf
from games.guess.models import NodeRow
from games.guess.store.changes.base import Change, Done, named
from games.guess.store.changes.leaves import LostQuestions, prune, regraft
from games.guess.store.changes.name_questions import Unnamed, follow_forget, questions_naming
from games.guess.store.changes.removed import RemovedThing
from games.guess.store.editor import Editor, Stale


class LeafGone(Stale):
    pass


@dataclass
class OnlyWay(Stale):
    name: str


class Forget(Change):
    kind = "forget"
    thing: int

    def apply(self, editor: Editor) -> Done:
        thing = editor.thing(self.thing)
        naming = questions_naming(editor, thing)
        pruned, lost = prune(editor, thing.id)
        removed = RemovedThing.take(editor, thing)
        lost.dropped |= editor.drop_unused([votes.question for votes in removed.votes])
        unnamed = follow_forget(editor, thing.name, naming)
        undo = Remember(removed=removed, pruned=pruned, lost=lost, unnamed=unnamed)
        return Done("forget", [named(thing)], undo, thing.id)


class Remember(Change):
    kind = "remember"
    removed: RemovedThing
    pruned: list[PrunedLeaf]
    lost: LostQuestions = Field(default_factory=LostQuestions)
    unnamed: Unnamed = Field(default_factory=Unnamed)

    def apply(self, editor: Editor) -> Done:
        thing = self.removed.restore(editor)
        self.unnamed.restore(editor, thing.name)
        self.removed.restore_votes(editor, self.lost.dropped)
        regraft(editor, [(leaf, thing.id) for leaf in self.pruned], self.lost)
        return Done("remember", [named(thing)], Forget(thing=thing.id), thing.id)


class Cut(Change):
    """Take away one leaf. A thing goes with its last leaf."""

    kind = "cut"
    leaf: int
    unless_last: bool = False

    def apply(self, editor: Editor) -> Done:
        leaf = editor.node(self.leaf)
        if not leaf or leaf.thing_id is None:
            raise LeafGone
        thing = editor.thing(leaf.thing_id)
        if len(editor.nodes(NodeRow.thing_id == thing.id)) == 1:
            if self.unless_last:
                raise OnlyWay(thing.name)
            return Forget(thing=thing.id).apply(editor)
        pruned, lost = prune(editor, thing.id, [self.leaf])
        return Done(
            "cut", [named(thing)], Regraft(thing=thing.id, pruned=pruned, lost=lost), thing.id
        )


class Regraft(Change):
    kind = "regraft"
    thing: int
    pruned: list[PrunedLeaf]  # Just one.
    lost: LostQuestions = Field(default_factory=LostQuestions)

    def apply(self, editor: Editor) -> Done:
        thing = editor.thing(self.thing)
        regraft(editor, [(leaf, thing.id) for leaf in self.pruned], self.lost)
        return Done("regraft", [named(thing)], Cut(leaf=self.pruned[0].leaf), thing.id)
