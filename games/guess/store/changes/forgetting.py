"""Forgetting a thing, or one of several ways to it."""

from games.guess.models import NodeRow
from games.guess.store.changes.base import Change, Done
from games.guess.store.changes.cuttings import (
    Cutting,
    Keepsake,
    regraft,
    restore,
    take_cutting,
    take_keepsake,
)
from games.guess.store.editor import Editor, Stale


class Forget(Change):
    kind = "forget"
    thing: int

    def apply(self, editor: Editor) -> Done:
        thing = editor.thing(self.thing)
        leaves = editor.nodes(NodeRow.thing_id == thing.id)
        cuttings = [take_cutting(editor, leaf) for leaf in leaves]
        keepsake = take_keepsake(editor, thing)
        for fact in keepsake.facts:
            editor.drop_if_unused(fact.question)
        undo = Remember(keepsake=keepsake, cuttings=cuttings)
        return Done(f"made me forget {thing.name}", undo, thing.id)


class Remember(Change):
    kind = "remember"
    keepsake: Keepsake
    cuttings: list[Cutting]

    def apply(self, editor: Editor) -> Done:
        thing = self.keepsake.id
        restore(editor, self.keepsake)
        for cutting in reversed(self.cuttings):
            regraft(editor, cutting, thing)
        return Done(f"put back {self.keepsake.name}", Forget(thing=thing), thing)


class Cut(Change):
    """Take away one leaf. A thing goes with its last leaf."""

    kind = "cut"
    leaf: int
    unless_last: bool = False

    def apply(self, editor: Editor) -> Done:
        leaf = editor.node(self.leaf)
        if not leaf or leaf.thing_id is None:
            raise Stale("That has already been taken out of the tree.")
        thing = editor.thing(leaf.thing_id)
        if len(editor.nodes(NodeRow.thing_id == thing.id)) == 1:
            if self.unless_last:
                raise Stale(f"That is now the only way to {thing.name}, so I have kept it.")
            return Forget(thing=thing.id).apply(editor)
        undo = Regraft(thing=thing.id, cutting=take_cutting(editor, leaf))
        return Done(f"took away one way to {thing.name}", undo, thing.id)


class Regraft(Change):
    kind = "regraft"
    thing: int
    cutting: Cutting

    def apply(self, editor: Editor) -> Done:
        thing = editor.thing(self.thing)
        regraft(editor, self.cutting, thing.id)
        return Done(f"put back a way to {thing.name}", Cut(leaf=self.cutting.leaf), thing.id)
