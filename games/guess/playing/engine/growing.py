"""Grows the picture of a tree with a table, which shows how truthful rounds go."""

from collections.abc import Iterator
from itertools import count

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import Cells, says_no, says_yes
from games.guess.core.engine.draft import ROOT, Slot
from games.guess.core.engine.layout import Numbers
from games.guess.core.engine.tree import BY_NAME, Node
from games.guess.playing.engine.chooser import choose
from games.guess.playing.engine.odds import Odds
from games.guess.playing.engine.round import TURN_BUDGET
from games.guess.playing.engine.turns import Ask
from games.guess.playing.engine.weighing import Weighing

# Each of the chooser's turns weighs the whole table, so it is kept for the rounds that many play.
LEAST_PLAYED = 0.002

Sides = dict[bool | None, Numbers]  # The things that give each answer, if any do.


def grow(belief: Belief, *, with_not_sure: bool = True) -> list[Node]:
    """Return nodes with one leaf for each thing, each before those below it. Ids count from 1.

    A thing whose answer is unknown, or could be either, goes under Not sure. For a file that has
    no such branch it goes with the No side, or with the Yes side if there is no other.

    >>> from games.guess.core.engine.tree import Question, Thing, Tree
    >>> things = {1: Thing("an owl", table=bytes([101])), 2: Thing("a cat", table=bytes([1]))}
    >>> nodes = grow(Belief(Tree("Pets", things, {1: Question("Can it fly?", column=0)})))
    >>> [(node.branch, node.question, node.thing) for node in nodes]
    [(None, 1, None), (True, None, 1), (False, None, 2)]
    """
    nodes, ids = list[Node](), count(1)
    waiting: list[tuple[Slot, Numbers, Weighing | None]] = []
    if belief.things:
        waiting.append((ROOT, np.arange(len(belief.things)), Weighing.at_first(belief)))
    while waiting:
        slot, group, weighing = waiting.pop()
        if len(group) == 1 or not (split := _split(belief, group, weighing)):
            nodes += _by_name(slot, belief.thing_ids[group].tolist(), ids)
            continue
        question, sides, weighing = split
        nodes.append(fork := Node(next(ids), *slot, question, None))
        if None in sides and not with_not_sure:
            side = True not in sides
            sides[side] = np.sort(np.append(sides.pop(None), sides.get(side, group[:0])))
        for answer in (each for each in (None, False, True) if each in sides):
            after = weighing and weighing.after(question, answer)
            waiting.append(((fork.id, answer), sides[answer], after))
    return nodes


def _split(
    belief: Belief, group: Numbers, weighing: Weighing | None
) -> tuple[int, Sides, Weighing | None] | None:
    """Return a question, how it parts the group, and the round if the chooser is still asking."""
    weights = belief.derived(Odds).start
    while weighing and weights[group].sum() >= LEAST_PLAYED * weights.sum():
        if not isinstance(ask := choose(weighing, TURN_BUDGET), Ask):
            break
        if len(sides := _sides(group, belief.column(ask.question)[group])) > 1:
            return ask.question, sides, weighing
        weighing = weighing.after(ask.question, *sides)

    evener = np.sqrt(weights[group])  # So that obscure things are not far down the picture.
    questions, cells = belief.cells_of(group)
    yes, no, shares = says_yes(cells), says_no(cells), evener / evener.sum()
    parts = (yes != yes[0]).any(axis=0) | (no != no[0]).any(axis=0)
    if not parts.any():
        return None
    on_yes, on_no = shares @ yes, shares @ no
    worth = (on_yes * on_no + 1e-4 * (on_yes + on_no)) * belief.derived(_clearness)[questions]
    worth *= np.where((yes | no).all(axis=0), 1, 0.25)  # A third branch makes the picture wide.
    best = np.where(parts, worth.round(9), -1).argmax()
    return int(belief.question_ids[questions[best]]), _sides(group, cells[:, best]), None


def _sides(group: Numbers, cells: Cells) -> Sides:
    yes, no = says_yes(cells), says_no(cells)
    sides: Sides = {True: group[yes], False: group[no], None: group[~(yes | no)]}
    return {answer: things for answer, things in sides.items() if len(things)}


def _clearness(belief: Belief) -> NDArray[np.int64]:
    return np.array([1 + question.clarity for question in belief.questions.values()])


def _by_name(slot: Slot, things: list[int], ids: Iterator[int]) -> Iterator[Node]:
    """Ask for things that no question tells apart, one after another."""
    for thing in things[:-1]:
        yield (fork := Node(next(ids), *slot, BY_NAME + thing, None))
        yield Node(next(ids), fork.id, True, None, thing)
        slot = fork.id, False
    yield Node(next(ids), *slot, None, things[-1])
