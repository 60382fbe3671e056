"""Two searches for a path through every node of a graph, from a given start.

Rewiring is quick to find one but can never rule one out. Backtracking can, given time.
"""

from collections.abc import Mapping, Sequence
from random import Random

Graph = Mapping[int, Sequence[int]]


class OutOfSteps(Exception):
    """Backtracking stopped before it had tried everything."""


def rewire(graph: Graph, start: int, random: Random, steps: int) -> list[int]:
    """Return the longest path found by Warnsdorff's rule and Pósa's rotations.

    Go where the fewest ways lead on. When stuck beside an earlier node, join up to that node and
    turn round the part that followed it, which gives the path a new end.
    """
    exits = {node: len(hops) - (start in hops) for node, hops in graph.items()}
    dead_ends = {node for node, count in exits.items() if count == 1}
    path, unvisited = [start], set(graph) - {start}
    for _ in range(steps):
        if not unvisited:
            break
        hops = graph[path[-1]]
        onward = [hop for hop in hops if hop in unvisited]
        if len(path) > 1 and len(unvisited) > 1:
            onward = [hop for hop in onward if hop not in dead_ends]  # They must wait until last.
        if onward:
            path.append(min(onward, key=lambda hop: exits[hop] + random.random()))
            unvisited.remove(path[-1])
            for hop in graph[path[-1]]:
                exits[hop] -= 1
        elif earlier := [hop for hop in hops if hop not in unvisited and hop not in path[-2:]]:
            cut = path.index(random.choice(earlier)) + 1
            path[cut:] = reversed(path[cut:])
        else:
            break
    return path


def backtrack(graph: Graph, start: int, steps: int) -> list[int] | None:
    """Return a path, or None if there is certainly none. Raises OutOfSteps."""
    links = {node: sum(1 << hop for hop in hops) for node, hops in graph.items()}
    left = sum(1 << node for node in graph)
    path: list[int] = []
    choices, dead = [[start]], set()
    for _ in range(steps):
        if not choices[-1]:
            choices.pop()
            if not choices:
                return None
            dead.add((path[-1], left))
            left |= 1 << path.pop()
            continue
        path.append(here := choices[-1].pop())
        left ^= 1 << here
        if not left:
            return path
        hopeless = (here, left) in dead or _is_hopeless(links, here, left)
        onward = [] if hopeless else [hop for hop in graph[here] if left >> hop & 1]
        choices.append(sorted(onward, key=lambda hop: -(links[hop] & left).bit_count()))
    raise OutOfSteps


def _is_hopeless(links: Mapping[int, int], here: int, left: int) -> bool:
    """Is a node cut off, or are there two that could each only be the last?"""
    pending, seen, dead_ends, usable = links[here] & left, 0, 0, left | 1 << here
    while pending:
        node = pending.bit_length() - 1
        seen |= 1 << node
        dead_ends += (links[node] & usable).bit_count() == 1
        pending = (pending | links[node] & left) & ~seen
    return seen != left or dead_ends > 1
