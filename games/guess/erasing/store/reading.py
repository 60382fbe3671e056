"""Working out what an erasure will take, before anything is touched."""

import hashlib
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.core.engine import changes
from games.guess.core.engine.wording import thing_key
from games.guess.core.models import ChangeRow, PhotoRow, ThingRow
from games.guess.core.store.history import as_line
from games.guess.core.store.knowledge import first_tree, knowledge_of, with_secrets
from games.guess.core.store.trees import TreeLabel, is_address_of, labels, tree_label, unused_name
from games.guess.erasing.engine import targets
from games.guess.erasing.engine.plan import Plan
from games.shared.database import Database


class Pointed(NamedTuple):
    """A thing, a line of history or a name."""

    thing: int | None = None
    line: int | None = None
    name: str = ""
    spare_name: str = "🌳"  # For a tree that is left with none.


class Erasure(NamedTuple):
    tree: TreeLabel
    plan: Plan
    photos: list[str]  # The keys of those that go.
    lines: set[int]  # That go.
    also_in: Collection[str] = ()  # Other trees that hold one of the names.

    @property
    def changes_address(self) -> bool:
        """It does if the name that it was made from goes. A starter's address is Parlour's own."""
        plan, slug = self.plan, self.tree.slug
        left = [plan.first.name, plan.memory.settings.name]
        was_from = any(is_address_of(slug, text) for text in plan.texts)
        return (
            was_from and not self.tree.world_id and not any(is_address_of(slug, it) for it in left)
        )

    @property
    def mark(self) -> str:
        """Stands for what was shown, and holds none of its words."""
        plan = self.plan
        shown = (
            plan.target.names,
            plan.texts,
            plan.naming_questions,
            self.photos,
            sorted(self.lines),
        )
        return hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]


def what_would_go(db: Database, slug: str, pointed: Pointed) -> Erasure:
    with db.read() as session:
        erasure = planned(session, tree_label(session, slug), pointed)
        names = erasure.plan.target.names
        others = (it for it in labels(session) if it.id == it.memory_id != erasure.tree.memory_id)
        also_in = [tree.name for tree in others if names and _has_had(session, tree.id, names)]
    return erasure._replace(also_in=sorted(also_in))


def planned(
    session: Session, tree: TreeLabel, pointed: Pointed, *, keep_questions: bool = False
) -> Erasure:
    _, memory, now, _ = knowledge_of(session, with_secrets(session, tree))
    ours = select(ChangeRow).filter_by(tree_id=tree.memory_id, is_on=None).order_by(ChangeRow.line)
    rows = session.scalars(ours).all()
    notes = {row.line: as_line(memory, row) for row in rows if not row.switches}
    record = targets.Record(replace(first_tree(session, tree)[0], nodes=now.nodes), memory, notes)
    if pointed.line is not None:
        target = targets.target_of_line(record, pointed.line)
    elif pointed.name:
        target = targets.target_called(record, pointed.name, now.things)
    elif pointed.thing and memory.knows(pointed.thing):
        target = targets.target_of_thing(record, pointed.thing)
    else:
        raise targets.NothingToErase
    plan = Plan(
        record, target, unused_name(session, pointed.spare_name), keep_questions=keep_questions
    )

    lines = {*memory.entries, *notes} - {*plan.notes, *(entry.line for entry in plan.entries)}
    lines.update([row.line for row in rows if row.switches in lines])
    kept = select(PhotoRow.key, PhotoRow.thing_id).filter_by(tree_id=tree.memory_id)
    photos = session.execute(kept).all()
    going = {key for key, thing in photos if thing in target.things or key in target.photos}
    plan.memory.keep_only_photos({key for key, _ in photos} - target.photos)
    return Erasure(tree, plan, sorted(going), lines)


def _has_had(session: Session, memory: int, names: Collection[str]) -> bool:
    things = select(ThingRow.name, ThingRow.other_names).filter_by(tree_id=memory)
    had = [name for first, others in session.execute(things) for name in (first, *others)]
    is_teaching = ChangeRow.kind.in_([changes.Teach.__name__, changes.Swap.__name__])
    for fields in session.scalars(
        select(ChangeRow.fields).filter_by(tree_id=memory).where(~is_teaching)
    ):
        had += [fields.get("name") or "", *fields.get("added", ())]
        had += (words for _, words, *_ in fields.get("mentions", ()))
    return not set(map(thing_key, names)).isdisjoint(map(thing_key, had))
