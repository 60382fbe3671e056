"""Why something could not be done."""

from collections.abc import Callable

from games.oxo.engine import refusals, state
from games.shared.errors import Refused
from games.shared.language import _
from games.shared.messages import explain

_SENTENCES: dict[type[Refused], Callable[[Refused], str]] = {
    state.SquareOutside: lambda _error: _("That square is not on the board."),
    state.SquareTaken: lambda _error: _("That square is taken."),
    state.WrongBoard: lambda _error: _("You were sent to another board."),
    state.BoardFinished: lambda _error: _("That small board has been won already."),
    state.GameOver: lambda _error: _("This game is over."),
    refusals.NoSuchGame: lambda _error: _("There is no such game. It may have been cancelled."),
    refusals.GameMovedOn: lambda _error: _("The game had already moved on."),
    refusals.NotYourTurn: lambda _error: _("It is not your turn yet."),
    refusals.OnlyWatching: lambda _error: _("You are only watching this game."),
    refusals.SomeoneElsesSeat: lambda _error: _("This is someone else’s game."),
    refusals.NobodyJoined: lambda _error: _("Wait for the other player to join."),
    refusals.AlreadySeated: lambda _error: _("You are already in this game."),
    refusals.SeatTaken: lambda _error: _("Someone else got there first. You can watch."),
    refusals.NothingToTakeBack: lambda _error: _("There is no move that you can take back."),
    refusals.StillPlaying: lambda _error: _("Finish this game first."),
    refusals.OverByThen: lambda _error: _("The game was over by then. Go back a move."),
    refusals.NotYoursToCancel: lambda _error: _(
        "Only the player who started this game can cancel it."
    ),
    refusals.AlreadyJoined: lambda _error: _("Someone has joined, so the game is on!"),
}

for _kind, _sentence in _SENTENCES.items():
    explain.register(_kind, _sentence)
