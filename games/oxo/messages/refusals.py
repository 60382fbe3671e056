"""Why something could not be done."""

from games.oxo.engine import refusals, state
from games.shared.language import N_
from games.shared.messages import explain_with

explain_with(
    {
        state.SquareOutside: N_("That square is not on the board."),
        state.SquareTaken: N_("That square is taken."),
        state.WrongBoard: N_("You were sent to another board."),
        state.BoardFinished: N_("That small board has been won already."),
        state.GameOver: N_("This game is over."),
        refusals.NoSuchGame: N_("There is no such game. It may have been cancelled."),
        refusals.GameMovedOn: N_("The game had already moved on."),
        refusals.NotYourTurn: N_("It is not your turn yet."),
        refusals.OnlyWatching: N_("You are only watching this game."),
        refusals.SomeoneElsesSeat: N_("This is someone else’s game."),
        refusals.NobodyJoined: N_("Wait for the other player to join."),
        refusals.AlreadySeated: N_("You are already in this game."),
        refusals.SeatTaken: N_("Someone else got there first. You can watch."),
        refusals.NothingToTakeBack: N_("There is no move that you can take back."),
        refusals.StillPlaying: N_("Finish this game first."),
        refusals.OverByThen: N_("The game was over by then. Go back a move."),
        refusals.NotYoursToCancel: N_("Only the player who started this game can cancel it."),
        refusals.AlreadyJoined: N_("Someone has joined, so the game is on!"),
    }
)
