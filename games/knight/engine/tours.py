"""Knight's tours: visiting every square of an open board once.

There are three answers, never confused: a tour, a proof that there is none (NoTour), and a search
that stopped early (GaveUp).
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from games.knight.engine.board import Board, is_dark
from games.knight.engine.errors import AlreadyVisited, GaveUp, NoTour, Obstacle
from games.knight.engine.notation import Square
from games.knight.engine.reach import reaches_everywhere
from games.knight.engine.tour_search import Graph, OutOfSteps, backtrack, rewire

# The only flat boards that are all joined up and yet have no tour.
CRAMPED = ([3, 5], [3, 6], [4, 4])

# Patience is counted in steps, not seconds, so that every computer gives the same answer.
REWIRE_STEPS = 60_000
REWIRE_STEPS_PER_SQUARE = 20
BACKTRACK_SQUARES = 100_000


class Advice(NamedTuple):
    keep: int  # How many of the squares so far are known to lead to a tour.
    hop: Square  # Where to go after those.
    proved: bool  # False if keeping them all might work too, though no way was found.


def find_tour(board: Board, so_far: Sequence[Square], *, hurry: bool = False) -> list[Square]:
    """Return a tour that begins with the legal hops `so_far`. It is always the same one."""
    if obstacle := _plain_obstacle(board, so_far[0]):
        raise NoTour(obstacle, board.size, so_far[0])
    *behind, here = map(board.number, so_far)
    ahead = set(range(board.area)) - {*behind, here}
    stages = _stages(board, so_far[0])
    if stages[0] & ahead and not stages[0] >= {*behind, here}:
        raise NoTour(Obstacle.CROSSED_TOO_SOON, board.size, so_far[-1])
    try:
        rest = _search(board, here, [stage & ahead for stage in stages], hurry)
    except OutOfSteps:
        raise GaveUp from None
    if rest is None:
        raise NoTour(Obstacle.ALL_STUCK, board.size, so_far[-1])
    return [board.square(number) for number in behind + rest]


def check_tour(board: Board, so_far: Sequence[Square]) -> None:
    board.check_hops(so_far)
    for square, visits in Counter(so_far).items():
        if visits > 1:
            raise AlreadyVisited(square)


def advise(board: Board, so_far: Sequence[Square]) -> Advice:
    """Say how to go on with an unfinished tour, or how far to go back."""
    try:
        return Advice(len(so_far), find_tour(board, so_far)[len(so_far)], proved=True)
    except (NoTour, GaveUp) as failure:
        proved = isinstance(failure, NoTour)
    tours = {1: find_tour(board, so_far[:1])}

    def fails(keep: int) -> bool:
        try:
            tours[keep] = find_tour(board, so_far[:keep], hurry=True)
        except (NoTour, GaveUp):
            return True
        return False

    bisect_left(range(len(so_far)), True, lo=2, key=fails)
    keep = max(tours)
    return Advice(keep, tours[keep][keep], proved)


def _plain_obstacle(board: Board, start: Square) -> Obstacle | None:
    """Return a reason for there being no tour that needs no search, if there is one."""
    if not reaches_everywhere(board.size):
        return Obstacle.ISLANDS
    if sorted(side for side, _ in board.axes) in CRAMPED:
        return Obstacle.CRAMPED
    if board.area % 2 and not is_dark(start):
        return Obstacle.WRONG_COLOUR
    return Obstacle.INNER_START if _is_inner(board, start) else None


def _is_inner(board: Board, square: Square) -> bool:
    """Is this one of the two middle lines of a flat board that is four squares wide?"""
    return len(board.axes) == 2 and 4 in board.size and square[board.size.index(4)] in (1, 2)


def _stages(board: Board, start: Square) -> list[set[int]]:
    """Split the board into parts that any tour must finish in turn.

    Four squares wide, a tour can afford one hop between the middle lines. Every other hop stays
    among the dark outer and light inner squares, or else among the rest.
    """
    everything = set(range(board.area))
    if len(board.axes) != 2 or 4 not in board.size:
        return [everything]
    first = {
        number
        for number, square in enumerate(board.squares())
        if (is_dark(square) != _is_inner(board, square)) == is_dark(start)
    }
    return [first, everything - first]


def _search(board: Board, start: int, stages: list[set[int]], hurry: bool) -> list[int] | None:
    graph = _graph(board, {start}.union(*stages))
    try:
        return backtrack(graph, start, steps=3)  # Most lost positions show it at once.
    except OutOfSteps:
        pass
    random, steps = Random(0), REWIRE_STEPS_PER_SQUARE * len(graph)
    attempts = min(3 + REWIRE_STEPS // steps, 2 * len(graph))
    for _ in range(1 + attempts // 8 if hurry else attempts):
        path = [start]
        for stage in stages:
            part = _graph(board, stage | {path[-1]})
            path += rewire(part, path[-1], random, steps)[1:]
        if len(path) == len(graph):
            return path
    return backtrack(graph, start, steps=BACKTRACK_SQUARES // len(graph))


def _graph(board: Board, numbers: Collection[int]) -> Graph:
    return {
        number: [hop for hop in board.landings(number) if hop in numbers]
        for number in sorted(numbers)
    }
