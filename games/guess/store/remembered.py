"""What a process keeps between requests. It is used only for the revision that it was read from.

So it is right whichever worker changed the tree, and after a restore. Do not use it in a write,
where the tree may be ahead of its revision.
"""

import threading
from collections import ChainMap
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.engine.guesser import Knowledge
from games.guess.engine.tree import Tree, Votes
from games.guess.models import EvidenceRow, ThingRow
from games.guess.store.lookup import question_texts
from games.guess.store.position import TreeLabel
from games.guess.store.transfer import load_tree
from games.guess.store.trees import last_edit

TREES_KEPT = 3
TEXTS_KEPT = 2000


@dataclass
class _Slot:
    revision: str = ""
    tree: Tree | None = None
    knowledge: Knowledge | None = None
    loading: threading.Lock = field(default_factory=threading.Lock)


@lru_cache(TREES_KEPT)
def _slot(_tree_id: int) -> _Slot:
    return _Slot()


def knowledge_of(session: Session, label: TreeLabel) -> Knowledge:
    slot = _slot(label.id)
    with slot.loading:  # Twenty players after one lesson should cause one load.
        if slot.knowledge is None or slot.revision != label.revision:
            slot.knowledge = None  # A big tree should not be in memory twice.
            if slot.tree and last_edit(slot.revision) == last_edit(label.revision):
                slot.tree = _with_new_plays(session, label.id, slot.tree)
            else:
                slot.tree = None
                slot.tree = replace(load_tree(session, label.id), history=())
            slot.revision = label.revision
            slot.knowledge = Knowledge(slot.tree)
        return slot.knowledge


def _with_new_plays(session: Session, tree_id: int, tree: Tree) -> Tree:
    """Read again only the things that have been played since `tree` was read."""
    played = select(ThingRow.id, ThingRow.plays).filter_by(tree_id=tree_id)
    plays = dict(session.execute(played.where(ThingRow.plays > 0)).all())
    changed = {
        number: thing._replace(plays=plays.get(number, 0))
        for number, thing in tree.things.items()
        if thing.plays != plays.get(number, 0)
    }
    evidence = {pair: votes for pair, votes in tree.evidence.items() if pair[0] not in changed}
    counted = select(EvidenceRow.question_id, EvidenceRow.yes, EvidenceRow.no)
    for thing in changed:
        rows = session.execute(counted.filter_by(tree_id=tree_id, thing_id=thing))
        evidence |= {(thing, question): Votes(yes, no) for question, yes, no in rows}
    return replace(tree, things={**tree.things, **changed}, evidence=evidence)


@lru_cache(TREES_KEPT)
def _texts_seen(_revision: str) -> dict[int, str]:
    return {}


def texts_of(session: Session, tree: TreeLabel, questions: Collection[int]) -> Mapping[int, str]:
    """Return at least these questions' texts. Most rounds ask what other rounds have asked."""
    seen = _texts_seen(tree.revision)
    missing = question_texts(session, tree.id, [each for each in questions if each not in seen])
    if len(seen) >= TEXTS_KEPT:
        return ChainMap(missing, seen)
    seen.update(missing)
    return seen
