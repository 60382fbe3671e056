"""Writes what a tree believes as a CSV table that is safe to open in a spreadsheet."""

import csv
import io

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.tree import Tree
from games.guess.files.engine.refusals import check_table_size
from games.guess.files.engine.signature import numbered_names
from games.guess.files.engine.tables.cells import cell_of_names, guarded

_CELLS = ["", "no", *(f"{percent / 100}" for percent in range(1, 100)), "yes"]  # By byte.


def write_table(tree: Tree, signature: str) -> bytes:
    check_table_size(len(tree.things), len(tree.questions))
    belief, numbered = Belief(tree), numbered_names(tree.things)
    things = belief.things.values()
    above = (belief.kinds.above(number) for number in belief.things)
    labels = {
        "name": [thing.name for thing in things],
        "emoji": [thing.emoji for thing in things],
        "other names": [cell_of_names(thing.other_names) for thing in things],
        "kind of": [numbered[chain[0]] if chain else "" for chain in above],
    }
    columns = [
        [heading, *map(guarded, cells)]
        for heading, cells in labels.items()
        if signature or heading == "emoji" or any(cells)
    ]
    for number, question in belief.questions.items():
        cells = belief.column(number).tobytes()
        columns.append([guarded(question.text), *map(_CELLS.__getitem__, cells)])
    if signature:
        columns.append([guarded(signature), *[""] * len(things)])
    text = io.StringIO()
    csv.writer(text).writerows(zip(*columns, strict=True))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel does not assume UTF-8.
