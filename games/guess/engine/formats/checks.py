"""Checks that rows which claim to be a tree are one."""

from collections.abc import Callable, Iterable

from games.guess.engine.formats.reading import BadFile, quoted
from games.guess.engine.formats.walk import yes_side_first
from games.guess.engine.tree import Node, Tree
from games.guess.engine.wording import question_key


def check_whole(tree: Tree) -> None:
    """Refuse a tree that could not be stored, or not played to the end."""
    nodes = {node.id: node for node in tree.nodes}
    if len(nodes) < len(tree.nodes):
        raise BadFile("Two rows of “nodes” have the same id.")
    for node in tree.nodes:
        _check_node(node, nodes, tree)
    _check_branches(tree)
    if adrift := nodes.keys() - {node.id for node in yes_side_first(tree)}:
        raise BadFile(
            f"The questions go round in a circle (a cycle): node {min(adrift)} "
            "cannot be reached from a first question."
        )
    if lost := tree.things.keys() - {node.thing for node in tree.nodes}:
        raise BadFile(f"No node leads to {quoted(tree.things[min(lost)].name)}.")
    for thing, question in tree.evidence:
        _check_listed("The evidence", tree, thing, question)
    for lesson in tree.history:
        _check_listed("The history", tree, lesson.thing, None)
    _check_distinct((question.text for question in tree.questions.values()), question_key)


def _check_node(node: Node, nodes: dict[int, Node], tree: Tree) -> None:
    if (node.question is None) == (node.thing is None):
        raise BadFile(f"Node {node.id} must hold either a question or a thing.")
    _check_listed(f"Node {node.id}", tree, node.thing, node.question)
    if (node.parent is None) != (node.branch is None):
        raise BadFile(f"Node {node.id} must have both a parent and a branch, or neither.")
    if node.parent is not None and (
        node.parent not in nodes or nodes[node.parent].question is None
    ):
        raise BadFile(f"Node {node.id} hangs from node {node.parent}, which is not a question.")


def _check_branches(tree: Tree) -> None:
    places: dict[tuple[int | None, bool | None], int] = {}
    for node in tree.nodes:
        if (other := places.setdefault((node.parent, node.branch), node.id)) != node.id:
            raise BadFile(f"Nodes {other} and {node.id} are in the same place in the tree.")
    for node in tree.nodes:
        for branch, answer in ((True, "yes"), (False, "no")):
            if node.question is not None and (node.id, branch) not in places:
                raise BadFile(
                    f"A branch is missing: {quoted(tree.questions[node.question].text)} "
                    f"(node {node.id}) has nothing for “{answer}”."
                )


def _check_listed(holder: str, tree: Tree, thing: int | None, question: int | None) -> None:
    if thing is not None and thing not in tree.things:
        raise BadFile(f"{holder} names thing {thing}, which is not in the file.")
    if question is not None and question not in tree.questions:
        raise BadFile(f"{holder} names question {question}, which is not in the file.")


def _check_distinct(texts: Iterable[str], key: Callable[[str], str]) -> None:
    seen: dict[str, str] = {}
    for text in texts:
        if (shared := key(text)) in seen:
            raise BadFile(f"{quoted(seen[shared])} is listed twice, once as {quoted(text)}.")
        seen[shared] = text
