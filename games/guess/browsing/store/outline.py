"""The part of a tree that is drawn on one page."""

from itertools import islice
from typing import NamedTuple

from sqlalchemy import select

from games.guess.browsing.engine import suggestions
from games.guess.browsing.engine.picture import Picture
from games.guess.browsing.store.pictures import picture_of
from games.guess.core.engine.subjects import by_name
from games.guess.core.engine.tree import BY_NAME, KnownThing, Node, Tree
from games.guess.core.models import ChangeRow
from games.guess.core.store.history import BROUGHT_A_THING
from games.guess.core.store.trees import TreeLabel
from games.shared.database import Database

DRAWN = 14  # Forks on the way to the chosen node that are drawn.
LISTED = 60  # Forks before those that are listed.
GLIMPSED = 3  # Pictures on a closed branch.


class Room(NamedTuple):
    """How much of the chosen branch is opened."""

    whole: int  # With no more nodes than this, all of it.
    part: int  # Otherwise, as many levels as make no more than this.
    levels: int


ON_SCREEN = Room(whole=19, part=10, levels=10)
ON_PAPER = Room(whole=47, part=31, levels=9)


class WordedNode(NamedTuple):
    """A node with its words: a question's text, or a thing's name and pictures."""

    id: int
    parent: int | None
    branch: bool | None
    question: int | None
    thing: int | None
    text: str
    emoji: str = ""
    photo: str = ""
    can_be_changed: bool = False  # A question that is made of names cannot.


class Turning(NamedTuple):
    """A fork on the way to a node, and the answer that leads towards that node."""

    fork: int
    text: str
    answer: bool | None


class Outline(NamedTuple):
    tree: TreeLabel
    nodes: dict[int, WordedNode]  # None in an empty tree. The first is the one on the trunk.
    sides: dict[int, list[int]]  # The children of each open fork, from left to right.
    glimpses: dict[int, list[KnownThing]]  # Of a few things in each closed branch.
    ours: set[int]  # Nodes that are, or lead to, something that the family taught.
    chosen: WordedNode | None
    way: list[Turning]  # To the chosen node, or the end of that way.
    starts_earlier: bool
    matches: list[KnownThing]
    taught: list[KnownThing]  # The newest first.


def outline(
    db: Database,
    slug: str,
    *,
    at: int | None = None,
    find: str = "",
    thing: int | None = None,
    room: Room = ON_SCREEN,
    drawn: int = DRAWN,
) -> Outline:
    """Open the way to the node `at`, or to `thing`, or to the best match for `find`."""
    (label, _, tree, belief), picture = picture_of(db, slug)
    found = suggestions.things(belief, find)
    matches = [*dict.fromkeys([*suggestions.known(belief, [thing]), *found])]
    chosen = picture.leaves_of([matches[0].id])[0] if matches else picture.nodes.get(at or 0)
    way = list(islice(picture.climb(chosen), drawn + LISTED + 1)) if chosen else []

    top = chosen or picture.root
    forks = [fork for fork, _ in way[:drawn]][::-1] + (_opened(picture, top, room) if top else [])
    sides = {fork.id: picture.children(fork) for fork in forks}
    shown = [*forks[:1], *(child for children in sides.values() for child in children)]
    nodes = {node.id: worded(tree, node) for node in shown or filter(None, [top])}

    tips = [picture.nodes[id] for id in nodes if id not in sides]
    glimpses = {}
    for tip in (each for each in tips if each.question):
        things = suggestions.known(belief, picture.glimpses(tip))
        unlike = {(it.emoji, it.photo): it for it in things if it.emoji or it.photo}
        glimpses[tip.id] = ([*unlike.values()] or things[:1])[:GLIMPSED]
    with db.read() as session:
        lessons = select(ChangeRow.thing_id).filter_by(tree_id=label.memory_id)
        newest_first = lessons.where(BROUGHT_A_THING).order_by(ChangeRow.line.desc())
        taught = [it for it in dict.fromkeys(session.scalars(newest_first)) if it in tree.things]
    return Outline(
        label,
        nodes,
        {fork: [child.id for child in children] for fork, children in sides.items()},
        glimpses,
        picture.leading_to({it for it in taught if it}).intersection(tip.id for tip in tips),
        chosen and nodes[chosen.id],
        turnings(tree, way[: drawn + LISTED]),
        len(way) > drawn + LISTED,
        matches,
        suggestions.known(belief, taught),
    )


def worded(tree: Tree, node: Node) -> WordedNode:
    if node.question is None:
        thing = tree.things[node.thing or 0]
        return WordedNode(*node, thing.name, thing.emoji, thing.photo)
    asked = tree.questions.get(node.question) or by_name(tree, [node.question - BY_NAME])
    return WordedNode(*node, asked.text, can_be_changed=not asked.names)


def turnings(tree: Tree, nearest_first: list[tuple[Node, bool | None]]) -> list[Turning]:
    """Return them from the top down."""
    return [Turning(fork.id, worded(tree, fork).text, to) for fork, to in reversed(nearest_first)]


def _opened(picture: Picture, top: Node, room: Room) -> list[Node]:
    """Return the forks whose children are drawn: whole levels of them, from the top down."""
    levels: list[list[Node]] = []
    for level in islice(picture.levels(top), room.levels + 1):
        levels.append(level)
        if sum(map(len, levels)) > room.whole:
            while sum(map(len, levels)) > room.part:
                levels.pop()
            break
    return [node for level in levels[:-1] for node in level if node.question]
