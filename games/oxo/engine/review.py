"""A look back at the moves that mattered. A win or a loss is claimed only where it is proved."""

from enum import Enum, auto
from typing import NamedTuple

from games.oxo.engine.board import Move, Square
from games.oxo.engine.search import move_values
from games.oxo.engine.search.values import PROVED, WIN, Result, a_move_earlier, proved_result
from games.oxo.engine.state import GameState

EFFORT = 0.5  # For each move of an unsolved game, beside that of a reply.
DOUBTFUL = 250  # How much worse than another a move must look before it is questioned.
MOST_TELLING = 4


class Reason(Enum):
    MISSED_WIN = auto()  # There was a win in one.
    MISSED_BLOCK = auto()  # It allowed a win in one.
    SENT_TO_WIN = auto()  # The same, by its choice of small board.
    MADE_A_LINE = auto()
    MISSED_TRAP = auto()
    TRAPPED = auto()
    MISSED_FORK = auto()
    MISSED_WAY_TO_FORK = auto()
    ALLOWED_FORK = auto()
    ALLOWED_FORCED_WIN = auto()
    MISSED_FORCED_WIN = auto()
    OPINION = auto()


class Mistake(NamedTuple):
    move: Move
    better: Square
    reason: Reason
    could: Result | None  # What the better move led to, if that is proved.
    got: Result | None

    @property
    def turned_to_a_loss(self) -> bool:
        return self.got is Result.LOSE and self.could is not Result.LOSE


class Review(NamedTuple):
    mistakes: dict[int, Mistake]  # By move number, from 1.
    losing_move: int | None  # The loser had no way back after this one.
    given_up: Result | None  # What a side that gave up could still have had, if that is proved.

    @property
    def most_telling(self) -> list[int]:
        """The numbers of a few mistakes: the losing one, then the last proved, then opinions."""

        def rank(number: int) -> tuple[bool, bool, int]:
            is_proved = self.mistakes[number].reason is not Reason.OPINION
            return number == self.losing_move, is_proved, number

        return sorted(sorted(self.mistakes, key=rank)[-MOST_TELLING:])


def review(game: GameState) -> Review:
    """Work backwards, so that what is proved about a move is known for the one before it."""
    last_value = _value_at_the_end(game)
    mistakes, got = {}, a_move_earlier(last_value)
    for before, move in game.backwards():
        others = {} if got == WIN - 1 else move_values(before, EFFORT, skip=[move.square])
        could = max(others.values(), default=got)
        if could > got:
            better = max(others, key=others.__getitem__)
            if reason := _reason(before, could, got):
                results = (proved_result(value, game.rules) for value in (could, got))
                mistakes[len(before.moves) + 1] = Mistake(move, better, reason, *results)
        got = a_move_earlier(max(could, got))
    mistakes = dict(sorted(mistakes.items()))

    loser = game.outcome.winner.other if game.outcome and game.outcome.winner else None
    left = proved_result(last_value if loser is game.turn else -last_value, game.rules)
    losing = [n for n, it in mistakes.items() if it.move.token is loser and it.turned_to_a_loss]
    return Review(
        mistakes,
        losing[-1] if losing and left is Result.LOSE else None,
        left if game.outcome and game.outcome.resigned else None,
    )


def _value_at_the_end(game: GameState) -> float:
    on_the_board = game.rewind(len(game.moves))  # As if nobody had given up.
    if not on_the_board.outcome:
        return max(move_values(on_the_board, EFFORT).values())
    winner = on_the_board.outcome.winner
    return 0 if not winner else WIN if winner is game.turn else -WIN


def _reason(game: GameState, could: float, got: float) -> Reason | None:
    """Return the plainest thing that was wrong, which may not have changed the result."""
    if could == WIN - 1:
        return Reason.MISSED_WIN
    if got == 1 - WIN:
        return Reason.MADE_A_LINE
    if got == 2 - WIN and not game.rules.line_loses:
        return Reason.SENT_TO_WIN if game.small_boards else Reason.MISSED_BLOCK
    if not game.rules.is_solved:
        return _unsolved_reason(could, got)
    if proved_result(could, game.rules) is proved_result(got, game.rules):
        return None
    if game.rules.line_loses:
        return Reason.MISSED_TRAP if could > PROVED else Reason.TRAPPED
    # With no line to finish or block, the only way to force a win is to threaten two at once.
    if could > PROVED:
        return Reason.MISSED_FORK if could == WIN - 3 else Reason.MISSED_WAY_TO_FORK
    return Reason.ALLOWED_FORK


def _unsolved_reason(could: float, got: float) -> Reason | None:
    if could < -PROVED or got > PROVED:
        return None
    if got < -PROVED:
        return Reason.ALLOWED_FORCED_WIN
    if could > PROVED:
        return Reason.MISSED_FORCED_WIN
    return Reason.OPINION if could - got > DOUBTFUL else None
