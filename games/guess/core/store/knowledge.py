"""What each tree knows now. It is kept between requests, and read again when its revision changes.

What a memory was given is kept for longer, so that after a write only the family's side is read.
"""

import threading
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from cachetools import LRUCache
from sqlalchemy import Boolean, ColumnElement, bindparam, literal_column, select
from sqlalchemy.orm import Session

from games.guess.core.engine import changes
from games.guess.core.engine.belief import Belief
from games.guess.core.engine.changes import Entry
from games.guess.core.engine.memory import Memory
from games.guess.core.engine.subjects import in_play
from games.guess.core.engine.tree import Node, Tree, Votes
from games.guess.core.models import ChangeRow, EvidenceRow, PhotoRow, QuestionRow, ThingRow, TreeRow
from games.guess.core.models.history import IS_SECRET, KINDS
from games.guess.core.store import given
from games.guess.core.store.given import Given
from games.guess.core.store.nodes import arranged, read_nodes, stored_nodes
from games.guess.core.store.trees import TreeLabel, tree_label
from games.shared.database import Database

THINGS_KEPT = 40_000  # In each of the two caches.


class Knowledge(NamedTuple):
    label: TreeLabel
    memory: Memory
    tree: Tree
    belief: Belief


def _weight(things: Collection[int]) -> int:
    """A tree that is too big for the cache takes the whole of it."""
    return min(len(things) + 100, THINGS_KEPT)


# Each is by tree and language. What was given stands with the edition that it was read at.
_given = LRUCache[tuple[int, str], tuple[str, Given]](
    THINGS_KEPT, lambda kept: _weight(kept[1].tree.things)
)
_known = LRUCache[tuple[int, str, frozenset[int]], Knowledge](
    THINGS_KEPT, lambda it: _weight(it.memory.things)
)
_keeping = threading.Lock()
_reading = threading.Lock()  # Twenty players after one lesson should cause one read.

_ENTRIES = (
    select(ChangeRow.line, ChangeRow.kind, ChangeRow.fields, ChangeRow.is_on, ChangeRow.shown_in)
    .where(ChangeRow.tree_id == bindparam("memory"), ChangeRow.is_on.is_not(None))
    .order_by(ChangeRow.line)
)
_EVIDENCE = select(
    EvidenceRow.thing_id, EvidenceRow.question_id, EvidenceRow.yes, EvidenceRow.no
).where(EvidenceRow.tree_id == bindparam("memory"))
_PHOTOS = select(PhotoRow.key).where(PhotoRow.tree_id == bindparam("memory"))
# Written out, so that the database sees that it has an index for just these rows.
_TAUGHT_OR_PLAYED = literal_column("(place IS NULL OR plays > 0)", Boolean)


def recall(db: Database, slug: str) -> Knowledge:
    with db.read() as session:
        return knowledge_of(session, tree_label(session, slug))


def with_secrets(
    session: Session, label: TreeLabel, things: Collection[int] | None = None
) -> TreeLabel:
    """Return the tree for a reader who may know the secrets about these things, or about all."""
    kept = select(ChangeRow.thing_id).filter_by(tree_id=label.memory_id).where(IS_SECRET)
    found = frozenset(filter(None, session.scalars(kept)))
    return label._replace(secrets=found if things is None else found.intersection(things))


def known_to(label: TreeLabel) -> ColumnElement[bool]:
    """The changes that this reader may know."""
    return ~ChangeRow.is_secret | ChangeRow.thing_id.in_(label.secrets)


def knowledge_of(session: Session, label: TreeLabel) -> Knowledge:
    """During a change, this does not show what that has done so far. `read_memory` does."""
    if not (known := _kept(label)):
        with _reading:
            known = _kept(label) or _read(session, label)
    return known._replace(label=label)


def _kept(label: TreeLabel) -> Knowledge | None:
    with _keeping:
        known = _known.get((label.id, label.words, label.secrets))
    return known if known and known.label.revision == label.revision else None


def _read(session: Session, label: TreeLabel) -> Knowledge:
    with _keeping:
        for key, each in list(_known.items()):
            if each.label.memory_id == label.memory_id and each.label.revision != label.revision:
                del _known[key]
        same = (each for each in _known.values() if each.label.revision == label.revision)
        twins = [
            each.belief
            for each in same
            if (each.label.id, each.label.secrets) == (label.id, label.secrets)
        ]
    memory = read_memory(session, label)
    tree = in_play(memory, label.subject, () if label.has_table else _nodes(session, label, memory))
    known = Knowledge(
        label, memory, tree, twins[0].in_the_words_of(tree) if twins else Belief(tree)
    )
    with _keeping:
        _known[label.id, label.words, label.secrets] = known
    return known


def _nodes(session: Session, label: TreeLabel, memory: Memory) -> list[Node]:
    """The stored nodes are everyone's, so a secret is given its place among them here."""
    if not label.secrets:
        return read_nodes(session, label.id)
    ids = count(session.get_one(TreeRow, label.id).last_id + 1)
    nodes = arranged(session, label.id, stored_nodes(session, label.id), memory, ids.__next__)
    return sorted(Node(*node[:5]) for node in nodes)


def read_memory(session: Session, label: TreeLabel) -> Memory:
    start, taught, taught_questions = first_tree(session, label)
    return _memory(session, label, start, _entries(session, label), taught, taught_questions)


def first_tree(session: Session, label: TreeLabel) -> tuple[Tree, set[int], set[int]]:
    """Return every thing and question as it first came, and the ids of those that were taught."""
    session.flush()
    first, connection = _given_to(session, label), session.connection()
    things = given.read_things(session, label.memory_id, _TAUGHT_OR_PLAYED)
    was_answered = QuestionRow.agreed + QuestionRow.disputed > 0
    questions = given.read_questions(
        session, label.memory_id, QuestionRow.place.is_(None) | was_answered
    )
    taught, taught_questions = things.keys() - first.things, questions.keys() - first.questions
    for id in things.keys() - taught:
        things[id] = first.things[id]._replace(plays=things[id].plays)
    for id in questions.keys() - taught_questions:
        now = questions[id]
        questions[id] = first.questions[id]._replace(agreed=now.agreed, disputed=now.disputed)

    votes = connection.execute(_EVIDENCE, {"memory": label.memory_id})
    start = replace(
        first,
        things={**first.things, **things},
        questions={**first.questions, **questions},
        evidence={(thing, question): Votes(yes, no) for thing, question, yes, no in votes},
    )
    return _with_first_words(start, label), taught, taught_questions


def memory_about(
    session: Session, label: TreeLabel, things: Iterable[int], until: int | None = None
) -> Memory:
    """Read just enough to name these things, and to word their lines and those about no thing.

    It takes the same time however big the tree is. With `until`, later lines are left out.
    """
    earlier = [] if until is None else [ChangeRow.line <= until]
    is_merge = ChangeRow.kind == changes.MergeThings.__name__
    merges = _entries(session, label, is_merge, *earlier)
    ids = {*things, *(id for entry in merges for id in changes.things_in(entry.change))}
    theirs = ChangeRow.thing_id.in_(ids) | ChangeRow.thing_id.is_(None)
    entries = _entries(session, label, theirs, *earlier)
    others = {id for entry in entries for id in changes.things_in(entry.change)} - ids
    if others:  # What they are kinds of.
        theirs |= ChangeRow.thing_id.in_(others)
        entries = _entries(session, label, theirs, *earlier)

    asked = {id for entry in entries for id in changes.questions_in(entry.change)}
    start = Tree(
        "",
        given.read_things(session, label.memory_id, ThingRow.id.in_(ids | others)),
        given.read_questions(session, label.memory_id, QuestionRow.id.in_(asked)) if asked else {},
    )
    if label.world_id:
        start = given.translated(session, label, start, whole=False).as_in(label.subject)
    was_taught = ThingRow.place.is_(None), ThingRow.id.in_(start.things)
    taught = select(ThingRow.id).filter_by(tree_id=label.memory_id).where(*was_taught)
    start = _with_first_words(start, label)
    return _memory(session, label, start, entries, set(session.scalars(taught)), ())


def _with_first_words(tree: Tree, label: TreeLabel) -> Tree:
    name, sentence = label.first_words[label.words]
    language = label.language if label.world_id else label.words
    return replace(
        tree, name=name, language=language, guess_sentence=sentence, starter=label.starter
    )


def _memory(
    session: Session,
    label: TreeLabel,
    start: Tree,
    entries: list[Entry],
    taught: Collection[int],
    taught_questions: Collection[int],
) -> Memory:
    memory = Memory(start, entries, taught, taught_questions)
    memory.keep_only_photos(set(session.connection().scalars(_PHOTOS, {"memory": label.memory_id})))
    return memory


def _entries(session: Session, label: TreeLabel, *which: ColumnElement[bool]) -> list[Entry]:
    query = _ENTRIES.where(known_to(label), *which)
    rows: Any = session.connection().execute(query, {"memory": label.memory_id})
    return [
        Entry(line, KINDS[kind](**fields), is_on)
        for line, kind, fields, is_on, shown_in in rows
        if shown_in == label.id or not issubclass(KINDS[kind], changes.Setting)
    ]


def _given_to(session: Session, label: TreeLabel) -> Tree:
    def kept(words: str, read: Callable[[], Given]) -> Given:
        with _keeping:
            edition, found = _given.get((label.memory_id, words), ("", None))
        if found is None or edition != label.edition:
            found = read()
            with _keeping:
                _given[label.memory_id, words] = label.edition, found
        return found

    def in_english() -> Tree:
        return kept("", lambda: Given(given.read_given(session, label.memory_id))).tree

    if not label.world_id:
        return in_english()
    in_words = kept(label.words, lambda: given.translated(session, label, in_english()))
    return in_words.as_in(label.subject)
