"""The next turn of a round: walk the tree, make sure, guess, and keep trying."""

from math import log
from typing import NamedTuple

from games.guess.engine.cells import says_no, says_yes
from games.guess.engine.guesser.choice import SURE, Weighing
from games.guess.engine.guesser.knowledge import Knowledge
from games.guess.engine.guesser.layout import Fork, Leaf
from games.guess.engine.round import TURN_BUDGET, Round
from games.guess.engine.turns import Ask, Asked, Guess, Pause, Went

MOST_STAND_INS = 2


class NextTurn(NamedTuple):
    round: Round  # With the branches that the guesser has just chosen.
    action: Ask | Guess | Pause
    sureness: float = 0  # From 0, with no idea, to 1.


def next_turn(knowledge: Knowledge, round: Round) -> NextTurn:
    """It depends on the tree and the round alone, so a reload shows the same turn."""
    if not (node := _position(knowledge, round)):
        return NextTurn(round, Pause.EMPTY)
    if round.rejected:
        return _after_a_miss(knowledge, round)

    while isinstance(node, Fork):
        aside = {move.question: move.answer for move in round.moves if isinstance(move, Asked)}
        if node.id not in round.branches and node.question not in aside:
            return NextTurn(round, Ask(node.question, node.id), _progress(knowledge, node))
        if (branch := aside.get(node.question)) is None:
            weighing = Weighing(knowledge, round)
            share = weighing.share_of_yes(node)
            may_ask = (
                not all(isinstance(m, Asked) for m in round.moves[-MOST_STAND_INS:])
                and round.turns_taken < TURN_BUDGET // 2 + 4
            )
            if may_ask and 1 - SURE < share < SURE and (ask := weighing.stand_in(node)):
                return NextTurn(round, ask, _progress(knowledge, node))
            branch = share > 0.5 + 1e-9
        round, node = round.then(Went(node.id, branch)), knowledge.layout.below(node, branch)

    if _was_taught_so(knowledge, round, node):
        return NextTurn(round, Guess(node.thing), SURE)
    weighing = Weighing(knowledge, round)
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


def _was_taught_so(knowledge: Knowledge, round: Round, leaf: Leaf) -> bool:
    layout, thing = knowledge.layout, knowledge.thing_of_leaf[leaf.number]
    if unsure := round.asked - round.answers.keys():
        voted_on = knowledge.votes_on(leaf.thing)
        if not voted_on or not unsure.isdisjoint(voted_on):
            return False
    if not knowledge.has_row[thing]:
        return True
    above = (layout.starts <= leaf.number) & (leaf.number < layout.stops)
    cells = knowledge.arrays.table[thing, knowledge.columns[knowledge.question_of_fork[above]]]
    went_yes = leaf.number < layout.middles[above]
    return bool(says_no(cells[went_yes]).any() or says_yes(cells[~went_yes]).any())


def _after_a_miss(knowledge: Knowledge, round: Round) -> NextTurn:
    weighing = Weighing(knowledge, round)
    if round.is_worn_out or not weighing.weights.any():
        return NextTurn(round, Pause.STUMPED)
    if not round.is_paused:
        return NextTurn(round, weighing.keep_trying(), weighing.sureness)
    first_pass_overran = len(round.rejected) == 1 and round.turns_taken > TURN_BUDGET
    if first_pass_overran or round.turns_taken % TURN_BUDGET == 0:
        return NextTurn(round, Pause.BEATEN)
    return NextTurn(round, Pause.MISSED, weighing.sureness)
