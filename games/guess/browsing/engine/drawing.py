"""Where each node of a tree is drawn: growing upwards, with branches as close as they can stand."""

import textwrap
from collections.abc import Mapping, Sequence
from math import hypot
from typing import NamedTuple
from unicodedata import east_asian_width

SPACING = 128  # Between neighbours on one level.
RISE = 196  # From one level to the next. An answer fits between a bush and the level above.
TRUNK = 120  # From the ground to the first node.
_MARGIN, _SKY, _GROUND = 74, 110, 26
LETTER_WIDTH, _LINE_HEIGHT = 8, 17


class Spot(NamedTuple):
    x: int
    y: int
    girth: int  # Of the bough that leads here.


class Drawing(NamedTuple):
    """The foot of the trunk is at (0, 0), and up is negative, as in SVG."""

    spots: dict[int, Spot]
    left: int
    top: int
    width: int
    height: int


class Lettering(NamedTuple):
    lines: list[str]
    scale: float
    height: int
    stretch: float  # How much wider its letters are than most.


class _Branch(NamedTuple):
    """Each is measured across from the branch's own first node."""

    offsets: dict[int, tuple[float, int, int]]  # With its level, and how many tips it bears.
    edges: list[tuple[float, float]]  # The leftmost and rightmost node of each level.


def lay_out(root: int, sides: Mapping[int, Sequence[int]]) -> Drawing:
    """`sides` has each open fork's children, from the left. It is for what fits on one page.

    >>> {node: spot[:2] for node, spot in lay_out(1, {1: (2, 3)}).spots.items()}
    {1: (0, -120), 2: (-64, -316), 3: (64, -316)}
    """
    spots = {
        # As in a real tree, a bough has as much wood as all those that it bears.
        node: Spot(round(across), -TRUNK - level * RISE, round(13 * tips**0.5))
        for node, (across, level, tips) in _branch(root, sides).offsets.items()
    }
    left = min(spot.x for spot in spots.values()) - _MARGIN
    right = max(spot.x for spot in spots.values()) + _MARGIN
    top = min(spot.y for spot in spots.values()) - _SKY
    return Drawing(spots, left, top, right - left, _GROUND - top)


def _branch(node: int, sides: Mapping[int, Sequence[int]]) -> _Branch:
    if node not in sides:
        return _Branch({node: (0, 0, 1)}, [(0, 0)])
    branches = [_branch(child, sides) for child in sides[node]]
    shifts: list[float] = []
    for branch in branches:
        overlaps = (
            shift + a[1] - b[0]
            for shift, earlier in zip(shifts, branches, strict=False)
            for a, b in zip(earlier.edges, branch.edges, strict=False)
        )
        shifts.append(max(overlaps, default=-SPACING) + SPACING)
    tips = sum(it.offsets[child][2] for child, it in zip(sides[node], branches, strict=True))
    offsets = {node: (0.0, 0, tips)}
    for branch, shift in zip(branches, shifts, strict=True):
        move = shift - shifts[-1] / 2
        offsets |= {n: (x + move, level + 1, t) for n, (x, level, t) in branch.offsets.items()}
    levels: dict[int, list[float]] = {}
    for across, level, _ in offsets.values():
        levels.setdefault(level, []).append(across)
    return _Branch(offsets, [(min(row), max(row)) for _, row in sorted(levels.items())])


def bough(start: Spot, end: Spot) -> str:
    """Return an SVG path that leans out from a fork, turns upwards and tapers."""
    across, up = end.x - start.x, end.y - start.y
    knee = start.x + across * 0.45, start.y + up * 0.42
    bend = end.x, start.y + up * 0.3
    # The edges are offset at right angles to the way that the bough is going.
    length = hypot(across, up)
    normal = -up / length, across / length

    def edge(side: int) -> list[str]:
        base, tip = side * end.girth * 0.8, side * end.girth * 0.45
        middle = (base + tip) / 2
        points = [
            (start.x + base * normal[0], start.y + base * normal[1]),
            (knee[0] + middle * normal[0], knee[1] + middle * normal[1]),
            (bend[0] + tip, bend[1] + tip * normal[1]),
            (end.x + tip, end.y),
        ]
        return [f"{x:.0f} {y:.0f}" for x, y in points]

    out, back = edge(-1), edge(1)[::-1]
    return f"M{out[0]}C{' '.join(out[1:])}L{back[0]}C{' '.join(back[1:])}z"


def lettering(text: str, most_lines: int, letters: int = 13) -> Lettering:
    """Fit words on a plaque, since SVG breaks no lines. Long ones are written smaller.

    >>> lettering("Does it have four legs?", 4)
    Lettering(lines=['Does it have', 'four legs?'], scale=1, height=34, stretch=1)
    """
    is_wide = text.isupper() or any(east_asian_width(letter) in "WF" for letter in text)
    across = letters / (stretch := 1.9 if is_wide else 1)
    longest_word = 0 if is_wide else max(map(len, text.split()), default=0)
    for scale in (1, 0.8, 0.64):
        width, room = int(across / scale), int(most_lines / scale)
        if longest_word <= width and len(textwrap.wrap(text, width)) <= room:
            break
    lines = textwrap.wrap(text, width, max_lines=room, placeholder="…")
    if lines and not is_wide:  # "Mammoth" takes more room than its seven letters.
        widest = max(sum(map(_width_of, line)) for line in lines)
        stretch = max(1, widest / max(map(len, lines)))
        scale = min(scale, round(letters / widest, 2))
    return Lettering(lines, scale, round(len(lines) * _LINE_HEIGHT * scale), stretch)


def _width_of(letter: str) -> float:
    """In usual letters."""
    if letter in "mwMW":
        return 1.6
    return 0.6 if letter in " filjrtI.,'’" else 1.25 if letter.isupper() else 1
