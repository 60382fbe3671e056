import random
from collections import Counter
from itertools import pairwise, product

import networkx
import pytest

from games.knight import (
    BadNotation,
    BlockedSquare,
    BoardTooBig,
    NoRoute,
    OffBoard,
    knight_moves,
)
from games.knight.engine import flood
from games.knight.engine.board import Board
from games.knight.engine.search import Search
from tests.support.knight import all_hops, knight_graph


def moves(*arguments, **options):
    return len(knight_moves(*arguments, **options)) - 1


def random_board(seed):
    chance = random.Random(seed)
    dimensions = chance.choice([2, 2, 3, 4])
    size = tuple(chance.randint(1, {2: 12, 3: 6, 4: 4}[dimensions]) for _ in range(dimensions))
    squares = list(product(*map(range, size)))
    blocked = chance.sample(squares, int(len(squares) * chance.choice([0, 0.1, 0.3, 0.5])))
    free = [square for square in squares if square not in blocked]
    return size, blocked, chance.choice(free), chance.choices(free, k=6)


@pytest.mark.parametrize(
    "path",
    [
        [[0, 0]],
        [[0, 0], [1, 2]],
        [[0, 0], [1, 2], [3, 3]],
        [[3, 3], [1, 2], [0, 0]],
        [[3, 3], [4, 5], [2, 4], [4, 3]],
    ],
)
def test_the_classic_examples(path):
    assert knight_moves(path[0], path[-1]) == path


def test_the_chessboard_has_the_known_number_of_pairs_at_each_distance():
    pairs = product(product(range(8), repeat=2), repeat=2)
    tally = Counter(moves(*pair) for pair in pairs)
    assert tally == dict(enumerate([64, 336, 1080, 1536, 900, 176, 4]))


@pytest.mark.parametrize(
    ("start", "end", "ways", "length"), [("a1", "h8", 108, 6), ("d5", "d4", 12, 3)]
)
def test_every_shortest_path_can_be_listed(start, end, ways, length):
    board = Board((8, 8))
    start, search = board.find(start), Search.spread(board, board.find(end))
    paths = {tuple(search.path_from(start, index)) for index in range(search.ways[start])}
    assert len(paths) == search.ways[start] == ways
    assert all(len(path) == length + 1 and all_hops(path) for path in paths)
    with pytest.raises(IndexError):
        search.path_from(start, ways)


def test_the_diameters_of_square_boards_are_those_of_oeis_a232007():
    boards = [Board((side, side)) for side in range(4, 13)]
    diameters = [max(Search.spread(b, square).depth for square in b.squares()) for b in boards]
    assert diameters == [5, 4, 4, 5, 6, 6, 7, 8, 8]


def test_edges_and_corners_make_some_paths_longer():
    assert moves("a1", "b2") == 4
    assert moves([0, 0], [3, 0], size=(4, 9)) == 5
    assert moves([1, 0], [1, 2], size=(3, 9)) == 4


@pytest.mark.parametrize("size", [(5, 5), (5, 6), (6, 5), (5, 14), (7, 7), (11, 9)])
def test_the_formula_gives_the_very_path_that_search_does(size):
    board = Board(size)
    for end in board.squares():
        search = Search.spread(board, end)
        for start in board.squares():
            assert knight_moves(start, end, size) == list(map(list, search.path_from(start)))


@pytest.mark.parametrize("seed", range(150))
def test_distances_and_counts_agree_with_networkx(seed):
    size, blocked, end, starts = random_board(seed)
    graph = knight_graph(size, blocked)
    search = Search.spread(Board(size).blocking(blocked), end)
    assert search.distance == networkx.single_source_shortest_path_length(graph, end)
    for start in starts:
        if start not in search.distance:
            with pytest.raises(NoRoute):
                knight_moves(start, end, size, blocked)
            continue
        paths = list(networkx.all_shortest_paths(graph, start, end))
        path = list(map(tuple, knight_moves(start, end, size, blocked)))
        assert search.ways[start] == len(paths)
        assert path in paths
        assert path == search.path_from(start)


@pytest.mark.parametrize("thin", [1, 40, 100, 200])
def test_switching_between_thick_and_thin_waves_never_changes_the_path(thin, monkeypatch):
    monkeypatch.setattr(flood, "THIN", thin)
    size, chance = (14, 150), random.Random(thin)
    board = Board(size).blocking(chance.sample(Board(size).squares()[30:], 900))
    search = Search.spread(board, (0, 0))
    assert search.depth > 50
    for start in chance.sample(list(search.distance), 25):
        path = knight_moves(start, (0, 0), size, board.blocked())
        assert list(map(tuple, path)) == search.path_from(start)


def test_a_winding_corridor_is_followed_to_its_end_or_found_shut():
    walls = [(x, y) for y in range(198) for x in range(200) if y % 5 >= 3]
    gaps = {(x, y) for x, y in walls if (x < 4 if y // 5 % 2 else x >= 196)}
    walls = [wall for wall in walls if wall not in gaps]
    path = list(map(tuple, knight_moves((0, 0), (0, 197), (200, 198), walls)))
    graph = knight_graph((200, 198), walls)
    assert len(path) - 1 == networkx.shortest_path_length(graph, (0, 0), (0, 197)) > 3000
    assert all(graph.has_edge(*hop) for hop in pairwise(path))
    with pytest.raises(NoRoute):
        knight_moves((0, 0), (0, 197), (200, 198), [*walls, *(g for g in gaps if g[1] < 5)])


@pytest.mark.parametrize(
    ("size", "length"),
    [
        ((1000, 1000), 666),
        ((3, 1000), 501),
        ((100, 100, 100), 99),
        ((3,) * 12, 8),
        ((8, *[1] * 500, 8), 6),
        ((1, 1), 0),
    ],
)
def test_corner_to_corner_on_awkward_boards(size, length):
    path = knight_moves([0] * len(size), [side - 1 for side in size], size)
    assert (len(path) - 1, path[-1]) == (length, [side - 1 for side in size])
    assert all_hops(path)


@pytest.mark.parametrize("square", ["e4", "E4", " e 4 ", "4,3", "[4, 3]", "(4,3)", "4 3", (4, 3)])
@pytest.mark.parametrize("size", [8, "8", "8x8", "8X8", "8 × 8", "8 by 8", [8, 8]])
def test_squares_and_sizes_are_read_as_people_write_them(square, size):
    assert knight_moves(square, "f6", size) == [[4, 3], [5, 5]]


@pytest.mark.parametrize(
    "blocked", [["b3"], [[1, 2]], "B3, h8", iter([(1, 2), "7,7"]), {(1, 2), (7, 7)}]
)
def test_blocked_squares_are_read_in_any_notation(blocked):
    assert knight_moves("a1", "d4", blocked=blocked) == [[0, 0], [2, 1], [3, 3]]


def test_names_reach_wide_boards_and_more_dimensions():
    assert knight_moves("aa1", "ab3", size="30x3") == [[26, 0], [27, 2]]
    assert knight_moves("a1.1", "a2.3", size=4) == [[0, 0, 0], [0, 1, 2]]


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        (("a1", "i9"), OffBoard, "“i9” is off the board"),
        (([-1, 0], "a1"), OffBoard, r"\[-1,0\] is off the board"),
        (("a1", "a0"), OffBoard, "goes from a1"),
        (("a1", "a1.1"), OffBoard, "3 dimensions, and the board has 2"),
        (("a1", "b3", 8, [[0, 1], [-1, 2]]), OffBoard, "off the board"),
        (("a1", "b3", 8, [[0, 1], [2, -1]]), OffBoard, r"\[2,-1\] is off the board"),
        (("a1", "b3", 8, [[0, 1], [8, 0]]), OffBoard, r"\[8,0\] is off the board"),
        (("a1", "b3", 8, [[0, 1], [0.5, 0]]), BadNotation, "whole numbers"),
        (("a1.1", "b3.1", 4, [[0, 1, 0], [0, -1, 1]]), OffBoard, "off the board"),
        (("a1.1", "b3.1", 4, [[0, 1], [1, 1]]), OffBoard, "2 dimensions"),
        (("a1", "b3", 8, [[0, 1], [1, 2, 0]]), OffBoard, "3 dimensions"),
        (("a1", "b3", 8, ["a1"]), BlockedSquare, "start, a1, is blocked"),
        (("a1", "b3", 8, ["b3"]), BlockedSquare, "target, b3, is blocked"),
        (("a1", "b2", 3), NoRoute, "no route from a1 to b2"),
        (([0], [3], [8]), NoRoute, "no route"),
        (([0] * 19, [1] * 19, 2), NoRoute, "no route"),
        (("a1", "b3", "1001x3"), BoardTooBig, "1,000 is the most"),
        (([0] * 20, [1] * 20, 2), BoardTooBig, "1,000,000 squares"),
        (("a1", "b3", "0x8"), BadNotation, "at least 1 square"),
        (("a1", "b3", "big"), BadNotation, "not a size"),
        (("a1", "b3", 10**5000), BadNotation, "18 digits"),
        (("a1", "b" + "9" * 5000), BadNotation, "not a square"),
        (("a1", [1.5, 2]), BadNotation, "whole numbers"),
        ((None, "a1"), BadNotation, "whole numbers"),
    ],
    ids=lambda value: "" if isinstance(value, tuple) else None,
)
def test_each_refusal_names_its_cause(arguments, error, words):
    with pytest.raises(error, match=words) as raised:
        knight_moves(*arguments)
    assert raised.type is error
