"""What a process keeps between requests. It is used only for the revision that it was read from.

So it is right whichever worker changed the tree, and after a restore. Do not use it in a write,
where the tree may be ahead of its revision.
"""

import threading
from collections import ChainMap
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from sqlalchemy.orm import Session

from games.guess.guesser import Knowledge
from games.guess.store.place import TreeLabel, question_texts
from games.guess.store.transfer import load_tree

TREES_KEPT = 3
TEXTS_KEPT = 2000


@dataclass
class _Slot:
    revision: str = ""
    knowledge: Knowledge | None = None
    loading: threading.Lock = field(default_factory=threading.Lock)


@lru_cache(TREES_KEPT)
def _slot(_tree_id: int) -> _Slot:
    return _Slot()


def knowledge_of(session: Session, tree: TreeLabel) -> Knowledge:
    slot = _slot(tree.id)
    with slot.loading:  # Twenty players after one lesson should cause one load.
        if slot.knowledge is None or slot.revision != tree.revision:
            slot.knowledge = None  # A big tree should not be in memory twice.
            slot.knowledge, slot.revision = Knowledge(load_tree(session, tree.id)), tree.revision
        return slot.knowledge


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
