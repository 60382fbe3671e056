from datetime import date, timedelta

import networkx
import pytest

from games.knight.engine.errors import AlreadySolved
from games.knight.engine.notation import name
from games.knight.engine.puzzles import LEVELS, Puzzle
from tests.support.knight import knight_graph


def shortest_paths(puzzle):
    graph = knight_graph(puzzle.board.size, puzzle.board.blocked())
    return list(networkx.all_shortest_paths(graph, puzzle.start, puzzle.target))


@pytest.mark.parametrize("level", range(1, len(LEVELS) + 1))
def test_every_shortest_path_solves_a_puzzle_at_its_levels_par(level):
    for number in range(1, 30):
        puzzle = Puzzle.numbered(level, number)
        for path in shortest_paths(puzzle):
            assert puzzle.play(path[1:]) == path
            assert len(path) - 1 == puzzle.par == LEVELS[level - 1].par


def test_each_day_has_a_puzzle_of_its_own_that_can_be_solved():
    puzzles = [Puzzle.daily(date(2030, 1, 1) + timedelta(days)) for days in range(60)]
    assert all(len(shortest_paths(puzzle)[0]) - 1 == puzzle.par for puzzle in puzzles)
    assert len({(puzzle.board, puzzle.start, puzzle.target) for puzzle in puzzles}) == 60


def test_a_shared_address_keeps_its_puzzle():
    puzzles = [Puzzle.numbered(1, 1), Puzzle.numbered(7, 1), Puzzle.daily(date(2030, 1, 1))]
    assert [(name(puzzle.start), name(puzzle.target)) for puzzle in puzzles] == [
        ("b3", "c5"),
        ("e7", "g7"),
        ("f6", "e1"),
    ]


def test_stars_fall_as_the_path_grows():
    puzzle = Puzzle.numbered(4, 1)
    assert [puzzle.stars(moves) for moves in (4, 6, 8, 40)] == [3, 2, 1, 1]
    assert [puzzle.stars(moves, hinted=True) for moves in (4, 6, 8)] == [2, 2, 1]


def test_play_stops_at_the_target():
    puzzle = Puzzle.numbered(1, 1)
    with pytest.raises(AlreadySolved):
        puzzle.play([puzzle.target, puzzle.start])
