"""Changes to what the game believes the answers are."""

from games.guess.engine.tree import TABLE_VOTES, Votes
from games.guess.models import EvidenceRow, NodeRow
from games.guess.store.changes.base import Change, Done
from games.guess.store.editor import Editor, Stale
from games.guess.store.paths import things_below


class Correct(Change):
    """A correction is made on purpose, so it is as sure as a cell of a table."""

    kind = "correct"
    thing: int
    question: int
    answer: bool

    def apply(self, editor: Editor) -> Done:
        thing, question = editor.thing(self.thing), editor.question(self.question)
        votes = Votes(TABLE_VOTES, 0) if self.answer else Votes(0, TABLE_VOTES)
        before = editor.set_votes(thing.id, question.id, votes)
        if before == votes:
            raise Stale("That answer has already been changed.")
        difference = Votes(before.yes - votes.yes, before.no - votes.no)
        undo = Recount(thing=thing.id, question=question.id, difference=difference)
        answer = "Yes" if self.answer else "No"
        return Done(f"said that “{question.text}” is {answer} for {thing.name}", undo, thing.id)


class Recount(Change):
    """Puts a correction back by a difference, so that votes cast since then are kept."""

    kind = "recount"
    thing: int
    question: int
    difference: Votes

    def apply(self, editor: Editor) -> Done:
        thing, question = editor.thing(self.thing), editor.question(self.question)
        editor.add_votes(thing.id, question.id, self.difference)
        yes, no = self.difference
        undo = Recount(thing=thing.id, question=question.id, difference=Votes(-yes, -no))
        return Done(f"put back the answer to “{question.text}” for {thing.name}", undo, thing.id)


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
