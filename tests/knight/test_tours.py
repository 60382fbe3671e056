import random
from itertools import combinations_with_replacement

import pytest

from games.knight.engine import tours
from games.knight.engine.board import Board, is_dark
from games.knight.engine.errors import GaveUp, NoTour
from games.knight.engine.tours import advise, find_tour
from tests.support.knight import all_hops, knight_graph


def assert_tour(board, tour, so_far):
    assert tour[: len(so_far)] == so_far
    assert sorted(tour) == sorted(board.squares())
    assert all_hops(tour)


def has_tour(board, so_far):
    try:
        assert_tour(board, find_tour(board, so_far), so_far)
    except NoTour:
        return False
    return True


def brute_force(graph, path):
    onward = (hop for hop in graph[path[-1]] if hop not in path)
    return len(path) == len(graph) or any(brute_force(graph, [*path, hop]) for hop in onward)


def wander(board, seed, hops):
    chance, trail = random.Random(seed), [(0, 0)]
    for _ in range(hops):
        if onward := [hop for hop in board.hops(trail[-1]) if hop not in trail]:
            trail.append(chance.choice(onward))
    return trail


@pytest.mark.parametrize(("short", "long"), list(combinations_with_replacement(range(1, 10), 2)))
def test_a_board_has_a_tour_unless_it_is_a_known_exception(short, long):
    exception = (short < 3 and long > 1) or (short, long) in [(3, 3), (3, 5), (3, 6), (4, 4)]
    for board in Board((short, long)), Board((long, short)):
        assert any(has_tour(board, [start]) for start in board.squares()) != exception


@pytest.mark.parametrize(
    "size", [(5, 5), (5, 6), (5, 25), (26, 5), (3, 26), (7, 7), (8, 8), (4, 4, 4)]
)
def test_every_start_of_the_right_colour_has_a_tour(size):
    board = Board(size)
    for start in board.squares():
        assert has_tour(board, [start]) == (board.area % 2 == 0 or is_dark(start))


def test_four_wide_every_outside_start_has_a_tour():
    board = Board((26, 4))
    assert all(has_tour(board, [(x, y)]) == (y in (0, 3)) for x, y in board.squares())


@pytest.mark.parametrize("side", [25, 26, 49, 50])
def test_big_boards_have_tours(side):
    board = Board((side, side))
    assert all(has_tour(board, [start]) for start in [(0, 0), (2, 4), (side // 2, side // 2)])


@pytest.mark.parametrize("size", [(3, 4), (3, 5), (3, 6), (3, 7), (4, 4), (4, 5)])
def test_no_tour_is_said_only_when_brute_force_agrees(size):
    board, graph = Board(size), knight_graph(size)
    for start in board.squares():
        if start <= (size[0] // 2, size[1]):
            assert has_tour(board, [start]) == brute_force(graph, [start])


@pytest.mark.parametrize("size", [(4, 6), (5, 5)])
def test_a_game_is_called_lost_only_when_brute_force_agrees(size):
    board, graph = Board(size), knight_graph(size)
    for seed in range(30):
        trail = wander(board, seed, hops=7)
        assert has_tour(board, trail) == brute_force(graph, trail)


def test_a_search_that_stops_early_does_not_claim_that_there_is_no_tour(monkeypatch):
    monkeypatch.setattr(tours, "rewire", lambda graph, start, *_: [start])
    monkeypatch.setattr(tours, "BACKTRACK_SQUARES", 100)
    with pytest.raises(GaveUp):
        find_tour(Board((8, 8)), [(0, 0)])


@pytest.mark.parametrize("size", [(5, 5), (6, 6), (8, 8), (4, 9), (3, 12)])
@pytest.mark.parametrize("seed", range(3))
def test_following_hints_finishes_any_muddle(size, seed):
    board = Board(size)
    trail = wander(board, seed, hops=board.area // 2)
    del trail[advise(board, trail).keep :]
    while len(trail) < board.area:
        advice = advise(board, trail)
        assert advice.keep == len(trail)
        trail.append(advice.hop)
    assert_tour(board, trail, [(0, 0)])
