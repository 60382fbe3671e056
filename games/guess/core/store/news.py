"""What has happened lately, in all the trees."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.core.engine.memory import Memory
from games.guess.core.engine.tree import Line, Mention
from games.guess.core.models import ChangeRow, FinishedRoundRow
from games.guess.core.store.history import as_line
from games.guess.core.store.knowledge import memory_about, with_secrets
from games.guess.core.store.trees import TreeLabel, labels
from games.shared.database import Database

_ONE_WRITE = timedelta(seconds=30)


class Happening(NamedTuple):
    tree: TreeLabel
    line: Line  # Its thing is None unless that is still in the tree.
    emoji: str
    photo: str


def latest(db: Database, limit: int) -> list[Happening]:
    """Return the latest changes and the latest rounds, up to `limit` of each."""
    changes = select(ChangeRow).where(ChangeRow.kind != "start").order_by(ChangeRow.at.desc())
    rounds = select(FinishedRoundRow).order_by(FinishedRoundRow.at.desc())
    with db.read() as session:
        rows: list[ChangeRow | FinishedRoundRow] = [
            *session.scalars(changes.filter_by(is_secret=False).limit(limit))
        ]
        rows += session.scalars(rounds.filter_by(is_secret=False).limit(limit))
        found = happenings(session, rows)
    played = [each for each in found if each.line.kind == "round" and each.line.thing]
    changed = [each for each in found if each.line.kind != "round"]
    for change in changed:
        # A lesson also ends a round, and that is one piece of news.
        if change.line.kind.startswith("teach") and (ended := _round_ended_by(change, played)):
            played.remove(ended)
    return changed + played


def happenings(session: Session, rows: Sequence[ChangeRow | FinishedRoundRow]) -> list[Happening]:
    trees = {tree.id: tree for tree in labels(session)} if rows else {}
    for id in {row.shown_in for row in rows if row.is_secret}:
        trees[id] = with_secrets(
            session, trees[id], {it.thing_id or 0 for it in rows if it.is_secret}
        )
    memories = {
        id: memory_about(session, trees[id], {it.thing_id or 0 for it in rows if it.shown_in == id})
        for id in {row.shown_in for row in rows}
    }
    return [_happening(trees[row.shown_in], memories[row.shown_in], row) for row in rows]


def _happening(tree: TreeLabel, memory: Memory, row: ChangeRow | FinishedRoundRow) -> Happening:
    id = memory.thing(row.thing_id or 0)
    thing = memory.things[id] if memory.knows(id) else None
    if isinstance(row, ChangeRow):
        line = as_line(memory, row)
    else:
        line = Line(
            row.at, row.by, "round", mentions=(Mention("name", thing.name, id),) if thing else ()
        )
    if not thing:
        return Happening(tree, line._replace(thing=None), "", "")
    return Happening(tree, line._replace(thing=id), thing.emoji, thing.photo)


def _round_ended_by(change: Happening, newest_first: list[Happening]) -> Happening | None:
    taught = change.line
    for round in reversed(newest_first):
        is_same = (round.tree, round.line.thing) == (change.tree, taught.thing)
        if is_same and round.line.who == taught.who and abs(round.line.at - taught.at) < _ONE_WRITE:
            return round
    return None
