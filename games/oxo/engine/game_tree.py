"""The whole tree of the classic game, for watching minimax at work."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from games.oxo.engine.board import Board, Square, Token, squares
from games.oxo.engine.rules import CLASSIC, Rules
from games.oxo.engine.state import GameState


class Outlook(NamedTuple):
    """All that can follow a position."""

    games: int  # The different games that go on from it. A finished position is one.
    winner: Token | None  # If both sides play their best.


class Continuation(NamedTuple):
    """One move from a position, standing for its mirror images too."""

    game: GameState
    squares: tuple[Square, ...]  # The moves that give this board, turned or flipped.
    outlook: Outlook


class TreeLevel(NamedTuple):
    parent: GameState
    moves: list[Continuation]
    opened: Continuation | None  # The one that the next level grows from.

    @property
    def best(self) -> Continuation:
        """The move that minimax passes up. The opened one is preferred among equals."""
        winner = outlook(self.parent).winner
        return next(f for f in (self.opened, *self.moves) if f and f.outlook.winner is winner)

    @property
    def shortest(self) -> Continuation:
        """Of the best moves, the one with least below it, so that an ending comes soon."""
        equals = (move for move in self.moves if move.outlook.winner is self.best.outlook.winner)
        return min(equals, key=lambda move: move.outlook.games)


def has_tree(rules: Rules) -> bool:
    return rules == CLASSIC


def outlook(game: GameState) -> Outlook:
    """
    >>> outlook(GameState.new())
    Outlook(games=255168, winner=None)
    """
    if game.outcome:
        return Outlook(1, game.outcome.winner)
    return _outlook(_upright(game.board), game.turn)


def levels(root: GameState, path: Sequence[Square]) -> list[TreeLevel]:
    """Return the moves from `root`, and then from each position along `path`."""
    found, game = [], root
    for square in (*path, None):
        after = game.play(square) if square else None
        if not game.outcome:
            moves = _continuations(game, square)
            found.append(TreeLevel(game, moves, next((f for f in moves if f.game == after), None)))
        game = after or game
    return found


def _continuations(game: GameState, chosen: Square | None) -> list[Continuation]:
    alike: dict[Board, list[Square]] = {}
    for square in game.legal_squares:
        alike.setdefault(_upright(game.play(square).board), []).append(square)
    moves = []
    for group in alike.values():
        after = game.play(chosen if chosen and chosen in group else group[0])
        moves.append(Continuation(after, tuple(group), outlook(after)))
    return moves


@cache
def _outlook(board: Board, turn: Token) -> Outlook:
    game = GameState(CLASSIC, board, turn)
    below = [outlook(game.play(square)) for square in game.legal_squares]
    winners = {each.winner for each in below}
    best = next(winner for winner in (turn, None, turn.other) if winner in winners)
    return Outlook(sum(each.games for each in below), best)


def _upright(board: Board) -> Board:
    """Return the same board for all eight ways of turning and flipping this one."""
    images = zip(_images(board.crosses), _images(board.noughts), strict=True)
    return Board(3, *min(images))


@cache
def _images(bits: int) -> list[int]:
    board, images = Board(3), []
    held = [square for square in squares(3) if bits & board.bit(square)]
    for _ in range(4):
        held = [Square(column, 2 - row) for row, column in held]
        flipped = [Square(column, row) for row, column in held]
        images += [sum(map(board.bit, held)), sum(map(board.bit, flipped))]
    return images
