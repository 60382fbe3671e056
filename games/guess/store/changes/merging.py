"""Making two things, or two questions, into one."""

from games.guess.engine.tree import Votes
from games.guess.models import EvidenceRow, NodeRow
from games.guess.store.changes.base import Change, Done
from games.guess.store.changes.cuttings import (
    Cutting,
    Keepsake,
    regraft,
    restore,
    take_cutting,
    take_keepsake,
)
from games.guess.store.editor import Editor, Stale
from games.guess.store.lookup import question_worded
from games.guess.store.paths import answers_above
from games.shared.errors import Refused


class MergeThings(Change):
    kind = "merge things"
    thing: int
    into: int

    def apply(self, editor: Editor) -> Done:
        thing, into = editor.thing(self.thing), editor.thing(self.into)
        if thing is into:
            raise Refused("That is this very thing. Pick a different one to merge it with.")
        leaves = editor.nodes(NodeRow.thing_id == thing.id)
        for leaf in leaves:
            leaf.thing_id = into.id
        keepsake = take_keepsake(editor, thing)
        for fact in keepsake.facts:
            editor.add_votes(into.id, fact.question, fact.votes)
        editor.add_plays(into, keepsake.plays)
        moved = [leaf.id for leaf in leaves]
        cuttings = [cutting for leaf in moved for cutting in _cut_twins(editor, leaf)]
        undo = SplitThings(keepsake=keepsake, into=into.id, leaves=moved, cuttings=cuttings)
        return Done(f"merged {thing.name} into {into.name}", undo, into.id)


def _cut_twins(editor: Editor, leaf_id: int) -> list[Cutting]:
    """A question with the same thing on both sides tells nothing apart, so it goes."""
    cuttings = []
    leaf = editor.node(leaf_id)
    while leaf and (sibling := editor.sibling(leaf)) and sibling.thing_id == leaf.thing_id:
        cuttings.append(take_cutting(editor, leaf))
        leaf = sibling
    return cuttings


class SplitThings(Change):
    kind = "split things"
    keepsake: Keepsake
    into: int
    leaves: list[int]
    cuttings: list[Cutting]

    def apply(self, editor: Editor) -> Done:
        thing, into = self.keepsake, editor.thing(self.into)
        for cutting in reversed(self.cuttings):
            regraft(editor, cutting, into.id)
        shared = editor.nodes(NodeRow.thing_id == into.id)
        moved = set(self.leaves)
        own = [leaf for leaf in shared if leaf.id in moved]
        if not 0 < len(own) < len(shared):
            raise Stale(f"A way to {into.name} has been taken away since. Put that back first.")
        for question, votes in restore(editor, thing):
            editor.add_votes(into.id, question, Votes(-votes.yes, -votes.no))
        editor.add_plays(into, -thing.plays)
        for leaf in own:
            leaf.thing_id = thing.id
        undo = MergeThings(thing=thing.id, into=into.id)
        return Done(f"split {thing.name} from {into.name} again", undo, thing.id)


class MergeQuestions(Change):
    kind = "merge questions"
    question: int
    into: int

    def apply(self, editor: Editor) -> Done:
        question, into = editor.question(self.question), editor.question(self.into)
        if question is into:
            raise Refused("That is this very question. Pick a different one to merge it with.")
        if _follows(editor, question.id, into.id) or _follows(editor, into.id, question.id):
            raise Refused("I ask one of these after the other, so they must stay different.")
        forks = editor.nodes(NodeRow.question_id == question.id)
        for fork in forks:
            fork.question_id = into.id
        votes = {}
        for row in editor.evidence(EvidenceRow.question_id == question.id):
            votes[row.thing_id] = Votes(row.yes, row.no)
            editor.add_votes(row.thing_id, into.id, votes[row.thing_id])
            editor.remove(row)
        editor.remove(question)
        undo = SplitQuestions(
            question=question.id,
            text=question.text,
            into=into.id,
            forks=[fork.id for fork in forks],
            votes=votes,
        )
        return Done(f"merged “{question.text}” into “{into.text}”", undo)


def _follows(editor: Editor, later: int, earlier: int) -> bool:
    above = answers_above(editor.session, editor.tree.id, NodeRow.question_id == later)
    return any(question == earlier for question, _ in above)


class SplitQuestions(Change):
    kind = "split questions"
    question: int
    text: str
    into: int
    forks: list[int]
    votes: dict[int, Votes]  # By thing.

    def apply(self, editor: Editor) -> Done:
        into = editor.question(self.into)
        if question_worded(editor.session, editor.tree.id, self.text):
            raise Stale(f"I have been taught “{self.text}” again since then.")
        question = editor.add_question(self.text, old_id=self.question)
        moved = set(self.forks)
        for fork in editor.nodes(NodeRow.question_id == into.id):
            if fork.id in moved:
                fork.question_id = question.id
        for row in editor.evidence(EvidenceRow.question_id == into.id):
            if votes := self.votes.get(row.thing_id):
                editor.add_votes(row.thing_id, question.id, votes)
                editor.add_votes(row.thing_id, into.id, Votes(-votes.yes, -votes.no))
        undo = MergeQuestions(question=question.id, into=into.id)
        return Done(f"split “{question.text}” from “{into.text}” again", undo)
