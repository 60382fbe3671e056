"""What the game believes: about a whole tree for Keep trying, or about one thing."""

import threading
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.guesser import Knowledge
from games.guess.guesser.facts import PATH_VOTES
from games.guess.models import EvidenceRow, NodeRow
from games.guess.store.paths import answers_above
from games.guess.store.place import TreeLabel
from games.guess.store.transfer import load_tree

TREES_KEPT = 3


class _Kept(NamedTuple):
    revision: str
    knowledge: Knowledge


_kept: dict[int, _Kept] = {}  # By tree, with the one used longest ago first.
_building = threading.Lock()  # Twenty players after one lesson should cause one load.


def knowledge_of(session: Session, tree: TreeLabel) -> Knowledge:
    with _building:
        kept = _kept.pop(tree.id, None)
        if kept is None or kept.revision != tree.revision:
            kept = _Kept(tree.revision, Knowledge(load_tree(session, tree.id)))
        _kept[tree.id] = kept
        if len(_kept) > TREES_KEPT:
            del _kept[next(iter(_kept))]
        return kept.knowledge


def beliefs_about(session: Session, tree_id: int, thing: int) -> dict[int, bool]:
    """Return `Knowledge.belief` for every question that has one, without loading the tree."""
    votes = select(EvidenceRow.question_id, EvidenceRow.yes - EvidenceRow.no).where(
        EvidenceRow.tree_id == tree_id, EvidenceRow.thing_id == thing
    )
    lead_of_yes = dict(session.execute(votes).all())
    for question, answer in answers_above(session, tree_id, NodeRow.thing_id == thing):
        path_votes = PATH_VOTES if answer else -PATH_VOTES
        lead_of_yes[question] = lead_of_yes.get(question, 0) + path_votes
    return {question: lead > 0 for question, lead in lead_of_yes.items() if lead}
