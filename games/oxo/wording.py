"""What is said about a match, to one of its players or to someone watching."""

from games.oxo.engine.board import Board, Square, Token
from games.oxo.engine.match import Match
from games.oxo.engine.rules import Outcome

YOU = "You"


def place(square: Square) -> str:
    return f"row {square.row + 1}, column {square.column + 1}"


def layout(board: Board) -> str:
    """Describe a board for someone who cannot see it."""
    tokens = [token or "empty" for _, token in board.cells]
    starts = range(0, len(tokens), board.size)
    return " ".join(", ".join(tokens[start : start + board.size]) + "." for start in starts)


def name(match: Match, token: Token, reader: str = "") -> str:
    """Name a side. Two guests can only be told apart by their tokens."""
    if match.tokens_of(reader) == [token]:
        return YOU
    return f"Player {token}" if match.x.name == match.o.name else match.seat(token).name


def label(match: Match, token: Token, reader: str = "") -> tuple[str, str]:
    """Return the emoji and the short name that are shown on a seat."""
    seat = match.seat(token)
    if seat.is_open:
        return "🪑", "Empty"
    if seat.level:
        return seat.emoji, seat.level.title()
    is_reader = match.tokens_of(reader) == [token]
    return seat.emoji, YOU if is_reader and not seat.person else seat.name


def status(match: Match, reader: str = "") -> str:
    if outcome := match.game.outcome:
        if not outcome.winner:
            return "It’s a draw!"
        winner = name(match, outcome.winner, reader)
        return "You win!" if winner == YOU else f"{winner} wins!"
    if match.o.is_open:
        if match.tokens_of(reader):
            return "Waiting for a friend"
        return f"{match.x.name if match.x.person else 'Someone'} wants to play"
    mover = name(match, match.game.turn, reader)
    return "Your turn" if mover == YOU else f"{mover}’s turn"


def detail(match: Match, reader: str = "") -> str:
    """Return the line under the status: how the game was lost, or else how to win it."""
    outcome, rules = match.game.outcome, match.game.rules
    if outcome and outcome.winner and (outcome.resigned or rules.line_loses):
        loser = name(match, outcome.winner.other, reader)
        return f"{loser} gave up" if outcome.resigned else f"{loser} made a line"
    return rules.aim


def summary(match: Match) -> str:
    """Return one line for a list of games."""
    x, o = name(match, Token.X), name(match, Token.O)
    match match.game.outcome:
        case Outcome(winner=Token.X):
            return f"{x} beat {o}"
        case Outcome(winner=Token.O):
            return f"{o} beat {x}"
        case Outcome():
            return f"{x} drew with {o}"
    return f"{x} against {o}"
