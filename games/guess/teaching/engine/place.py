"""Where a lesson goes, whatever has been changed since its round began."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.layout import Fork, Leaf
from games.guess.playing.engine.lessons import lesson_first
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.strategy import weighed
from games.guess.playing.engine.turns import Ask, Guess, Rejected
from games.guess.playing.engine.walk import follow, walk


class Place(NamedTuple):
    """A lesson needs a rival to be told from, unless the tree is empty."""

    rival: int | None = None
    detour: Ask | None = None  # A question that the round must answer before it comes to one.
    beyond: Mapping[bool | None, int] = {}  # The thing that each answer to that leads straight to.
    way: Mapping[int, bool] = {}  # Answers that lead here, and so cannot tell it from its rival.
    node: Fork | Leaf | None = None  # In a tree with no table.


def place_of_lesson(belief: Belief, round: Round) -> Place:
    if belief.has_table:
        return _beside_the_first_guess(belief, round)
    layout = belief.layout
    if round.earlier:  # Its first answers are not in its address.
        node = walk(belief, round)
    else:
        node = follow(belief, layout.root, round.branches, round.answers, {})
    way = {fork.question: answer for fork, answer in layout.way_to(node)} if node else {}
    if not isinstance(node, Fork):
        return Place(node and node.thing, way=way, node=node)
    sides: dict[bool | None, Fork | Leaf] = {it: layout.below(node, it) for it in (True, False)}
    beyond = {answer: side.thing for answer, side in sides.items() if isinstance(side, Leaf)}
    return Place(None, Ask(node.question, node.id), beyond, way, node)


def _beside_the_first_guess(belief: Belief, round: Round) -> Place:
    """Any other lesson that fits is tried out first, so that the new one answers its question."""
    weighing = weighed(belief, round)
    likeliest = weighing.likeliest if weighing.certainty or not round.within else round.within
    guess = next((each for each in round.misses if each in belief.things), likeliest)
    misses = set(map(Rejected, round.misses))
    afresh = replace(round, moves=tuple(move for move in round.moves if move not in misses))
    match lesson_first(belief, afresh, guess):
        case Ask(question) as ask:
            theirs = (lesson for lesson in belief.lessons if lesson.question == question)
            return Place(None, ask, {it.answers[question]: it.thing for it in theirs})
        case Guess(taught):
            guess = taught
    rivals = belief.answers(guess)
    return Place(guess, way={q: a for q, a in round.answers.items() if rivals.get(q, a) == a})
