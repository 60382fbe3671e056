"""Running totals for each pair of opponents, kept in step with games and with players."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, or_, text, update
from sqlalchemy.orm import Session

from games.oxo.engine.board import Token
from games.oxo.engine.match import Match
from games.oxo.engine.seats import Person, Seat
from games.oxo.models import GameRow, Tally
from games.oxo.store import rows
from games.shared.players.models import Player

GUEST = "guest"

# Both databases read this alike, and building it for each game would cost more than running it.
_ADD = text("""
    INSERT INTO oxo_tally (side, opponent, rules, won, drew, lost)
    VALUES (:side, :opponent, :rules, :won, :drew, :lost)
    ON CONFLICT (side, opponent, rules) DO UPDATE
    SET won = oxo_tally.won + :won, drew = oxo_tally.drew + :drew, lost = oxo_tally.lost + :lost
""")


class Totals(NamedTuple):
    won: int = 0
    drew: int = 0
    lost: int = 0

    def turned(self) -> "Totals":
        """Return them as the opponent sees them."""
        return Totals(self.lost, self.drew, self.won)

    def plus(self, other: "Totals") -> "Totals":
        return Totals(self.won + other.won, self.drew + other.drew, self.lost + other.lost)


def key(seat: Seat) -> str:
    if seat.level:
        return f"computer:{seat.level}"
    return player_key(seat.person.id) if seat.person else GUEST


def player_key(player_id: int) -> str:
    return f"player:{player_id}"


def involving(side: str) -> ColumnElement[bool]:
    return or_(Tally.side == side, Tally.opponent == side)


def as_stored(side: str, opponent: str, totals: Totals) -> tuple[str, str, Totals]:
    return (side, opponent, totals) if side > opponent else (opponent, side, totals.turned())


def is_scored(match: Match) -> bool:
    return match.is_family and not match.practice and key(match.x) != key(match.o)


def count(session: Session, match: Match, times: int) -> None:
    """Add a finished match to its tally, or with `times` at -1 take it off again."""
    if (outcome := match.game.outcome) and is_scored(match):
        totals = Totals(*(times * (outcome.winner is each) for each in (Token.X, None, Token.O)))
        _add(session, key(match.x), key(match.o), match.game.rules.key, totals)


def merge_players(session: Session, lost: Player, kept: Player) -> None:
    _hand_over(session, lost.id, kept.id)


def give_rewards(session: Session, giver: Player, taker: Player) -> None:
    """Wins go, but not those over the taker. A loss or a draw is no reward."""
    for match, side in _wins(session, giver):
        if key(match.seat(side.other)) != player_key(taker.id):
            changes = {f"{side.lower()}_player_id": taker.id, "version": match.version + 1}
            session.connection().execute(update(GameRow).filter_by(id=match.id).values(changes))
            seat = Seat(person=Person(taker.id, taker.name, taker.emoji))
            count(session, match, -1)
            count(session, match._replace(x=seat) if side is Token.X else match._replace(o=seat), 1)


def sitting(player: Player) -> ColumnElement[bool]:
    return or_(GameRow.x_player_id == player.id, GameRow.o_player_id == player.id)


def remove_player(session: Session, player: Player) -> None:
    """Their games become a guest's, so that the people who played them keep their results."""
    _hand_over(session, player.id, None)


def _wins(session: Session, player: Player) -> list[tuple[Match, Token]]:
    """Return the scored games that they won, each with their side."""
    theirs = rows.MATCHES.where(GameRow.is_over, sitting(player))
    return [
        (match, winner)
        for match in rows.to_matches(session.connection().execute(theirs)).values()
        if match.game.outcome and (winner := match.game.outcome.winner) and is_scored(match)
        if key(match.seat(winner)) == player_key(player.id)
    ]


def _hand_over(session: Session, old_id: int, new_id: int | None) -> None:
    for column in (GameRow.x_player_id, GameRow.o_player_id):
        changes = {column: new_id, GameRow.version: GameRow.version + 1}
        session.connection().execute(update(GameRow).where(column == old_id).values(changes))
    old, new = player_key(old_id), player_key(new_id) if new_id else GUEST
    taken = delete(Tally).where(involving(old)).returning(*Tally.__table__.c)
    for row in session.connection().execute(taken).all():
        side, opponent = (new if each == old else each for each in (row.side, row.opponent))
        if side != opponent:
            _add(session, side, opponent, row.rules, Totals(row.won, row.drew, row.lost))


def _add(session: Session, side: str, opponent: str, rules: str, totals: Totals) -> None:
    side, opponent, totals = as_stored(side, opponent, totals)
    row = {"side": side, "opponent": opponent, "rules": rules, **totals._asdict()}
    session.connection().execute(_ADD, row)
