"""What Parlour can think of, and which of those it picks."""

from collections.abc import Collection
from heapq import nlargest
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import says_no, says_yes
from games.guess.core.engine.tree import YES
from games.guess.you_ask.engine.game import Secret

ENOUGH_ANSWERS = 5
WELL_KNOWN = 2  # The least fame of a thing that any child has heard of.
_WEIGHT_BY_FAME = np.array([1.0, 3, 60, 100])
_ALREADY_HAD = 0.1
_CANNOT_ANSWER = 1e-6  # A round should not open with "I'm not sure".
# The starters' things that stand for a whole group. Nobody would guess one, or know what it does.
_BROAD = {"bird", "fish", "insect", "person", "monster", "meat", "fruit", "vegetables", "clothes"}
_BROAD |= {"toy", "plant", "planet"}
# Parlour guesses these if a player thinks of one, but does not suggest them to a child.
_UNSUITABLE = {"wine", "beer", "prison", "devil", "army tank", "razor"}


def candidates(belief: Belief) -> NDArray[np.bool]:
    """By thing: the everyday ones, of which enough is known.

    A starter's kind has to be well known: a polar bear is, and a Siamese cat is not.
    """
    sources = np.array([thing.source for thing in belief.things.values()], str)
    is_a_kind = np.isin(belief.thing_ids, list(belief.kinds.chains))
    is_everyday = (sources == "") | (_fames(belief) >= np.where(is_a_kind, WELL_KNOWN, 1))
    is_left_out = np.isin(sources, list(_BROAD | _UNSUITABLE))
    return np.asarray(is_everyday & ~is_left_out & _known_enough(belief))


def pick(belief: Belief, already_had: Collection[int], first_question: int, random: Random) -> int:
    """Prefer what children know, which includes all that the family taught, and what is new."""
    weights = _WEIGHT_BY_FAME[_fames(belief)] * belief.derived(candidates)
    weights[np.isin(belief.thing_ids, list(already_had))] *= _ALREADY_HAD
    cells = belief.column(first_question)
    weights[~says_yes(cells) & ~says_no(cells)] *= _CANNOT_ANSWER
    return random.choices(list(belief.things), weights.tolist())[0]


def some_favourites(belief: Belief, count: int, random: Random) -> list[int]:
    """Return the best known first, and otherwise at random."""
    worth = np.minimum(_fames(belief), WELL_KNOWN) * belief.derived(candidates)
    worths = dict(zip(belief.things, worth.tolist(), strict=True))
    return nlargest(count, worths, key=lambda thing: worths[thing] + random.random())


def secret_of(belief: Belief, thing: int) -> Secret | None:
    if not (it := belief.things.get(thing)):
        return None
    return Secret(thing, (it.name, *it.other_names), it.emoji, belief.answers(thing))


def well_known_animals(belief: Belief) -> set[int]:
    """Return the starter's own, whatever the family has taught."""
    like_a_person = [it.column for it in belief.questions.values() if it.source == "person-like"]
    return {
        id
        for id, animal in belief.things.items()
        if animal.source and animal.source not in _BROAD
        if animal.fame >= WELL_KNOWN and not animal.kind_of
        if YES not in map(animal.cell, like_a_person)
    }


def _fames(belief: Belief) -> NDArray[np.int64]:
    return np.where(belief.has_row, [each.fame for each in belief.things.values()], WELL_KNOWN)


def _known_enough(belief: Belief) -> NDArray[np.bool]:
    """Less will do in a tree that knows little about anything."""
    layout = belief.layout
    leaves = np.arange(len(layout.things))
    opened, closed = (
        np.sort(ends).searchsorted(leaves, "right") for ends in (layout.starts, layout.stops)
    )
    known = np.count_nonzero(says_yes(belief.table) | says_no(belief.table), axis=1)
    np.maximum.at(known, belief.thing_of_leaf, opened - closed)
    enough = min(ENOUGH_ANSWERS, np.median(known) / 2) if len(known) else 0
    return np.asarray((known >= enough) & (known > 0))
