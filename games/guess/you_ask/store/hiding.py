"""Secrets that players hide for each other. Each is a challenge, whose task is "TREE THING"."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import delete, or_, select
from sqlalchemy.orm import Session

from games.guess.core.models import FinishedRoundRow, TreeRow
from games.guess.core.store.knowledge import knowledge_of, memory_about
from games.guess.core.store.trees import TreeLabel, labels, tree_label
from games.guess.you_ask.engine.game import Mystery
from games.shared.challenges import store as challenges
from games.shared.challenges.models import Challenge, Result
from games.shared.database import Database
from games.shared.database.base import now
from games.shared.errors import Refused
from games.shared.players.models import Player

GAME = "guess"
GAVE_UP = "gave up"  # Any other result is the number of turns.
# A player who sets out to teach a secret leaves one of these first. Its task is "TREE 0".
_PLAN = "guess-plan"
TIME_TO_TEACH = timedelta(hours=1)


class NothingToHide(Refused):
    pass


@dataclass
class HiddenForAnother(Refused):
    name: str


class Hidden(NamedTuple):
    challenge: Challenge
    slug: str


class Kept(NamedTuple):
    """A thing that someone has yet to find, and a player who knows it."""

    memory: int
    thing: int
    knower: Player


def plan_to_hide(db: Database, slug: str, hider: Player) -> None:
    """What they think of next is a secret already, until they hide one or their time is up."""
    with db.write(alone=True) as session:
        _drop_plan(session, hider)
        challenges.leave(session, _PLAN, f"{tree_label(session, slug).id} 0", hider, None)


def hide(db: Database, slug: str, thing: int, hider: Player, seeker: int | None) -> Challenge:
    with db.write(alone=True) as session:
        tree = tree_label(session, slug)
        if thing not in knowledge_of(session, tree).tree.things:
            raise NothingToHide
        _drop_plan(session, hider)
        return challenges.leave(session, GAME, f"{tree.id} {thing}", hider, seeker)


def find(db: Database, challenge_id: str, player: Player | None) -> Hidden:
    """Nobody else may look, since they could give up and tell."""
    with db.read() as session:
        challenge = challenges.find(session, GAME, challenge_id)
        if challenge.solver and not (challenge.is_by(player) or challenge.is_for(player)):
            raise HiddenForAnother(challenge.solver.name)
        return Hidden(challenge, session.get_one(TreeRow, _task(challenge)[0]).slug)


def hidden_thing(session: Session, challenge_id: str) -> int:
    return _task(challenges.find(session, GAME, challenge_id))[1]


def note_progress(session: Session, challenge_id: str, seeker: Player, mystery: Mystery) -> None:
    challenge = challenges.find(session, GAME, challenge_id)
    if not challenge.is_for(seeker):
        raise challenges.NoSuchChallenge
    if mystery.is_over:
        how = str(mystery.turns) if mystery.is_found else GAVE_UP
        challenges.finish(session, challenge, seeker, how)


def kept_from(db: Database, viewer: Player | None) -> list[Kept]:
    """Whatever these players have done with these things would give a secret away."""
    me = viewer.id if viewer else 0
    done = select(Result.challenge_id).where(Result.player_id == me, Result.how.is_not(None))
    unsolved = select(Challenge).where(
        Challenge.game == GAME,
        Challenge.setter_id != me,
        or_(Challenge.solver_id.is_(None), Challenge.solver_id == me),
        Challenge.id.not_in(done),
    )
    planned = select(Challenge).where(
        Challenge.game == _PLAN, Challenge.setter_id != me, Challenge.at > now() - TIME_TO_TEACH
    )
    with db.read() as session:
        return _all_kept(session, [*session.scalars(unsolved), *session.scalars(planned)])


def hidden_by(session: Session, hider: Player) -> set[tuple[int, int]]:
    """Each is a memory and a thing."""
    theirs = (
        select(Challenge).filter_by(setter_id=hider.id).where(Challenge.game.in_([GAME, _PLAN]))
    )
    return {kept[:2] for kept in _all_kept(session, session.scalars(theirs).all())}


def erase(session: Session, trees: Collection[int], things: Collection[int] | None = None) -> None:
    """Take back the secrets that are these things, or else all of these trees'."""
    ours = select(Challenge).where(Challenge.game.in_([GAME, _PLAN]))
    for challenge in session.scalars(ours).all():
        tree, thing = _task(challenge)
        if tree in trees and (things is None or thing in things):
            session.execute(delete(Challenge).filter_by(id=challenge.id))


def _all_kept(session: Session, left: Collection[Challenge]) -> list[Kept]:
    trees = {tree.id: tree for tree in labels(session)} if left else {}
    plans, hidden = ([each for each in left if each.game == game] for game in (_PLAN, GAME))
    kept = [it for plan in plans for it in _since(session, trees[_task(plan)[0]], plan)]
    for id in {_task(each)[0] for each in hidden}:
        kept += _kept(session, trees[id], [each for each in hidden if _task(each)[0] == id])
    return kept


def _kept(session: Session, tree: TreeLabel, hidden: Collection[Challenge]) -> Iterator[Kept]:
    memory = memory_about(session, tree, ())
    for challenge in hidden:
        things = {thing := _task(challenge)[1], memory.thing(thing)}
        finders = (result.player for result in challenges.results(session, challenge))
        for knower in (challenge.setter, *finders):
            yield from (Kept(tree.memory_id, each, knower) for each in things)


def _since(session: Session, tree: TreeLabel, plan: Challenge) -> list[Kept]:
    """A lesson ends a round, and so does Parlour's guessing a thing that it knew after all."""
    ended = select(FinishedRoundRow.thing_id).filter_by(shown_in=tree.id, player_id=plan.setter_id)
    things = session.scalars(ended.where(FinishedRoundRow.at >= plan.at))
    return [Kept(tree.memory_id, thing, plan.setter) for thing in things]


def _drop_plan(session: Session, hider: Player) -> None:
    session.execute(delete(Challenge).filter_by(game=_PLAN, setter_id=hider.id))


def _task(challenge: Challenge) -> tuple[int, int]:
    tree, thing = challenge.task.split()
    return int(tree), int(thing)
