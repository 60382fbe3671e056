"""What is kept of a leaf or a thing that is taken away, so that it can be put back later."""

from typing import NamedTuple

from pydantic import BaseModel

from games.guess.engine.tree import Votes
from games.guess.models import EvidenceRow, NodeRow, ThingRow
from games.guess.store.editor import Editor, Stale, thing_called

# Its neighbours may be forgotten too, so a cutting remembers this many forks above it.
LANDMARKS = 6


class Landmark(NamedTuple):
    fork: int
    version: int
    question: int
    text: str
    answer: bool  # Towards the leaf.
    opposite: int  # The node on the other branch.


class Cutting(NamedTuple):
    leaf: int
    landmarks: list[Landmark]  # Nearest first.


def take_cutting(editor: Editor, leaf: NodeRow) -> Cutting:
    landmarks: list[Landmark] = []
    node = leaf
    while len(landmarks) < LANDMARKS:
        fork, opposite = editor.node(node.parent_id), editor.sibling(node)
        if not fork or not opposite or fork.question_id is None:
            break
        text = editor.question(fork.question_id).text
        landmarks.append(
            Landmark(fork.id, fork.version, fork.question_id, text, bool(node.branch), opposite.id)
        )
        node = fork
    editor.prune(leaf)
    return Cutting(leaf.id, landmarks)


def regraft(editor: Editor, cutting: Cutting, thing: int) -> None:
    """Put a leaf back where it was, or as near to there as the tree now allows."""
    root = editor.nodes(NodeRow.parent_id.is_(None))
    if not root:
        editor.plant(cutting.leaf, thing)
        return
    if not cutting.landmarks:
        raise Stale("I have no question that tells it from what I know now. Teach it to me again.")
    beside, landmark = _nearest_place(editor, cutting.landmarks, root[0])
    fork = NodeRow(
        id=landmark.fork if landmark is cutting.landmarks[0] else editor.tree.new_id(),
        version=landmark.version,
        question_id=editor.add_question(landmark.text, old_id=landmark.question).id,
    )
    editor.graft(beside, fork, NodeRow(id=cutting.leaf, thing_id=thing, branch=landmark.answer))


def _nearest_place(
    editor: Editor, landmarks: list[Landmark], root: NodeRow
) -> tuple[NodeRow, Landmark]:
    """Return a node to go beside, and the question that parts the leaf from it."""
    below = landmarks[0]
    for landmark in landmarks:
        if fork := editor.node(landmark.fork):
            was_swapped = (fork.version - landmark.version) % 2 == 1
            return editor.child(fork.id, landmark.answer != was_swapped), below
        if opposite := editor.node(landmark.opposite):
            return opposite, landmark
        below = landmark
    return root, below


class Fact(NamedTuple):
    question: int
    text: str
    votes: Votes


class Keepsake(BaseModel, defer_build=True):
    """All of a thing but its leaves."""

    id: int
    name: str
    emoji: str
    plays: int
    facts: list[Fact]


def take_keepsake(editor: Editor, thing: ThingRow) -> Keepsake:
    facts = []
    for row in editor.evidence(EvidenceRow.thing_id == thing.id):
        text = editor.question(row.question_id).text
        facts.append(Fact(row.question_id, text, Votes(row.yes, row.no)))
        editor.remove(row)
    editor.remove(thing)
    return Keepsake(id=thing.id, name=thing.name, emoji=thing.emoji, plays=thing.plays, facts=facts)


def restore(editor: Editor, keepsake: Keepsake) -> list[tuple[int, Votes]]:
    """Bring a thing back, and return its votes by the ids that their questions have now."""
    if known := thing_called(editor.session, editor.tree.id, keepsake.name):
        raise Stale(f"I have been taught {known.name} again since then.")
    editor.add_thing(keepsake.name, keepsake.emoji, old_id=keepsake.id).plays = keepsake.plays
    restored = [
        (editor.add_question(fact.text, old_id=fact.question).id, fact.votes)
        for fact in keepsake.facts
    ]
    for question, votes in restored:
        editor.add_votes(keepsake.id, question, votes)
    return restored
