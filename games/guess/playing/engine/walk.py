"""The classic game, for a tree with no table: follow the answers down to a leaf."""

from collections.abc import Mapping

import numpy as np

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.layout import Fork, Leaf
from games.guess.playing.engine.lessons import Replies, is_repeated
from games.guess.playing.engine.round import STEPS_KEPT, Round
from games.guess.playing.engine.turns import Step


def walk(belief: Belief, round: Round) -> Fork | Leaf | None:
    """Go on from the last answer whose fork is still in the tree."""
    forks = (belief.layout.node(step.fork) for step in reversed(round.steps))
    last = next((fork for fork in forks if isinstance(fork, Fork)), belief.layout.root)
    so_far = {step.question: step.answer for step in round.steps}
    return follow(belief, last, round.branches, {}, so_far)


def follow(
    belief: Belief,
    node: Fork | Leaf | None,
    at_fork: Mapping[int, bool | None],
    to_question: Replies,
    on_the_way_here: Replies,
) -> Fork | Leaf | None:
    """Return the first node from this one on that has no answer."""
    replies = dict(on_the_way_here)
    while isinstance(node, Fork) and (node.id in at_fork or node.question in to_question):
        answer = replies[node.question] = at_fork.get(node.id, to_question.get(node.question))
        if answer is None:
            answer = _if_unsure(belief, node, replies)
        node = belief.layout.below(node, answer)
    return node


def _if_unsure(belief: Belief, fork: Fork, replies: Replies) -> bool:
    """Go towards the first lesson that had these answers, or else where there is more to find."""
    if belief.questions[fork.question].names:
        return False
    yes, no = belief.layout.things[fork.yes], belief.layout.things[fork.no]
    for lesson in belief.lessons:
        if is_repeated(lesson, replies):
            sides = bool(np.any(yes == lesson.thing)), bool(np.any(no == lesson.thing))
            if any(sides):
                return lesson.assumed.get(fork.question, True) if all(sides) else sides[0]
    return len(yes) > len(no)


def with_room_to_go_back(belief: Belief, round: Round) -> Round:
    """Put steps that have dropped out of the round's address into it again, when it has few."""
    if not round.earlier or len(round.steps) >= STEPS_KEPT // 2:
        return round
    node = belief.layout.node(round.steps[0].fork) if round.steps else None
    way = belief.layout.way_to(node, last=STEPS_KEPT // 2) if node else []
    return round.recalling([Step(fork.id, fork.question, answer) for fork, answer in way])
