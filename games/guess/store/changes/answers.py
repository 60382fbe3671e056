"""Changes to what the game believes the answers are."""

from typing import Self

from games.guess.models import EvidenceRow, NodeRow
from games.guess.store.changes.base import Change, Done
from games.guess.store.editor import Editor, Stale
from games.guess.store.paths import things_below
from games.guess.tree import TABLE_VOTES, Votes


class Correct(Change):
    kind = "correct"
    thing: int
    question: int
    votes: Votes

    @classmethod
    def to(cls, answer: bool, *, thing: int, question: int) -> Self:
        """A correction is made on purpose, so it is as sure as a cell of a table."""
        votes = Votes(TABLE_VOTES, 0) if answer else Votes(0, TABLE_VOTES)
        return cls(thing=thing, question=question, votes=votes)

    def apply(self, editor: Editor) -> Done:
        thing, question = editor.thing(self.thing), editor.question(self.question)
        before = editor.set_votes(thing.id, question.id, self.votes)
        if before == self.votes:
            raise Stale("That answer has already been changed.")
        undo = Correct(thing=thing.id, question=question.id, votes=before)
        if sorted(self.votes) != [0, TABLE_VOTES]:
            return Done(
                f"put back the answer to “{question.text}” for {thing.name}", undo, thing.id
            )
        answer = "Yes" if self.votes.yes else "No"
        return Done(f"said that “{question.text}” is {answer} for {thing.name}", undo, thing.id)


class Swap(Change):
    """Swap Yes and No at one fork, and turn round the votes that would then contradict it."""

    kind = "swap"
    fork: int
    version: int
    turned: list[int] | None = None  # To put a swap back: the things whose votes it turned.

    def apply(self, editor: Editor) -> Done:
        fork = editor.node(self.fork)
        if not fork or fork.question_id is None:
            raise Stale("That question is not in this part of the tree any more.")
        if (fork.version - self.version) % 2:  # Two swaps cancel out.
            raise Stale("Someone has already swapped these answers.")
        editor.swap(fork)
        votes = editor.evidence(EvidenceRow.question_id == fork.question_id)
        if self.turned is None:
            yes, no = (_things_on_side(editor, fork, answer) for answer in (True, False))
            turned = {row.thing_id for row in votes if row.yes < row.no} & (yes - no)
            turned |= {row.thing_id for row in votes if row.yes > row.no} & (no - yes)
        else:
            turned = set(self.turned)
        for row in votes:
            if row.thing_id in turned:
                row.yes, row.no = row.no, row.yes
        undo = Swap(fork=fork.id, version=fork.version, turned=sorted(turned))
        return Done(f"swapped the answers to “{editor.question(fork.question_id).text}”", undo)


def _things_on_side(editor: Editor, fork: NodeRow, answer: bool) -> set[int]:
    return things_below(editor.session, editor.tree.id, editor.child(fork.id, answer).id)
