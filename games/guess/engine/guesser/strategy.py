"""The next turn of a round: walk the tree, make sure, guess, and keep trying."""

from math import log
from typing import NamedTuple

import numpy as np

from games.guess.engine.cells import says_no, says_yes
from games.guess.engine.guesser.choice import SURE, Weighing
from games.guess.engine.guesser.knowledge import Knowledge
from games.guess.engine.guesser.layout import Fork, Leaf
from games.guess.engine.round import TURN_BUDGET, Round
from games.guess.engine.turns import Ask, Asked, Guess, Pause, Went

MOST_STAND_INS = 2  # For each Not sure.
LAST_STAND_IN = 14  # After this turn, the rest of the walk needs all that are left.


class NextTurn(NamedTuple):
    round: Round  # With the branches that the guesser has just chosen.
    action: Ask | Guess | Pause
    sureness: float = 0  # From 0, with no idea, to 1.


def next_turn(knowledge: Knowledge, round: Round) -> NextTurn:
    """It depends on the tree and the round alone, so a reload shows the same turn."""
    if not (node := _position(knowledge, round)):
        return NextTurn(round, Pause.EMPTY)
    if round.rejected:
        return _after_a_miss(knowledge, round, node if isinstance(node, Leaf) else None)

    aside = {move.question: move.answer for move in round.moves if isinstance(move, Asked)}
    while isinstance(node, Fork):
        if node.id not in round.branches and node.question not in aside:
            return NextTurn(round, Ask(node.question, node.id), _progress(knowledge, node))
        branch: Ask | bool | None = aside.get(node.question)
        if branch is None:
            branch = _after_not_sure(knowledge, round, node)
        if isinstance(branch, Ask):
            return NextTurn(round, branch, _progress(knowledge, node))
        round, node = round.then(Went(node.id, branch)), knowledge.layout.below(node, branch)

    if _was_taught_so(knowledge, round, node):
        return NextTurn(round, Guess(node.thing), SURE)
    weighing = Weighing(knowledge, round, node)
    return NextTurn(round, weighing.make_sure(), weighing.sureness)


def _position(knowledge: Knowledge, round: Round) -> Fork | Leaf | None:
    """Return where the last answer that is still in the tree leads. Not sure leads nowhere yet."""
    layout = knowledge.layout
    for fork in filter(None, map(layout.fork, round.forks_from_last)):
        branch = round.branches[fork.id]
        return fork if branch is None else layout.below(fork, branch)
    return layout.root()


def _progress(knowledge: Knowledge, fork: Fork) -> float:
    """Return the share of the doubt that the walk has removed. It alone can make nobody sure."""
    leaves = len(knowledge.layout.things)
    return SURE * (1 - log(fork.leaves.stop - fork.leaves.start) / log(leaves))


def _after_not_sure(knowledge: Knowledge, round: Round, fork: Fork) -> Ask | bool:
    """Return the likelier branch, or first another question that would show which that is."""
    weighing = Weighing(knowledge, round)
    share = weighing.share_of_yes(fork)
    has_asked = all(isinstance(move, Asked) for move in round.moves[-MOST_STAND_INS:])
    if 1 - SURE < share < SURE and not has_asked and round.turns_taken < LAST_STAND_IN:
        return weighing.stand_in(fork) or share > 0.5
    return share > 0.5


def _was_taught_so(knowledge: Knowledge, round: Round, leaf: Leaf) -> bool:
    """Say whether these are the answers of a lesson, which must bring its thing at once."""
    if unsure := round.asked - round.answers.keys():
        # The round that taught it left a vote for each answer, and so none for a Not sure.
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


def _after_a_miss(knowledge: Knowledge, round: Round, leaf: Leaf | None) -> NextTurn:
    weighing = Weighing(knowledge, round, leaf)
    if round.is_worn_out or not weighing.has_ideas:
        return NextTurn(round, Pause.STUMPED)
    if not round.is_paused:
        return NextTurn(round, weighing.keep_trying(), weighing.sureness)
    first_pass_overran = len(round.rejected) == 1 and round.turns_taken > TURN_BUDGET
    if first_pass_overran or round.turns_taken % TURN_BUDGET == 0 or weighing.nothing_fits:
        return NextTurn(round, Pause.BEATEN)
    return NextTurn(round, Pause.MISSED, weighing.sureness)
