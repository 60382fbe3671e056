"""The next turn. It depends on the tree and the round alone, so a reload shows the same one."""

from dataclasses import replace
from math import log
from typing import NamedTuple

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.layout import Fork
from games.guess.playing.engine.chooser import choose
from games.guess.playing.engine.lessons import just_denied, lesson_first
from games.guess.playing.engine.round import TURN_BUDGET, Round
from games.guess.playing.engine.turns import Ask, Guess, Pause, Rejected, Within
from games.guess.playing.engine.walk import walk
from games.guess.playing.engine.weighing import Weighing

CLOSE = 0.5  # With this much of the doubt gone after twenty turns, it asks to go on.
SURE_AT_A_LEAF = 0.75
TRUST_IN_EARLIER_STEPS = 1000  # They have left the address, so they cannot be weighed one by one.


class NextTurn(NamedTuple):
    action: Ask | Guess | Pause
    sureness: float = 0  # From 0, with no idea, to 1.


def next_turn(belief: Belief, round: Round) -> NextTurn:
    if not belief.things:
        return NextTurn(Pause.EMPTY)
    if not belief.has_table and not round.has_guessed:
        return _classic_turn(belief, round)
    weighing = weighed(belief, round)
    if round.is_worn_out or not weighing.certainty:
        return NextTurn(Pause.STUMPED)
    # The family's own kinds are tried first, and No to one of those is not yet a miss.
    kinds = set(belief.kinds.below(round.within)).difference(round.rejected)
    ours = {it for it in belief.kinds.below(round.within) if not any(belief.things[it].table)}
    has_missed = not ours.issuperset(round.misses)
    if round.within and not kinds and _has_just_run_out(belief, round):
        return NextTurn(Pause.WHICH, weighing.sureness)
    if round.has_just_missed and has_missed:
        return NextTurn(_after_a_miss(round, weighing), weighing.sureness)
    # Only trying out lessons can put off the first guess past the twentieth turn.
    taken = round.turns_taken % TURN_BUDGET if round.has_guessed else round.turns_taken
    action = choose(weighing, max(TURN_BUDGET - 1 - taken, 0))
    if isinstance(action, Guess) and not has_missed:
        action = lesson_first(belief, round, action.thing) or action
    return NextTurn(action, weighing.sureness)


def weighed(belief: Belief, round: Round) -> Weighing:
    within = round.within if round.within in belief.things else 0
    weighing = Weighing.at_first(belief, within, frozenset(round.rejected))
    first = belief.layout.node(round.steps[0].fork) if round.earlier and round.steps else None
    if isinstance(first, Fork):
        weights = weighing.weights.copy()
        weights[belief.thing_of_leaf[first.yes.start : first.no.stop]] *= TRUST_IN_EARLIER_STEPS
        weighing = replace(weighing, weights=weights / (weights.sum() or 1))
    for question, answer in round.replies.items():
        weighing = weighing.after(question, answer)
    return weighing.without(denied) if (denied := just_denied(belief, round)) else weighing


def _classic_turn(belief: Belief, round: Round) -> NextTurn:
    node = walk(belief, round)
    assert node is not None
    if not isinstance(node, Fork):
        # After Not sure, the walk may have passed a lesson by.
        was_unsure = any(step.answer is None for step in round.steps)
        lesson = lesson_first(belief, round, node.thing) if was_unsure else None
        return NextTurn(lesson or Guess(node.thing), SURE_AT_A_LEAF)
    progress = 1 - log(node.no.stop - node.yes.start) / log(len(belief.layout.ids))
    return NextTurn(Ask(node.question, node.id), SURE_AT_A_LEAF * progress)


def _has_just_run_out(belief: Belief, round: Round) -> bool:
    last = round.moves[-1]
    is_a_kind = isinstance(last, Rejected) and round.within in belief.kinds.above(last.thing)
    return is_a_kind or isinstance(last, Within)


def _after_a_miss(round: Round, weighing: Weighing) -> Pause:
    walked_past_the_end = len(round.rejected) == 1 and round.turns_taken > TURN_BUDGET
    if round.turns_taken % TURN_BUDGET and not walked_past_the_end:
        return Pause.MISSED
    return Pause.CLOSE if weighing.sureness >= CLOSE else Pause.BEATEN
