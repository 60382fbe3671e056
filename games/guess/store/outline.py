"""The outline of a tree: only the branches that are open, however large the tree is."""

from typing import NamedTuple

from sqlalchemy.orm import Session

from games.guess.engine.teaching import KnownThing
from games.guess.models import NodeRow, TreeRow
from games.guess.store import suggestions
from games.guess.store.paths import Turning, WordedNode, children_of, way_to, worded_nodes
from games.guess.store.trees import find_tree
from games.shared.database import Database
from games.shared.errors import NotFound

DRAWN = 7  # Forks above the chosen node that are drawn. More would not fit across a phone.
LISTED = 60  # Forks above those that are listed.


class BranchGone(NotFound):
    pass


class Outline(NamedTuple):
    tree: TreeRow
    top: WordedNode | None  # None in an empty tree.
    children: dict[int, list[WordedNode]]  # Of each open fork.
    above: list[Turning]  # The way to `top`, or the end of it.
    goes_higher: bool
    lit: set[int]  # The nodes on the way to the chosen one.
    matches: list[KnownThing]


def outline(
    db: Database, slug: str, *, at: int | None = None, find: str = "", thing: int | None = None
) -> Outline:
    """Open the way to the node `at`, or to a match for `find` (`thing`, or the best)."""
    with db.read() as session:
        tree = find_tree(session, slug)
        matches = suggestions.things(session, tree.id, find)
        matches.sort(key=lambda match: match.id != thing)
        if matches:
            at = worded_nodes(session, tree.id, NodeRow.thing_id == matches[0].id)[0].id
        way = [] if at is None else way_to(session, tree.id, at, last=DRAWN + LISTED + 1)
        drawn = [turning.fork for turning in way[-DRAWN:]]
        tops = [] if at is None else worded_nodes(session, tree.id, NodeRow.id == [*drawn, at][0])
        if not tops:
            at, tops = None, worded_nodes(session, tree.id, NodeRow.parent_id.is_(None))
        if not tops:
            return Outline(tree, None, {}, [], False, set(), matches)
        children = children_of(session, tree.id, drawn)
        children |= _two_levels(session, tree.id, tops[0].id if at is None else at)
        above = way[:-DRAWN]
        lit = set() if at is None else {*drawn, at}
        return Outline(tree, tops[0], children, above[-LISTED:], len(above) > LISTED, lit, matches)


def branch(db: Database, slug: str, fork: int) -> tuple[TreeRow, list[WordedNode]]:
    with db.read() as session:
        tree = find_tree(session, slug)
        if children := children_of(session, tree.id, [fork]):
            return tree, children[fork]
    raise BranchGone


def _two_levels(session: Session, tree_id: int, node: int) -> dict[int, list[WordedNode]]:
    children = children_of(session, tree_id, [node])
    return children | children_of(session, tree_id, [node.id for node in children.get(node, ())])
