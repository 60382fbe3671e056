"""Secrets that players hide for each other. Each is a challenge, whose task is "TREE THING"."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Select, delete, exists, select, union
from sqlalchemy.orm import Session

from games.guess.core.engine import changes
from games.guess.core.models import ChangeRow, TreeRow
from games.guess.core.models.history import IS_SECRET
from games.guess.core.store.editor import Editor, editing
from games.guess.core.store.knowledge import knowledge_of, with_secrets
from games.guess.core.store.trees import TreeLabel, labels, tree_label
from games.guess.ending.store import secrets
from games.guess.ending.store.secrets import PLAN
from games.guess.you_ask.engine.game import Mystery
from games.guess.you_ask.models import MysteryRow
from games.shared.challenges import store as challenges
from games.shared.challenges.models import Challenge, Result
from games.shared.database import Database
from games.shared.database.base import now
from games.shared.errors import Refused, Unavailable
from games.shared.players.models import Player

GAME = "guess"
GAVE_UP = "gave up"  # Any other result is the number of turns.

_KEPT = union(*(select(it.tree_id, it.thing_id).where(IS_SECRET) for it in secrets.KEPT_IN))


class NothingToHide(Refused):
    pass


@dataclass
class HiddenForAnother(Refused):
    name: str


class Hidden(NamedTuple):
    challenge: Challenge
    slug: str


def plan_to_hide(db: Database, slug: str, hider: Player) -> None:
    """What they think of next is a secret already, until they hide one or their time is up."""
    with db.write(alone=True) as session:
        _drop_plan(session, hider)
        challenges.leave(session, PLAN, f"{tree_label(session, slug).id} 0", hider, None)


def hide(
    db: Database, slug: str, thing: int, hider: Player, seeker: int | None
) -> tuple[Challenge, bool]:
    """Return the secret, and whether its lesson has lately been in the news."""
    with editing(db, slug) as editor:
        session, tree = editor.session, editor.label
        if thing not in knowledge_of(session, as_hider(session, tree, hider)).tree.things:
            raise NothingToHide
        lessons = select(ChangeRow.line).filter_by(
            tree_id=tree.memory_id, thing_id=thing, kind=changes.Teach.__name__, is_secret=False
        )
        was_news = session.scalar(lessons.where(ChangeRow.at > now() - challenges.SHOWN_FOR))
        _drop_plan(session, hider)
        secrets.keep(editor, hider, thing)
        sought = list(filter(None, session.scalars(_being_sought())))
        task = f"{tree.id} {thing}"
        return challenges.leave(session, GAME, task, hider, seeker, sought), bool(was_news)


def as_hider(session: Session, tree: TreeLabel, hider: Player | None) -> TreeLabel:
    """Return the tree with the secrets that this player has taught."""
    theirs = select(ChangeRow.thing_id).filter_by(player_id=hider.id if hider else 0)
    theirs = theirs.filter_by(tree_id=tree.memory_id).where(IS_SECRET)
    return tree._replace(secrets=frozenset(filter(None, session.scalars(theirs))))


def find(db: Database, challenge_id: str, player: Player | None) -> Hidden:
    """Nobody else may look, since they could give up and tell."""
    with db.read() as session:
        challenge = challenges.find(session, GAME, challenge_id)
        if challenge.solver and not (challenge.is_by(player) or challenge.is_for(player)):
            raise HiddenForAnother(challenge.solver.name)
        return Hidden(challenge, session.get_one(TreeRow, _task(challenge.task)[0]).slug)


def as_seeker(session: Session, tree: TreeLabel, challenge_id: str) -> tuple[TreeLabel, int]:
    """Return the tree as this secret's rounds know it, and the secret."""
    thing = _task(challenges.find(session, GAME, challenge_id).task)[1]
    return with_secrets(session, tree, [thing]), thing


def note_progress(session: Session, challenge_id: str, seeker: Player, mystery: Mystery) -> None:
    challenge = challenges.find(session, GAME, challenge_id)
    if not challenge.is_for(seeker):
        raise challenges.NoSuchChallenge
    if mystery.is_over:
        how = str(mystery.turns) if mystery.is_found else GAVE_UP
        challenges.finish(session, challenge, seeker, how)


def tell_old_secrets(db: Database) -> None:
    """What nobody has still to find becomes known to all, however its secret ended."""
    with db.read() as session:
        due = _due(session)
    for slug, thing in due:
        # If it cannot be saved now, the page in hand is still true, and the next one tries again.
        with suppress(Refused, Unavailable), db.write(safe_to_repeat=True) as session:
            editor = Editor(session, slug)
            if (slug, thing) in _due(session):
                secrets.tell(editor, thing)
                editor.finish()


def erase(session: Session, trees: Collection[int], things: Collection[int] | None = None) -> None:
    """Take back the secrets that are these things, or else all of these trees'."""
    ours = select(Challenge).where(Challenge.game.in_([GAME, PLAN]))
    for challenge in session.scalars(ours).all():
        tree, thing = _task(challenge.task)
        if tree in trees and (things is None or thing in things):
            session.execute(delete(Challenge).filter_by(id=challenge.id))


def _due(session: Session) -> list[tuple[str, int]]:
    if not (kept := session.connection().execute(_KEPT).all()):
        return []
    is_waiting = ~challenges.is_spent() | Challenge.id.in_(_being_sought())
    waiting = select(Challenge.task).where(Challenge.game == GAME, is_waiting)
    tasks = session.scalars(union(waiting, secrets.plans().with_only_columns(Challenge.task)))
    trees = {tree.id: tree for tree in labels(session)}
    hidden = {(trees[id].memory_id, thing) for id, thing in map(_task, tasks) if id in trees}
    return [(trees[id].slug, thing) for id, thing in kept if thing and (id, thing) not in hidden]


def _being_sought() -> Select[str | None]:
    """A seeker may have no name, or may have begun just before it went out of date."""
    is_done = exists().where(
        Result.challenge_id == MysteryRow.challenge_id, Result.player_id == MysteryRow.player_id
    )
    is_recent = MysteryRow.at > now() - challenges.SHOWN_FOR
    return select(MysteryRow.challenge_id).where(
        MysteryRow.challenge_id.is_not(None), is_recent, ~is_done
    )


def _drop_plan(session: Session, hider: Player) -> None:
    session.execute(delete(Challenge).filter_by(game=PLAN, setter_id=hider.id))


def _task(task: str) -> tuple[int, int]:
    tree, thing = task.split()
    return int(tree), int(thing)
