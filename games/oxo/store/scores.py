"""The scores. They are read from running totals, so the cost does not grow with the games."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, case, func, select

from games.oxo.engine.match import Match
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.rule_sets import RULES
from games.oxo.engine.rules import Rules
from games.oxo.engine.seats import Person, Seat
from games.oxo.models import GameRow, Tally
from games.oxo.store import tally
from games.oxo.store.tally import Totals
from games.shared.database import Database
from games.shared.players.models import Player

MAX_SCORES = 100
_WEAKEST_FIRST: list[ComputerLevel | None] = list(ComputerLevel)

_TOTALS = select(Tally.won, Tally.drew, Tally.lost)
_ONE_PAIR = _TOTALS.where(
    *(getattr(Tally, name) == bindparam(name) for name in ("side", "opponent", "rules"))
)


class PairScore(NamedTuple):
    side: Seat
    opponent: Seat
    totals: Totals


class Scoreboard(NamedTuple):
    head_to_head: list[PairScore]
    against_computer: dict[Seat, list[PairScore]]
    is_cut_short: bool


def so_far(db: Database, match: Match) -> Totals:
    """Return X's results against O, under the rules of this match."""
    x, o = tally.key(match.x), tally.key(match.o)
    pair = {"side": max(x, o), "opponent": min(x, o), "rules": match.game.rules.key}
    with db.glance() as connection:
        totals = Totals(*connection.execute(_ONE_PAIR, pair).first() or ())
    return totals if x > o else totals.turned()


def scoreboard(
    db: Database, people: Mapping[int, Person], only: Person | None, rules: Rules | None
) -> Scoreboard:
    """Return the pairs who have played most. Everyone who is not in `people` is one guest."""
    pairs: dict[tuple[Seat, Seat], Totals] = defaultdict(Totals)
    for under, (side, opponent, totals) in _scores(db, people, only):
        if rules in (None, under) and side != opponent:
            pairs[side, opponent] = pairs[side, opponent].plus(totals)
    ranked = sorted(pairs, key=lambda pair: -sum(pairs[pair]))
    board = Scoreboard([], {}, len(ranked) > MAX_SCORES)
    for side, opponent in ranked[:MAX_SCORES]:
        score = PairScore(side, opponent, pairs[side, opponent])
        if opponent.level:
            board.against_computer.setdefault(side, []).append(score)
        else:
            board.head_to_head.append(score)
    for scores in board.against_computer.values():
        scores.sort(key=lambda score: _WEAKEST_FIRST.index(score.opponent.level))
    return board


def beaten_by(
    db: Database, people: Mapping[int, Person], winner: Person
) -> dict[tuple[Seat, Rules | None], int]:
    """Count wins over each person, and over each level under each rule set."""
    wins: dict[tuple[Seat, Rules | None], int] = defaultdict(int)
    for rules, (side, opponent, totals) in _scores(db, {**people, winner.id: winner}, winner):
        loser, times = (opponent, totals.won) if side.person == winner else (side, totals.lost)
        if times and (loser.level or loser.person):
            wins[loser, rules if loser.level else None] += times
    return wins


def levels_beaten(db: Database, player_id: int) -> set[tuple[ComputerLevel, Rules]]:
    levels = {tally.key(Seat(level=level)): level for level in ComputerLevel}
    query = select(Tally.opponent, Tally.rules).where(
        Tally.side == tally.player_key(player_id), Tally.opponent.in_(levels), Tally.won > 0
    )
    with db.read() as session:
        return {(levels[opponent], RULES[rules]) for opponent, rules in session.execute(query)}


def wins_and_games(db: Database, player: Player) -> tuple[int, int]:
    """Count their scored wins, and their games of any kind."""
    side = tally.player_key(player.id)
    won = select(case((Tally.side == side, Tally.won), else_=Tally.lost))
    games = select(func.count()).select_from(GameRow).where(tally.sitting(player))
    with db.read() as session:
        return sum(session.scalars(won.where(tally.involving(side)))), session.scalars(games).one()


def _scores(
    db: Database, people: Mapping[int, Person], only: Person | None
) -> Iterator[tuple[Rules, PairScore]]:
    query = _TOTALS.add_columns(Tally.side, Tally.opponent, Tally.rules)
    if only:
        query = query.where(tally.involving(tally.player_key(only.id)))
    with db.read() as session:
        rows = session.execute(query.order_by(Tally.side, Tally.opponent, Tally.rules)).all()
    known = [Seat(level=level) for level in ComputerLevel]
    known += [Seat(person=person) for person in people.values()]
    seats = {tally.key(seat): seat for seat in known}
    for won, drew, lost, *keys, rules in rows:
        if won or drew or lost:
            first, second = (key if key in seats else tally.GUEST for key in keys)
            side, opponent, totals = tally.as_stored(first, second, Totals(won, drew, lost))
            score = PairScore(seats.get(side, Seat()), seats.get(opponent, Seat()), totals)
            yield RULES[rules], score
