"""The journey's worlds and levels. A level and a number, or a day, always make the same puzzle."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from importlib.resources import files
from itertools import count

from games.knight.engine.mazes import Recipe, lay_out
from games.knight.engine.plans import read_plan
from games.knight.engine.puzzles import Puzzle
from games.knight.engine.variations import vary

# Addresses and stars know a level by its number, so the order of play is given here.
WORLDS = {
    "meadow": [*range(1, 9)],
    "carrots": [*range(13, 25)],
    "gates": [*range(25, 37)],
    "guards": [*range(37, 53)],
    "layers": [53, 54, 9, 10, *range(55, 60), 11, *range(60, 65), 12],
}
LEVELS = [level for levels in WORLDS.values() for level in levels]

RECIPES = {
    1: Recipe((5, 5), par=1),
    2: Recipe((5, 5), par=2),
    3: Recipe((6, 6), par=3),
    4: Recipe((8, 8), par=4),
    5: Recipe((6, 6), par=4, blocked=9),
    6: Recipe((8, 8), par=6, blocked=20),
    7: Recipe((8, 8), par=8, maze=True),
    8: Recipe((10, 10), par=12, maze=True),
    9: Recipe((4, 4, 2), par=3),
    10: Recipe((4, 4, 4), par=4),
    11: Recipe((4, 4, 4), par=7, maze=True),
    12: Recipe((4, 4, 2, 2), par=4, blocked=16),
}

# From Monday to Sunday, the puzzle of the day grows harder. The weeks take turns in each list.
PLAIN_DAILIES = [[4], [5], [6], [6], [7], [8], [11]]
MIXED_DAILIES = [
    [15, 16, 17],
    [27, 28, 29],
    [39, 40, 41],
    [19, 20, 21],
    [31, 32, 33],
    [44, 46, 47],
    [57, 59, 60],
]
LAST_PLAIN_DAY = date(2026, 12, 31)


def _read_drawings() -> dict[int, str]:
    """Return the plan of each level in levels.txt."""
    plans = {}
    for drawing in files(__package__).joinpath("levels.txt").read_text("utf-8").split("\n\n")[1:]:
        level, *rows = drawing.splitlines()
        layers = zip(*map(str.split, rows), strict=True)
        plans[int(level)] = "_".join(map("-".join, layers))
    return plans


PLANS = _read_drawings()


def numbered(level: int, number: int = 1) -> Puzzle:
    """The first is the level itself, and the rest are others like it."""
    if level in PLANS and number == 1:
        return read_plan(PLANS[level])
    return like(level, f"{level}/{number}")


def all_different(levels: Sequence[int], sheet: int) -> list[Puzzle]:
    """Return a puzzle of each of these levels. The same `sheet` always has the same ones."""
    puzzles: list[Puzzle] = []
    for number, level in enumerate(levels, (sheet - 1) * len(levels) + 1):
        puzzle, retries = numbered(level, number), count()
        while puzzle in puzzles:
            puzzle = like(level, f"{level}/{number}/{next(retries)}")
        puzzles.append(puzzle)
    return puzzles


def daily(day: date, upgraded: date | None = None) -> Puzzle:
    """A family that `upgraded` later had plain puzzles for longer, and those days keep them."""
    is_plain = day <= max(LAST_PLAIN_DAY, upgraded or LAST_PLAIN_DAY)
    levels = (PLAIN_DAILIES if is_plain else MIXED_DAILIES)[day.weekday()]
    return like(levels[day.toordinal() // 7 % len(levels)], day.isoformat())


@lru_cache(maxsize=256)
def like(level: int, seed: str) -> Puzzle:
    return vary(numbered(level), seed) if level in PLANS else lay_out(RECIPES[level], seed)


def place_of(level: int) -> tuple[str, int]:
    """
    >>> place_of(1), place_of(14), place_of(9)
    (('meadow', 1), ('carrots', 2), ('layers', 3))
    """
    world = next(world for world, levels in WORLDS.items() if level in levels)
    return world, WORLDS[world].index(level) + 1


def level_after(level: int) -> int | None:
    return next(iter(LEVELS[LEVELS.index(level) + 1 :]), None)


def next_level(stars: Mapping[int, int], latest: int | None) -> int | None:
    """Go on from the level solved last, then fill in the gaps, then win the missing stars.

    >>> next_level({}, None), next_level({1: 3, 8: 1}, 8), next_level({1: 3, 12: 3}, 12)
    (1, 13, 2)
    """
    onward = LEVELS[LEVELS.index(latest) :] if latest else []
    unsolved = [level for level in onward + LEVELS if level not in stars]
    imperfect = [level for level in LEVELS if stars.get(level, 0) < 3]
    return next(iter(unsolved or imperfect), None)
