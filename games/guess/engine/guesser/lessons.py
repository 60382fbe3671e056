"""Recognising the answers of a lesson, which must bring its thing as the first guess.

The round that taught a thing left a vote for each of its answers, and so none for a Not sure.
"""

import numpy as np

from games.guess.engine.cells import says_no, says_yes
from games.guess.engine.guesser.knowledge import Knowledge
from games.guess.engine.guesser.layout import Fork, Leaf
from games.guess.engine.round import Round


def was_taught_so(knowledge: Knowledge, round: Round, leaf: Leaf) -> bool:
    if unsure := round.asked - round.answers.keys():
        voted_on = knowledge.votes_on(leaf.thing)
        if not voted_on or not unsure.isdisjoint(voted_on):
            return False
    thing = knowledge.thing_of_leaf[leaf.number]
    if not knowledge.has_row[thing]:
        return True
    # Only a lesson can have put a thing where its table does not lead.
    way = knowledge.layout.way_to(leaf.number)
    cells = knowledge.arrays.table[thing, knowledge.columns_of(list(way))]
    return bool(np.where(list(way.values()), says_no(cells), says_yes(cells)).any())


def branch_of_a_lesson(knowledge: Knowledge, round: Round, fork: Fork) -> bool | None:
    """After Not sure: return the side of the newest thing that was taught with these answers."""
    if not knowledge.has_row.any():
        return None  # Without a table, a lesson can only add weight to the side that it took.
    things, questions, yes, no = knowledge.arrays.votes
    differs = questions == fork.question
    for question, answer in round.answers.items():
        differs |= (questions == question) & (yes < no if answer else yes > no)
    below = knowledge.layout.things[fork.leaves]
    is_taught = ~knowledge.has_row[knowledge.thing_of_leaf[fork.leaves]]
    fitting = is_taught & np.isin(below, things) & ~np.isin(below, things[differs])
    if not fitting.any():
        return None
    return bool(fork.leaves.start + np.where(fitting, below, -1).argmax() < fork.yes.stop)
