"""A few more questions about a thing just taught, so that one wrong answer does not hide it."""

from collections.abc import Collection
from typing import NamedTuple

from games.guess.core.engine.refusals import check_question, check_thing
from games.guess.core.engine.tree import LESSON_VOTES, Votes
from games.guess.core.store.editor import editing
from games.guess.core.store.knowledge import recall
from games.guess.ending.store.rounds import add_votes
from games.guess.playing.engine.round import Round
from games.guess.teaching.engine.questions import follow_up
from games.shared.database import Database

MOST_FOLLOW_UPS = 3


class FollowUp(NamedTuple):
    question: int
    text: str
    emoji: str


def next_follow_up(
    db: Database, slug: str, round: Round, thing: int, asked: Collection[int]
) -> FollowUp | None:
    """`asked` are the follow-ups that have been answered or skipped.

    The round's own questions are left out. An answer in place of its Not sure would hide the lesson
    from the same answers next time.
    """
    if len(asked) >= MOST_FOLLOW_UPS:
        return None
    belief = recall(db, slug).belief
    if (id := follow_up(belief, thing, {*asked, *round.replies})) is None:
        return None
    return FollowUp(id, belief.questions[id].text, belief.questions[id].emoji)


def answer_follow_up(db: Database, slug: str, thing: int, question: int, answer: bool) -> None:
    """The answer is part of a lesson, so it counts as much. Only the first one counts."""
    with editing(db, slug) as editor:
        tree = editor.known.tree
        check_thing(tree.things, thing)
        check_question(tree.questions, question)
        if (thing, question) not in tree.evidence and not tree.questions[question].names:
            add_votes(editor, thing, {question: Votes.of(answer, LESSON_VOTES)})
