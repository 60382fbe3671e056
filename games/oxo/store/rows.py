"""A match as rows, and back again."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Row, select
from sqlalchemy.orm import aliased

from games.oxo.engine.board import Token, squares
from games.oxo.engine.match import Match
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.rule_sets import RULES
from games.oxo.engine.seats import Person, Seat
from games.oxo.engine.state import GameState
from games.oxo.models import GameRow, MoveRow
from games.shared.players.models import Player

_X, _O = aliased(Player), aliased(Player)

# One statement, so that a game and its moves are always from the same moment.
MATCHES = (
    select(
        *(column for column in GameRow.__table__.c if column.name != "started_at"),
        _X.name.label("x_name"),
        _X.emoji.label("x_emoji"),
        _O.name.label("o_name"),
        _O.emoji.label("o_emoji"),
        MoveRow.square,
    )
    .select_from(GameRow)
    .outerjoin(_X, _X.id == GameRow.x_player_id)
    .outerjoin(_O, _O.id == GameRow.o_player_id)
    .outerjoin(MoveRow)
    .order_by(GameRow.id, MoveRow.number)
)


def to_matches(rows: Iterable[Row[*tuple[Any, ...]]]) -> dict[str, Match]:
    return {id_: _to_match(list(own)) for id_, own in groupby(rows, lambda row: row[0])}


def _to_match(rows: Sequence[Row[*tuple[Any, ...]]]) -> Match:
    row = rows[0]
    rules = RULES[row.rules]
    played = [squares(rules.size)[move.square] for move in rows if move.square is not None]
    game = GameState.restore(rules, Token(row.first), played)
    return Match(
        row.id,
        game.resign(Token(row.resigned)) if row.resigned else game,
        _to_seat(row.x_holder, row.x_level, Person(row.x_player_id, row.x_name, row.x_emoji)),
        _to_seat(row.o_holder, row.o_level, Person(row.o_player_id, row.o_name, row.o_emoji)),
        row.practice,
        row.has_begun,
        row.rematch_id,
        row.version,
        row.board_version,
        row.changed_at,
    )


def _to_seat(holder: str | None, level: str | None, person: Person) -> Seat:
    return Seat(holder, person if person.id else None, ComputerLevel(level) if level else None)


def game_row(match: Match) -> dict[str, object]:
    """Return every column but `started_at`."""
    outcome = match.game.outcome
    return {
        "id": match.id,
        "rules": match.game.rules.key,
        "first": match.game.first,
        "x_holder": match.x.holder,
        "x_player_id": match.x.person and match.x.person.id,
        "x_level": match.x.level,
        "o_holder": match.o.holder,
        "o_player_id": match.o.person and match.o.person.id,
        "o_level": match.o.level,
        "is_family": match.is_family,
        "is_over": bool(outcome),
        "practice": match.practice,
        "resigned": outcome and outcome.resigned,
        "rematch_id": match.rematch_id,
        "has_begun": match.has_begun,
        "version": match.version,
        "board_version": match.board_version,
        "changed_at": match.changed_at,
    }


def move_rows(match: Match, after: int = 0) -> list[dict[str, object]]:
    offset, at = match.game.board.offset, match.changed_at
    return [
        {"game_id": match.id, "number": number, "square": offset(move.square), "played_at": at}
        for number, move in enumerate(match.game.moves[after:], start=after + 1)
    ]
