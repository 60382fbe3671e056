"""Things that no column of a table tells apart are asked for by name."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.cells import says_no, says_yes
from games.guess.core.engine.name_questions import MOST_NAMES
from games.guess.core.engine.subjects import by_name
from games.guess.core.engine.tree import Tree


def with_twins_named(tree: Tree) -> Tree:
    """
    >>> from games.guess.core.engine.tree import Thing
    >>> twins = Tree("", {1: Thing("Ann"), 2: Thing("Bo"), 3: Thing("Cy")})
    >>> [question.text for question in with_twins_named(twins).questions.values()]
    ['Is it Ann or Bo?', 'Is it Ann rather than something else?']
    """
    table, twins = Belief(tree).table, defaultdict(list)
    answers = np.packbits(np.hstack([says_yes(table), says_no(table)]), axis=1)
    for thing, row in zip(tree.things, answers, strict=True):
        twins[row.tobytes()].append(thing)
    questions = dict(tree.questions)
    for group in twins.values():
        for names in _to_ask_for(sorted(group, key=lambda thing: tree.things[thing].name)):
            questions[len(questions) + 1] = by_name(tree, names)
    return replace(tree, questions=questions)


def _to_ask_for(things: list[int]) -> Iterator[list[int]]:
    """Take a few from the group at a time, and halve those."""
    start = 0
    while (left := len(things) - start) > 1:
        some = things[start : start + min((left + 1) // 2, MOST_NAMES)]
        yield some
        yield from _to_ask_for(some)
        start += len(some)
