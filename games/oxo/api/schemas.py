"""The protocol's shapes. Existing clients depend on every name and value here."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel
from pydantic.json_schema import SkipJsonSchema

from games.oxo.engine.board import Token
from games.oxo.engine.match import Match

Side = Literal["PLAYER", "AI", "PLAYER_1", "PLAYER_2"]
Winner = Literal[Side, "DRAW", "NOT_DEFINED_YET"]

_AGAINST_AI: dict[Token, Side] = {Token.X: "PLAYER", Token.O: "AI"}
_AGAINST_HUMAN: dict[Token, Side] = {Token.X: "PLAYER_1", Token.O: "PLAYER_2"}


def _absent_if_none(description: str) -> Any:
    return Field(
        default_factory=lambda: None,
        exclude_if=lambda value: value is None,
        description=description,
    )


class GameQuery(BaseModel):
    game_id: str = Field(alias="gameId", description="The `id` of a game made through this API.")


class Square(BaseModel):
    """Where to move. Any other key is ignored."""

    model_config = ConfigDict(strict=True)

    x: int = Field(ge=0, le=2, description="The row, from 0 at the top.", examples=[1])
    y: int = Field(ge=0, le=2, description="The column, from 0 at the left.", examples=[1])


class _Answer(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True)


class Move(_Answer):
    x: int
    y: int
    number: int = Field(description="Counted from 1.")
    played_by: Side


class Game(_Answer):
    id: str
    status: Literal["CREATED", "IN_PROGRESS", "FINISHED"]
    winner: Winner
    active_turn: Side | SkipJsonSchema[None] = _absent_if_none("Absent once the game is finished.")
    game_type: Literal["AGAINST_AI", "AGAINST_HUMAN"]
    moves: list[Move] | SkipJsonSchema[None] = _absent_if_none("Absent when the game is created.")

    @classmethod
    def of(cls, match: Match, *, with_moves: bool = True) -> Self:
        game, sides = match.game, _AGAINST_AI if match.o.level else _AGAINST_HUMAN
        winner: Winner = "NOT_DEFINED_YET"
        if game.outcome:
            winner = sides[game.outcome.winner] if game.outcome.winner else "DRAW"
        moves = [
            Move(x=square.row, y=square.column, number=number, played_by=sides[token])
            for number, (square, token) in enumerate(game.moves, start=1)
        ]
        return cls(
            id=match.id,
            status="FINISHED" if game.outcome else "IN_PROGRESS" if moves else "CREATED",
            winner=winner,
            active_turn=None if game.outcome else sides[game.turn],
            game_type="AGAINST_AI" if match.o.level else "AGAINST_HUMAN",
            moves=moves if with_moves else None,
        )


class Problem(BaseModel):
    message: str
