"""Small trees, and ways to look at one, for the tests of tree files."""

from datetime import UTC, datetime

from games.guess.core.engine.draft import ROOT, Draft
from games.guess.core.engine.tree import Line, Node, Question, Thing, Tree, Votes
from games.guess.files.engine.branches import with_nodes

PETS = Tree(
    name="Pets",
    things={1: Thing("an owl", "🦉", 3), 2: Thing("a cat", "🐈"), 3: Thing("Rex", plays=1)},
    questions={1: Question("Can it fly?"), 2: Question("Does it purr?")},
    nodes=[
        Node(1, None, None, 1, None),
        Node(2, 1, True, None, 1),
        Node(3, 1, False, 2, None),
        Node(4, 3, True, None, 2),
        Node(5, 3, False, None, 3),
    ],
    evidence={(1, 2): Votes(1, 4)},
    history=(
        Line(datetime(2026, 3, 1, 9, 30, tzinfo=UTC), "", "start", "started this tree"),
        Line(datetime(2026, 3, 2, 17, 5, 9, 250, UTC), "🦊 Mum", "teach", "taught me Rex", 3),
    ),
)


def chain(depth):
    """A tree in which every "no" leads to another question."""
    draft, place = Draft(), ROOT
    for number in range(depth):
        yes, place = draft.fork(place, draft.question(f"Is it number {number}?"))
        draft.leaf(yes, draft.thing(f"a thing {number}"))
    draft.leaf(place, draft.thing("a last thing"))
    return draft.tree("Chain")


def outline(tree):
    """Return a small tree as a name, or as (question, yes side, no side)."""
    tree = with_nodes(tree)
    nodes = {(node.parent, node.branch): node for node in tree.nodes}

    def below(node):
        if node.question is None:
            return tree.things[node.thing].name
        yes, no = nodes[node.id, True], nodes[node.id, False]
        return tree.questions[node.question].text, below(yes), below(no)

    return below(nodes[None, None])
