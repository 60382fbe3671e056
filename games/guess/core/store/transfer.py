"""Whole trees into and out of the database."""

from dataclasses import replace
from itertools import chain

from sqlalchemy import insert, select
from sqlalchemy.orm import Session

from games.guess.core.engine.tree import BY_NAME, Line, Question, Thing, Tree
from games.guess.core.models import (
    ChangeRow,
    EvidenceRow,
    NodeRow,
    PhotoRow,
    QuestionRow,
    ThingRow,
    new_revision,
)
from games.guess.core.store.bulk import insert_many
from games.guess.core.store.capacity import check_room
from games.guess.core.store.given import given_row
from games.guess.core.store.history import as_line, is_about
from games.guess.core.store.knowledge import knowledge_of, known_to
from games.guess.core.store.nodes import StoredNode, batches
from games.guess.core.store.photos import photo_key
from games.guess.core.store.trees import TreeLabel, insert_tree
from games.shared.database.base import now
from games.shared.players.models import Player


def add_tree(session: Session, tree: Tree, player: Player | None) -> str:
    """Store `tree` as what a new memory is given, with the ids that it has. Return its slug."""
    row = insert_tree(session, tree.name, tree.language, tree.guess_sentence)
    row.starter, row.has_table, row.size = tree.starter, tree.has_table, len(tree.things)
    row.picture = next((thing.emoji for thing in tree.things.values() if thing.emoji), "")
    row.drawn = new_revision()

    keys = {thing: photo_key(photo) for thing, photo in tree.photos.items()}
    things = (
        (id, place, *it[:3], "\n".join(it.other_names), *it[4:-2], keys.get(id, ""))
        for place, (id, it) in enumerate(tree.things.items())
    )
    questions = (
        # A question that is made of names keeps no words of its own.
        (id, place, "" if it.names else it.text, *it[1:-2], " ".join(map(str, it.names)))
        for place, (id, it) in enumerate(tree.questions.items())
        if id < BY_NAME
    )
    evidence = (pair + votes for pair, votes in tree.evidence.items())
    insert_many(session, ThingRow, row.id, ("id", "place", *Thing._fields[:-1]), things)
    insert_many(session, QuestionRow, row.id, ("id", "place", *Question._fields[:-1]), questions)
    insert_many(session, NodeRow, row.id, StoredNode._fields[:-1], tree.nodes)
    insert_many(session, EvidenceRow, row.id, ("thing_id", "question_id", "yes", "no"), evidence)
    session.add(given_row(row.id, tree))
    session.add_all(
        PhotoRow(tree_id=row.id, thing_id=thing, key=keys[thing], jpeg=photo)
        for thing, photo in tree.photos.items()
    )

    # Nothing is added to a saved history, so that saving again gives the same file.
    history = tree.history or [Line(now(), "", "start")]
    notes = [
        {"line": number, "at": it.at, "who": it.who, "kind": it.kind, "thing_id": it.thing}
        | {"fields": {"mentions": it.mentions, "summary": it.summary}}
        for number, it in enumerate(history, 1)
    ]
    starter = player.id if player and not tree.history else None
    ours = insert(ChangeRow).values(tree_id=row.id, shown_in=row.id, player_id=starter)
    session.connection().execute(ours, notes)

    own_questions = (id for id in tree.questions if id < BY_NAME)
    row.last_id = max(chain(tree.things, own_questions, (node.id for node in tree.nodes), [0]))
    row.last_line = len(history)
    check_room(session, row)
    return row.slug


def load_tree(session: Session, label: TreeLabel) -> Tree:
    """Return a tree as it is now, with its history and its photos."""
    _, memory, tree, _ = knowledge_of(session, label)
    lines = (
        select(ChangeRow).filter_by(tree_id=label.memory_id).where(is_about(label), known_to(label))
    )
    rows = session.scalars(lines.order_by(ChangeRow.line).execution_options(yield_per=1000))
    shown = {id: thing.photo for id, thing in tree.things.items() if thing.photo}
    photos = select(PhotoRow.key, PhotoRow.jpeg).filter_by(tree_id=label.memory_id)
    history = tuple(as_line(memory, row) for row in rows)
    jpegs = {
        key: jpeg
        for keys in batches(shown.values())
        for key, jpeg in session.execute(photos.where(PhotoRow.key.in_(keys)))
    }
    return replace(tree, history=history, photos={id: jpegs[key] for id, key in shown.items()})
