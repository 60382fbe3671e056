"""Brings the nodes of a tree with no table into line with its memory, after any change at all.

Leaves that should not be where they are come out. Those that are missing go in by their answers.
"""

from collections import Counter
from collections.abc import Callable, Iterator

from games.guess.core.engine.shape import Shape
from games.guess.core.engine.tree import BY_NAME, Node
from games.guess.core.engine.ways import Ways


def arrange(shape: Shape, ways: Ways, new_id: Callable[[], int]) -> None:
    """The forks of `shape` have their questions as they were before any merge."""
    for leaf in [node for node in shape.nodes.values() if node.thing]:
        # When a merge is put back, what was said beside the leaf since was said of the other thing.
        if (thing := ways.things.get(leaf.id)) != ways.memory.thing(leaf.thing or 0):
            shape.prune(leaf.id)
        elif thing != leaf.thing:
            shape.put(shape.nodes[leaf.id]._replace(thing=thing))
    _remove_lost_questions(shape, ways)
    for misplaced in list(_misplaced(shape, ways)):
        shape.prune(misplaced)

    # A name is a last resort, so each leaf that is asked for by one looks for a better place.
    name_forks = dict(_asked_for_by_name(shape))
    for named in name_forks:
        shape.prune(named)
    missing = [*name_forks, *(leaf for leaf in ways.things if leaf not in name_forks)]
    # One whose answers lead to its own thing needs no leaf, until another goes in on its way.
    size = None
    while size != (size := len(shape.nodes)):
        for each in (missing := [leaf for leaf in missing if leaf not in shape.nodes]):
            _insert(shape, ways, each, name_forks.get(each), new_id)
    _join_twins(shape, ways)


def _remove_lost_questions(shape: Shape, ways: Ways) -> None:
    """The leaves on the smaller side of such a fork come out, to be told apart in another way."""
    asked = {node.question for node in shape.nodes.values()}
    lost = {it for it in asked if it and not ways.is_asked(ways.memory.question(it))}
    for fork in [node.id for node in shape.nodes.values() if node.question in lost]:
        if fork in shape.nodes:
            sides = ([*shape.leaves_below(shape.child(fork, it))] for it in (True, False))
            for leaf in min(sides, key=len):
                shape.prune(leaf)


def _misplaced(shape: Shape, ways: Ways) -> Iterator[int]:
    """Yield the leaves that are under an answer which is not theirs."""
    passed = Counter[tuple[int, bool]]()
    # A number in place of a node means that the walk is entering or leaving a branch.
    waiting: list[Node | tuple[int, bool, int]] = [shape.root] if shape.root else []
    while waiting and ways.changeable:
        node = waiting.pop()
        if not isinstance(node, Node):
            passed += Counter({node[:2]: node[2]})
        elif node.question is None:
            if any(ways.answer(node.id, question) is (not answer) for question, answer in passed):
                yield node.id
        elif (asked := ways.memory.question(node.question)) in ways.changeable:
            for answer in True, False:
                waiting += (asked, answer, -1), shape.child(node.id, answer), (asked, answer, 1)
        else:
            waiting += shape.child(node.id, True), shape.child(node.id, False)


def _asked_for_by_name(shape: Shape) -> list[tuple[int, int]]:
    """Return each such leaf with its fork. Going in again in this order, they keep their places."""
    found, waiting = [], [shape.root] if shape.root else []
    if not any(node.question and node.question > BY_NAME for node in shape.nodes.values()):
        return []
    while waiting:
        if question := (node := waiting.pop()).question:
            yes, no = shape.child(node.id, True), shape.child(node.id, False)
            if question > BY_NAME and yes.thing:
                found.append((yes.id, node.id))
            waiting += yes, no
    return found


def _insert(shape: Shape, ways: Ways, id: int, fork: int | None, new_id: Callable[[], int]) -> None:
    """Follow its answers as far as they go, and part it there from all that it meets."""
    leaf, passed = Node(id, None, None, None, ways.things[id]), set()
    if not (node := shape.root):
        shape.put(leaf)
        return
    its_way = ways.way_of(id)
    while node.thing != leaf.thing:
        asked = ways.memory.question(node.question or 0)
        answer = ways.answer(id, asked) if asked else None
        # Parting as soon as it leaves its own way puts a leaf back just where it was.
        if answer is None or asked not in its_way:
            known = (it for it in ways.questions_of(id) if answer is None or it in its_way)
            for question in (it for it in known if it not in passed):
                its = ways.answer(id, question)
                theirs = (ways.answer(other, question) for other in shape.leaves_below(node))
                if its is not None and all(each is (not its) for each in theirs):
                    shape.graft(node, new_id(), its_way.get(question, question), its, leaf)
                    return
        if answer is None:
            shape.graft(node, fork or new_id(), BY_NAME + ways.first_things[id], True, leaf)
            return
        passed.add(asked)
        node = shape.child(node.id, answer)


def _join_twins(shape: Shape, ways: Ways) -> None:
    """After a merge, a question with the same thing on both sides tells nothing apart."""
    for id in [leaf for leaf, thing in ways.things.items() if thing != ways.first_things[leaf]]:
        leaf = shape.nodes.get(id)
        while leaf and (sibling := shape.sibling(leaf)) and sibling.thing == leaf.thing:
            shape.prune(leaf.id)
            leaf = shape.nodes[sibling.id]
