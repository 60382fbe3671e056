"""Each player's go at each puzzle, and what solving it wins."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.knight.engine import journey
from games.knight.engine.goes import Go
from games.knight.engine.notation import names, read_squares
from games.knight.engine.plans import plan_of
from games.knight.engine.puzzles import Puzzle
from games.knight.models import LastPlainDay, PuzzleGo, Solve
from games.knight.store.bests import keep_if_best
from games.shared.challenges import store as challenges
from games.shared.challenges.models import Challenge
from games.shared.database import Database
from games.shared.database.base import now
from games.shared.players.models import Player
from games.shared.players.store import NoSuchPlayer

GAME = "knight"


@dataclass(frozen=True)
class Task:
    puzzle: Puzzle
    name: str  # What a go is kept under.
    prize: str | None = None  # What stars are kept under, if they are.
    challenge: Challenge | None = None


class Saved(NamedTuple):
    go: Go
    version: int = 0


def daily(db: Database, day: date) -> Puzzle:
    with db.read() as session:
        upgraded = session.scalar(select(LastPlainDay.day))
    return journey.daily(day, upgraded)


def leave(db: Database, puzzle: Puzzle, maker: Player, solver_id: int | None) -> Challenge:
    """Raises Unwinnable, so that nobody is left what cannot be done."""
    puzzle.prove()
    with db.write(alone=True) as session:
        return challenges.leave(session, GAME, plan_of(puzzle), maker, solver_id)


def left(db: Database, challenge_id: str) -> Challenge:
    with db.read() as session:
        return challenges.find(session, GAME, challenge_id)


def recall(db: Database, player: Player | None, task: Task) -> Saved:
    with db.read() as session:
        return _saved(session.get(PuzzleGo, (player.id, task.name)) if player else None, task)


def has_one_under_way(db: Database, player: Player) -> bool:
    unsolved = select(PuzzleGo.puzzle).filter_by(player_id=player.id, solved=False)
    with db.read() as session:
        return bool(session.scalar(unsolved.limit(1)))


def play(db: Database, player: Player, task: Task, version: int, step: Callable[[Go], Go]) -> Saved:
    """Take a step in the go as it stood at `version`."""
    with db.write(alone=True, safe_to_repeat=True) as session:
        if not session.get(Player, player.id):  # A grown-up has just removed them.
            raise NoSuchPlayer
        before = _saved(session.get(PuzzleGo, (player.id, task.name)), task)
        if before.version != version:  # Sent twice, or from a tab that is behind.
            return before
        go = step(before.go.resumed())
        session.merge(
            PuzzleGo(
                player_id=player.id,
                puzzle=task.name,
                hops=names(go.hops),
                hinted=go.hinted,
                hint_showing=go.hint_showing,
                solved=go.solved,
                version=version + 1,
                at=now(),
            )
        )
        if go.solved:
            _reward(session, player, task, go)
        return Saved(go, version + 1)


def take_over(session: Session, go: PuzzleGo) -> None:
    """Of two goes at one puzzle the later unfinished one stands, with any hint from either."""
    own = session.get(PuzzleGo, (go.player_id, go.puzzle))
    if own is None:
        session.add(go)
        return
    earlier, later = sorted((own, go), key=lambda each: (not each.solved, each.at))
    later.hinted |= earlier.hinted and not earlier.solved
    later.version = own.version + go.version
    session.merge(later)


def _saved(row: PuzzleGo | None, task: Task) -> Saved:
    if row is None:
        return Saved(Go(task.puzzle))
    go = Go(task.puzzle, tuple(read_squares(row.hops)), row.hinted, row.hint_showing)
    return Saved(go, row.version)


def _reward(session: Session, player: Player, task: Task, go: Go) -> None:
    if task.prize:
        solve = Solve(puzzle=task.prize, stars=go.stars, hops=names(go.hops), hinted=go.hinted)
        solve.player_id, solve.at = player.id, now()
        keep_if_best(session, solve)
    if task.challenge:
        how = f"{len(go.hops)} {'hinted' if go.hinted else 'alone'}"
        challenges.finish(session, challenges.find(session, GAME, task.challenge.id), player, how)
