"""Functions that take a session are part of a game's own transaction."""

import secrets
from collections.abc import Collection, Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, Select, delete, exists, func, or_, select, update
from sqlalchemy.orm import Session

from games.shared.challenges.models import Challenge, Result
from games.shared.database import Database
from games.shared.database.base import now, upsert
from games.shared.errors import NotFound, Refused
from games.shared.players import store as players
from games.shared.players.models import Player

MOST_LEFT = 20  # By one player in one game.
MOST_SHOWN = 50
SHOWN_FOR = timedelta(days=30)

_FINISHED = Result.how.is_not(None)


class NoSuchChallenge(NotFound):
    pass


class TooManyLeft(Refused):
    pass


def leave(
    session: Session,
    game: str,
    task: str,
    setter: Player,
    solver_id: int | None,
    in_use: Collection[str] = (),
) -> Challenge:
    """Leave it for one player, or for everyone. Write `alone`, so that the limit holds.

    `in_use` has the ids of those that someone is in the middle of.
    """
    solver = None if solver_id is None else players.named(session, solver_id)
    same = _challenges(game).filter_by(task=task, setter_id=setter.id, solver_id=solver_id)
    if waiting := session.scalar(same.where(~is_spent())):  # After Back, it is sent again.
        waiting.at = now()
        return waiting
    _make_room(session, game, setter, in_use)
    challenge = Challenge(
        id=secrets.token_hex(8), game=game, task=task, setter_id=setter.id, solver=solver
    )
    session.add(challenge)
    session.flush()
    session.refresh(challenge)
    return challenge


def find(session: Session, game: str, challenge_id: str) -> Challenge:
    found = session.get(Challenge, challenge_id) if challenge_id.isalnum() else None
    if not found or found.game != game:
        raise NoSuchChallenge
    return found


def finish(session: Session, challenge: Challenge, player: Player, how: str) -> None:
    """Only a first finish counts, and only by someone that it was left for."""
    if challenge.is_for(player):
        new = upsert(session, Result).values(
            challenge_id=challenge.id, player_id=player.id, how=how
        )
        key, finished = ["challenge_id", "player_id"], {"how": how, "at": now()}
        session.execute(
            new.on_conflict_do_update(index_elements=key, set_=finished, where=~_FINISHED)
        )


def results(session: Session, challenge: Challenge) -> Sequence[Result]:
    """The newest first."""
    return session.scalars(_results().where(Result.challenge_id == challenge.id)).all()


def left_by(db: Database, game: str, setter: Player | None) -> Sequence[Challenge]:
    """The newest first."""
    with db.read() as session:
        return session.scalars(_challenges(game).filter_by(setter_id=setter and setter.id)).all()


def left_for(db: Database, game: str, player: Player | None) -> Sequence[Challenge]:
    """What is recent, and neither finished nor declined. The newest first."""
    me = player.id if player else 0
    answered = exists().where(Result.challenge_id == Challenge.id, Result.player_id == me)
    waiting = _challenges(game).where(
        or_(Challenge.solver_id.is_(None), Challenge.solver_id == me),
        Challenge.setter_id != me,
        Challenge.at > now() - SHOWN_FOR,
        ~answered,
    )
    with db.read() as session:
        return session.scalars(waiting).all()


def unseen_results(db: Database, game: str, setter: Player) -> Sequence[Result]:
    unseen = _results().where(
        Result.challenge.has(game=game, setter_id=setter.id),
        Result.at > now() - SHOWN_FOR,
        ~Result.seen,
    )
    with db.read() as session:
        return session.scalars(unseen).all()


def mark_seen(db: Database, challenge_id: str, setter: Player) -> None:
    theirs = Result.challenge.has(id=challenge_id, setter_id=setter.id)
    with db.write(safe_to_repeat=True) as session:
        session.execute(update(Result).where(theirs, _FINISHED).values(seen=True))


def decline(db: Database, game: str, challenge_id: str, player: Player) -> None:
    """It stops waiting, and its setter is not told. It can still be played."""
    with db.write(alone=True, safe_to_repeat=True) as session:
        if find(session, game, challenge_id).is_for(player):
            new = upsert(session, Result).values(challenge_id=challenge_id, player_id=player.id)
            session.execute(new.on_conflict_do_nothing())


def take_back(db: Database, game: str, challenge_id: str, setter: Player) -> None:
    with db.write(alone=True) as session:
        challenge = find(session, game, challenge_id)
        if not challenge.is_by(setter):
            raise NoSuchChallenge
        session.delete(challenge)


def has_left_any(db: Database, setter: Player) -> bool:
    recent = exists().where(Challenge.setter_id == setter.id, Challenge.at > now() - SHOWN_FOR)
    with db.read() as session:
        return bool(session.scalar(select(recent)))


def give_result(session: Session, challenge: Challenge, finisher: Player, to: Player) -> None:
    if (result := session.get(Result, (challenge.id, finisher.id))) and result.how:
        finish(session, challenge, to, result.how)
        session.delete(result)


def merge(session: Session, lost: Player, kept: Player) -> None:
    """Where both have a result, a finish beats a No thanks, and then the first one counts."""
    for column in (Challenge.setter_id, Challenge.solver_id):
        session.execute(update(Challenge).where(column == lost.id).values({column: kept.id}))
    both = select(Result).where(Result.player_id.in_([lost.id, kept.id]))
    counted = set()
    for result in session.scalars(both.order_by(_FINISHED.desc(), Result.at)).all():
        if result.challenge_id in counted or result.challenge.is_by(kept):
            session.delete(result)
        counted.add(result.challenge_id)
    session.flush()
    session.execute(update(Result).filter_by(player_id=lost.id).values(player_id=kept.id))


def is_spent() -> ColumnElement[bool]:
    """It is out of date, or everyone named that it was for has finished it or said No thanks."""
    answers = exists().where(Result.challenge_id == Challenge.id)
    has_answered = answers.where(Result.player_id == Player.id).correlate(Challenge, Player)
    is_awaited = exists().where(
        Player.key.is_not(None),
        Player.id != Challenge.setter_id,
        func.coalesce(Challenge.solver_id, Player.id) == Player.id,
        ~has_answered,
    )
    return (answers & ~is_awaited) | (Challenge.at < now() - SHOWN_FOR)


def _make_room(session: Session, game: str, setter: Player, in_use: Collection[str]) -> None:
    """The oldest that is spent goes. One that still waits for anyone never does."""
    theirs = Challenge.game == game, Challenge.setter_id == setter.id
    if session.execute(select(func.count()).where(*theirs)).scalar_one() < MOST_LEFT:
        return
    spent = select(Challenge.id).where(*theirs, is_spent(), Challenge.id.not_in(in_use))
    if not (oldest := session.scalar(spent.order_by(Challenge.at).limit(1))):
        raise TooManyLeft
    session.execute(delete(Challenge).filter_by(id=oldest))


def _challenges(game: str) -> Select[Challenge]:
    return select(Challenge).filter_by(game=game).order_by(Challenge.at.desc()).limit(MOST_SHOWN)


def _results() -> Select[Result]:
    return select(Result).where(_FINISHED).order_by(Result.at.desc()).limit(MOST_SHOWN)
