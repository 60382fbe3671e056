"""Hints for the move to come, and a look back at the moves that mattered."""

from enum import IntEnum
from typing import NamedTuple

from games.oxo.engine.board import Move, Square
from games.oxo.engine.rules import Game
from games.oxo.engine.search import best_squares, scores


class Result(IntEnum):
    LOSE = -1
    DRAW = 0
    WIN = 1


class Hint(NamedTuple):
    """How a move ends if both sides then play perfectly."""

    result: Result
    moves: int  # The mover's own moves to go, counting this one.

    def __str__(self) -> str:
        return f"{self.result.name.lower()} in {self.moves}"


class Mistake(NamedTuple):
    move: Move
    better: Square
    threw_away: Result
    name: str
    why: str


def hints(game: Game) -> dict[Square, Hint]:
    """Return a hint for each legal square.

    >>> str(hints(Game.new().play(Square(1, 1)))[Square(0, 1)])
    'lose in 3'
    """
    free = len(game.legal_squares)
    return {square: _hint(score, free) for square, score in scores(game).items()}


def mistakes(game: Game) -> dict[int, Mistake]:
    """Return the moves that threw away a win or a draw, by move number from 1."""
    found, before = {}, game.rewind(0)
    for number, move in enumerate(game.moves, start=1):
        options, better = hints(before), best_squares(before)[0]
        could, got = options[better].result, options[move.square].result
        if got < could:
            found[number] = Mistake(move, better, could, *_explain(before, move, better, could))
        before = before.play(move.square)
    return found


def _hint(score: int, free: int) -> Hint:
    turns = free - abs(score) + 1 if score else free
    return Hint(Result((score > 0) - (score < 0)), (turns + 1) // 2)


def _explain(game: Game, move: Move, better: Square, could: Result) -> tuple[str, str]:
    me, you = move.token, move.token.other
    if game.rules.line_loses:
        if move.square in game.gaps(me):
            return "Made a line", f"{me} made a line, but the star was safe."
        if could is Result.WIN:
            return "Missed trap", f"The star would have left {you} with no safe square in the end."
        return "Trapped", f"Now {you} can leave {me} with no safe square. The star was safer."
    if game.gaps(me):
        return "Missed win", f"{me} could have won straight away on the star."
    if game.gaps(you):
        return "Missed block", f"{you} needs just one more. {me} had to block on the star."
    # With no line to finish or block, the only way to force a win is to threaten two at once.
    if could is Result.WIN:
        makes = "makes" if len(game.play(better).gaps(me)) > 1 else "leads to"
        return "Missed fork", f"The star {makes} a fork: two ways for {me} to win at once."
    return "Allowed a fork", f"Now {you} can get a fork: two ways to win. The star stops that."
