from itertools import product

import networkx
import pytest

from games.knight.engine.board import Board
from games.knight.engine.reach import islands, reaches_everywhere
from tests.support.knight import knight_graph


@pytest.mark.parametrize(("dimensions", "longest"), [(2, 9), (3, 6), (4, 4), (5, 4)])
def test_the_rule_agrees_with_search(dimensions, longest):
    for size in product(range(1, longest + 1), repeat=dimensions):
        if dimensions < 4 or list(size) == sorted(size):
            assert reaches_everywhere(size) == (len(islands(Board(size))) == 1), size


@pytest.mark.parametrize("size", [(1, 1), (2, 7), (3, 3), (3, 3, 3), (2, 2, 6), (3, 2, 2, 2)])
def test_the_islands_are_those_that_networkx_finds(size):
    expected = networkx.connected_components(knight_graph(size))
    assert sorted(map(sorted, islands(Board(size)))) == sorted(map(sorted, expected))
