"""Where a round stands in the tree as it is now, whatever has been changed since it began."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, and_, bindparam, select
from sqlalchemy.orm import Session

from games.guess.engine.guesser import unsure_branch
from games.guess.engine.round import STEPS_KEPT, Round, Step
from games.guess.models import NodeRow, QuestionRow, ThingRow, TreeRow
from games.guess.store.paths import ITS_QUESTION, ITS_THING, WORDED_NODE, WordedNode, way_to
from games.guess.store.trees import SLUG, NoSuchTree


class TreeLabel(NamedTuple):
    id: int
    slug: str
    name: str
    archived: bool
    revision: str
    language: str
    guess_sentence: str


class RoundPosition(NamedTuple):
    tree: TreeLabel
    round: Round
    node: WordedNode | None  # None in an empty tree.


def _tree_with(nodes: ColumnElement[bool]) -> Select[*tuple[object, ...]]:
    return (
        select(*(getattr(TreeRow, name) for name in TreeLabel._fields), *WORDED_NODE)
        .select_from(TreeRow)
        .outerjoin(NodeRow, and_(NodeRow.tree_id == TreeRow.id, nodes))
        .outerjoin(QuestionRow, ITS_QUESTION)
        .outerjoin(ThingRow, ITS_THING)
        .where(TreeRow.slug == bindparam("slug"))
    )


# Every answer runs these, so they are built once.
_ROOT = _tree_with(NodeRow.parent_id.is_(None))
_CHILDREN = _tree_with(NodeRow.parent_id == bindparam("fork"))


def find_position(session: Session, slug: str, round: Round) -> RoundPosition:
    if not SLUG.fullmatch(slug):
        raise NoSuchTree
    for step in reversed(round.steps):
        tree, children = _below(session, slug, step.fork)
        if children:
            node = _taken(step.answer, children)
            return RoundPosition(tree, _with_room_to_go_back(session, tree, round), node)
    tree, root = _below(session, slug, None)
    return RoundPosition(tree, round, root.get(None))


def position_for_lesson(session: Session, slug: str, round: Round) -> RoundPosition:
    """Follow the round's answers again from the top, as far as the next game would go with them.

    That is not where the round stands if a fork above it has been swapped or put back since.
    """
    if round.earlier:  # Its first answers are no longer known.
        return find_position(session, slug, round)
    at_fork, to_question = {step.fork: step.answer for step in round.steps}, round.answers
    tree, _, node = find_position(session, slug, Round())
    while node and node.question is not None:
        if node.id not in at_fork and node.question not in to_question:
            break
        answer = at_fork.get(node.id, to_question.get(node.question))
        node = _taken(answer, _below(session, slug, node.id)[1])
    return RoundPosition(tree, round, node)


def earlier_steps(session: Session, tree: TreeLabel, round: Round, *, last: int) -> list[Step]:
    """Return steps that have dropped out of the round's address."""
    if not (round.earlier and round.steps):
        return []
    way = way_to(session, tree.id, round.steps[0].fork, last=last)
    return [Step(turning.fork, turning.question, turning.answer) for turning in way]


def _below(
    session: Session, slug: str, fork: int | None
) -> tuple[TreeLabel, dict[bool | None, WordedNode]]:
    query = _ROOT if fork is None else _CHILDREN
    rows = session.connection().execute(query, {"slug": slug, "fork": fork}).all()
    if not rows:
        raise NoSuchTree
    split = len(TreeLabel._fields)
    worded_nodes = (WordedNode._make(row[split:]) for row in rows if row[split] is not None)
    return TreeLabel._make(rows[0][:split]), {node.branch: node for node in worded_nodes}


def _taken(answer: bool | None, children: dict[bool | None, WordedNode]) -> WordedNode:
    if answer is not None:
        return children[answer]
    yes, no = children[True], children[False]
    return children[unsure_branch(yes_is_leaf=yes.text is None, no_is_leaf=no.text is None)]


def _with_room_to_go_back(session: Session, tree: TreeLabel, round: Round) -> Round:
    if round.earlier and len(round.steps) < STEPS_KEPT // 2:
        return round.recalling(earlier_steps(session, tree, round, last=STEPS_KEPT // 2))
    return round
