"""All that a tree knows about one thing, or about one question."""

from itertools import islice
from typing import NamedTuple

from games.guess.browsing.engine import suggestions
from games.guess.browsing.engine.picture import Picture
from games.guess.browsing.engine.telling import TELLING, telling_facts
from games.guess.browsing.store.outline import Turning, WordedNode, turnings, worded
from games.guess.browsing.store.pictures import picture_of
from games.guess.core.engine.tree import KnownThing, Line, Question, Thing
from games.guess.core.models import ChangeRow
from games.guess.core.store.history import BROUGHT_A_THING, HistoryLine, newest_lines
from games.guess.core.store.knowledge import Knowledge, recall
from games.guess.core.store.trees import TreeLabel
from games.shared.database import Database
from games.shared.errors import NotFound

FIRST_FACTS = 60
MOST_FACTS = 1000
MOST_PLACES = 20


class NoSuchThing(NotFound):
    pass


class NoSuchQuestion(NotFound):
    pass


class BelievedAnswer(NamedTuple):
    question: int
    text: str
    answer: bool


class ThingDetails(NamedTuple):
    tree: TreeLabel
    id: int
    thing: Thing
    telling: list[tuple[Question, bool]]
    facts: list[BelievedAnswer]
    fact_count: int
    ways: dict[int, list[Turning]]  # With no table: the last turnings before each leaf.
    leaf_count: int
    lines: list[HistoryLine]
    first_lesson: Line | None
    merge_with: list[KnownThing]
    everyday_thing: Thing | None  # What it is a kind of.
    kinds: dict[int, Thing]
    may_be_kind_of: list[KnownThing]


class QuestionDetails(NamedTuple):
    tree: TreeLabel
    id: int
    question: Question
    forks: dict[int, list[WordedNode]]  # With no table: the Yes and the No child of each.
    fork_count: int


def about_thing(
    db: Database, slug: str, id: int, *, merge_with: str, kind_of: str, more_facts: bool
) -> ThingDetails:
    (label, memory, tree, belief), picture = _with_its_nodes(db, slug)
    if not (thing := tree.things.get(id)):
        raise NoSuchThing
    beliefs = {q: it for q, it in belief.answers(id).items() if not tree.questions[q].names}
    shown = sorted(beliefs, key=lambda question: not beliefs[question])
    del shown[MOST_FACTS if more_facts else FIRST_FACTS :]
    leaves = picture.leaves_of([id])
    way = [
        fork.question for leaf in leaves[:1] for fork, _ in islice(picture.climb(leaf), 2 * TELLING)
    ]
    own = [lesson.question for lesson in tree.lessons if lesson.thing == id]

    merged = [lost for lost in memory.merged_things if memory.thing(lost) == id]
    with db.read() as session:
        lines = newest_lines(session, label, ChangeRow.thing_id.in_([id, *merged]), limit=5)
        first = newest_lines(session, label, ChangeRow.thing_id == id, BROUGHT_A_THING, limit=1)
    if merge_with:
        others = suggestions.things(belief, merge_with)
    else:
        others = suggestions.namesakes_and_look_alikes(belief, thing.name)
    return ThingDetails(
        label,
        id,
        thing,
        telling=telling_facts(belief, beliefs, way[::-1] or own),
        facts=[BelievedAnswer(it, tree.questions[it].text, beliefs[it]) for it in shown],
        fact_count=len(beliefs),
        ways={
            it.id: turnings(tree, [*islice(picture.climb(it), 2)]) for it in leaves[:MOST_PLACES]
        },
        leaf_count=len(leaves),
        lines=lines,
        first_lesson=first[0].line if first else None,
        merge_with=[match for match in others if match.id != id],
        everyday_thing=tree.things.get(thing.kind_of or 0),
        kinds={kind: each for kind, each in tree.things.items() if each.kind_of == id},
        may_be_kind_of=[it for it in suggestions.things(belief, kind_of) if it.id != id],
    )


def about_question(db: Database, slug: str, id: int, first: int | None) -> QuestionDetails:
    """The fork `first`, if it asks this question, leads the list."""
    (label, _, tree, _), picture = _with_its_nodes(db, slug)
    if id not in tree.questions or tree.questions[id].names:
        raise NoSuchQuestion
    forks = [node for node in picture.nodes.values() if node.question == id]
    shown = sorted(forks, key=lambda fork: fork.id != first)[:MOST_PLACES]
    sides = {fork.id: [worded(tree, child) for child in picture.children(fork)] for fork in shown}
    return QuestionDetails(label, id, tree.questions[id], sides, len(forks))


def _with_its_nodes(db: Database, slug: str) -> tuple[Knowledge, Picture]:
    """A table's picture takes a while to grow, and these pages can do without it."""
    known = recall(db, slug)
    return (known, Picture(())) if known.label.has_table else picture_of(db, slug)
