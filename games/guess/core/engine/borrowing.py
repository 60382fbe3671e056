"""A thing that is taught to a table starts from the answers of the things that it is like."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from games.guess.core.engine.cells import EITHER, Cells, says_no, says_yes
from games.guess.core.engine.kinds import Kinds
from games.guess.core.engine.layout import Places
from games.guess.core.engine.tree import BLANK, NO, YES, Tree

Likeness = Mapping[int, int]  # By thing: how much it counts. One that counts 0 can only object.
MOST_ALIKE, FEWEST_TO_TRUST = 40, 10
DOUBT = 5  # In a hundred. With more, a borrowed answer is not stated.


class Borrowed(NamedTuple):
    """Each has a row for each borrower."""

    hunches: Cells  # What those things answer on the whole. It helps to find the borrower.
    safe: Cells  # What nearly all of them answer, which may be said of it. The rest is blank.


def borrowers(tree: Tree, kinds: Kinds) -> Iterator[dict[int, Likeness]]:
    """Yield the things with no row, in groups. A kind comes after what it is a kind of."""
    lessons = {lesson.thing: lesson for lesson in reversed(tree.lessons)}
    groups: dict[int, dict[int, Likeness]] = {}
    lenders = {id for id, thing in tree.things.items() if any(thing.table)}
    other_kinds: dict[int, dict[int, int]] = {}
    for kind in lenders.intersection(kinds.chains):
        other_kinds.setdefault(kinds.above(kind)[0], {})[kind] = 0
    for id in (it for it in tree.things if it not in lenders) if lenders else ():
        like: Likeness = {}
        if above := kinds.above(id):
            like = {above[0]: 1, **other_kinds.get(above[0], {})}
        elif lesson := lessons.get(id):
            like = lesson.like or {lesson.rival or 0: 1}
            like = {it: share for it, share in like.items() if it in lenders}
            if 0 < len(like) < FEWEST_TO_TRUST:  # Its own blank row then makes it all doubtful.
                like = {**like, id: max(like.values())}
        if like:
            groups.setdefault(len(above), {})[id] = like
    yield from (groups[depth] for depth in sorted(groups))


def borrow(table: Cells, places: Places, likenesses: Sequence[Likeness]) -> Borrowed:
    shape = len(likenesses), table.shape[1]
    hunches, safe = np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
    for at, like in enumerate(likenesses):
        rows, shares = table[places.of(list(like))], np.array([*like.values()], np.float32)
        rows[rows == BLANK] = EITHER
        hunches[at] = shares @ rows / shares.sum() + 0.5
        is_yes, is_no = hunches[at] >= YES - DOUBT, hunches[at] <= NO + DOUBT
        objectors = rows[shares == 0]
        is_yes &= says_yes(objectors).all(axis=0)
        is_no &= says_no(objectors).all(axis=0)
        safe[at] = hunches[at] * (is_yes | is_no)
    return Borrowed(hunches, safe)
