"""The scoreboard. It reads running totals, so its cost does not grow with the games played."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import func, or_, select, text
from sqlalchemy.orm import Session

from games.oxo.engine.board import Token
from games.oxo.engine.match import Match
from games.oxo.engine.players import Level
from games.oxo.engine.seats import Person, Seat
from games.oxo.models import Tally
from games.shared.database import Database

MAX_SCORES = 100
_RESULTS = ("won", "drew", "lost")

# Both databases read this alike, and building it for each game would cost more than running it.
_ADD_TO_TALLY = text("""
    INSERT INTO oxo_tally (side, opponent, rules, won, drew, lost)
    VALUES (:side, :opponent, :rules, :won, :drew, :lost)
    ON CONFLICT (side, opponent, rules) DO UPDATE
    SET won = oxo_tally.won + :won, drew = oxo_tally.drew + :drew, lost = oxo_tally.lost + :lost
""")


class Score(NamedTuple):
    side: Seat
    opponent: Seat
    won: int
    drew: int
    lost: int


class Scoreboard(NamedTuple):
    head_to_head: list[Score]
    against_computer: dict[Seat, list[Score]]
    is_cut_short: bool


def count(session: Session, match: Match, times: int) -> None:
    """Add a finished match to its tally, or with `times` at -1 take it off again."""
    outcome = match.game.outcome
    if not outcome or match.practice or not match.is_family or _key(match.x) == _key(match.o):
        return
    token = Token.X if _key(match.x) > _key(match.o) else Token.O
    result = {token: "won", None: "drew", token.other: "lost"}[outcome.winner]
    pair = {
        "side": _key(match.seat(token)),
        "opponent": _key(match.seat(token.other)),
        "rules": match.game.rules.key,
    }
    row = {**pair, **dict.fromkeys(_RESULTS, 0), result: times}
    session.connection().execute(_ADD_TO_TALLY, row)


def scoreboard(db: Database, people: Mapping[int, Person], only: Person | None) -> Scoreboard:
    """Return the pairs who have played most, out of everyone's or out of one person's."""
    played = func.sum(Tally.won + Tally.drew + Tally.lost)
    query = (
        select(Tally.side, Tally.opponent, *(func.sum(getattr(Tally, name)) for name in _RESULTS))
        .group_by(Tally.side, Tally.opponent)
        .having(played > 0)
        .order_by(played.desc(), Tally.side, Tally.opponent)
        .limit(MAX_SCORES + 1)
    )
    if only:
        key = _key(Seat(person=only))
        query = query.where(or_(Tally.side == key, Tally.opponent == key))
    with db.read() as session:
        found = session.execute(query).all()
    board = Scoreboard([], {}, len(found) > MAX_SCORES)
    for side, opponent, *results in found[:MAX_SCORES]:
        score = Score(_seat(side, people), _seat(opponent, people), *results)
        if score.opponent.level:
            board.against_computer.setdefault(score.side, []).append(score)
        else:
            board.head_to_head.append(score)
    return board


def _key(seat: Seat) -> str:
    if seat.level:
        return f"computer:{seat.level}"
    return f"player:{seat.person.id}" if seat.person else "guest"


def _seat(key: str, people: Mapping[int, Person]) -> Seat:
    kind, _, which = key.partition(":")
    if kind == "computer":
        return Seat(level=Level(which))
    return Seat(person=people.get(int(which)) if which else None)
