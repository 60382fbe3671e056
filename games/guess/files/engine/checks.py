"""Checks that rows which claim to be a tree are one."""

from collections.abc import Iterable

from games.guess.core.engine.draft import Slot
from games.guess.core.engine.kinds import Kinds
from games.guess.core.engine.tree import Node, Tree
from games.guess.files.engine.branches import yes_side_first
from games.guess.files.engine.refusals import BadSave, SaveFault


def check_whole(tree: Tree) -> None:
    """Refuse a tree that could not be stored, or not played to the end."""
    nodes = {node.id: node for node in tree.nodes}
    if len(nodes) < len(tree.nodes):
        raise BadSave(SaveFault.SAME_ID, "nodes")
    mentions = [mention for line in tree.history for mention in line.mentions]
    _check_ids(tree, "nodes", ((node.thing, node.question) for node in tree.nodes))
    _check_ids(tree, "things", ((thing.kind_of, None) for thing in tree.things.values()))
    _check_ids(tree, "evidence", tree.evidence)
    _check_ids(tree, "corrections", tree.corrections)
    named = (thing for question in tree.questions.values() for thing in question.names)
    _check_ids(tree, "questions", ((thing, None) for thing in named))
    _check_ids(tree, "history", ((line.thing, None) for line in tree.history))
    _check_ids(tree, "history", ((mention.thing, mention.question) for mention in mentions))
    for node in tree.nodes:
        _check_node(node, nodes)
    _check_branches(tree)
    if adrift := nodes.keys() - {node.id for node in yes_side_first(tree)}:
        raise BadSave(SaveFault.CYCLE, number=min(adrift))
    if lost := tree.things.keys() - {node.thing for node in tree.nodes}:
        raise BadSave(SaveFault.NO_LEAF, text=tree.things[min(lost)].name)
    kinds = Kinds(tree.things)
    for number, thing in tree.things.items():
        if thing.kind_of and not kinds.above(number):
            raise BadSave(SaveFault.ENDLESS_KIND, text=thing.name)
    _check_columns_differ(tree)
    _check_lessons(tree)


def _check_ids(tree: Tree, part: str, pairs: Iterable[tuple[int | None, int | None]]) -> None:
    for thing, question in pairs:
        if thing is not None and thing not in tree.things:
            raise BadSave(SaveFault.UNKNOWN_ID, part, thing, "things")
        if question is not None and question not in tree.questions:
            raise BadSave(SaveFault.UNKNOWN_ID, part, question, "questions")


def _check_node(node: Node, nodes: dict[int, Node]) -> None:
    if (node.question is None) == (node.thing is None):
        raise BadSave(SaveFault.NOT_FORK_OR_LEAF, number=node.id)
    if node.parent is None and node.branch is None:
        return
    parent = nodes.get(node.parent or 0)
    if node.branch is None or parent is None or parent.question is None:
        raise BadSave(SaveFault.BAD_PARENT, number=node.id)


def _check_branches(tree: Tree) -> None:
    slots: dict[Slot, int] = {}
    for node in tree.nodes:
        if slots.setdefault((node.parent, node.branch), node.id) != node.id:
            raise BadSave(SaveFault.SAME_PLACE, number=node.id)
    for node in tree.nodes:
        if node.question and not ((node.id, True) in slots and (node.id, False) in slots):
            text = tree.questions[node.question].text
            raise BadSave(SaveFault.ONE_SIDED, number=node.id, text=text)


def _check_columns_differ(tree: Tree) -> None:
    columns: dict[int, int] = {}
    for number, question in tree.questions.items():
        if question.column is not None and columns.setdefault(question.column, number) != number:
            raise BadSave(SaveFault.SAME_COLUMN, text=question.text)


def _check_lessons(tree: Tree) -> None:
    leaves = {node.id: node.thing for node in tree.nodes}
    for row, (thing, answers, question, rival, _, leaf, assumed, like) in enumerate(
        tree.lessons, 1
    ):
        _check_ids(
            tree, "lessons", [(rival, None), *((thing, it) for it in (None, *answers, *assumed))]
        )
        _check_ids(tree, "lessons", ((it, None) for it in like))
        if question is not None and question not in answers:
            raise BadSave(SaveFault.BAD_CELL, "lessons", row, "question")
        if leaf is not None and leaves.get(leaf) != thing:
            raise BadSave(SaveFault.BAD_CELL, "lessons", row, "leaf")
