"""A game with its seats: who may do what, and when the computer replies."""

import random
import secrets
from datetime import datetime
from typing import NamedTuple

from games.oxo.engine.board import Square, Token
from games.oxo.engine.rules import Game
from games.oxo.engine.seats import API, Seat
from games.shared.errors import Refused


class Stale(Refused):
    def __init__(self) -> None:
        super().__init__("The game had already moved on.")


def new_id() -> str:
    return secrets.token_hex(12)


class Match(NamedTuple):
    """Whoever starts a match sits at X, so only O is ever open."""

    id: str
    game: Game
    x: Seat
    o: Seat
    practice: bool = False  # A move was taken back, or it began part-way. It is not scored.
    rematch_id: str | None = None
    version: int = 0  # How many times people have changed it.
    changed_at: datetime | None = None  # None until it is stored.

    def seat(self, token: Token) -> Seat:
        return self.x if token is Token.X else self.o

    def tokens_of(self, holder: str) -> list[Token]:
        return [token for token in (Token.X, Token.O) if self.seat(token).holder == holder]

    @property
    def is_family(self) -> bool:
        """Only these games are in the history and the scores."""
        return self.x.holder != API and not (self.x.level and self.o.level)

    @property
    def on_two_devices(self) -> bool:
        return not (self.x.level or self.o.level) and self.x.holder != self.o.holder

    def is_turn_of(self, holder: str) -> bool:
        playing = not (self.game.outcome or self.o.is_open)
        return playing and self.seat(self.game.turn).holder == holder

    def can_take_back(self, holder: str) -> bool:
        if not (self.x.level or self.o.level) or (self.game.outcome and self.game.outcome.resigned):
            return False
        return any(self.seat(move.token).holder == holder for move in self.game.moves)

    def play(self, holder: str, square: Square) -> "Match":
        """Return the match after this move and any reply. Pages and the API both come here."""
        self._check_seated(holder)
        if not (self.game.outcome or self.is_turn_of(holder)):
            raise Refused("It is not your turn yet.")
        return self._replace(game=self.game.play(square)).with_replies()

    def with_replies(self) -> "Match":
        game = self.game
        tie_break = min if self.x.holder == API else random.choice
        while not game.outcome and (level := self.seat(game.turn).level):
            game = level.move(game, tie_break)
        return self._replace(game=game)

    def join(self, seat: Seat) -> "Match":
        if seat.holder in (self.x.holder, self.o.holder):
            raise Refused("You are already in this game.")
        if not self.o.is_open:
            raise Refused("Someone else got there first. You can watch.")
        return self._replace(o=seat)

    def resign(self, holder: str) -> "Match":
        """On one device, it is the side to move that gives up."""
        mine = self._check_seated(holder)
        token = self.game.turn if self.game.turn in mine else mine[0]
        return self._replace(game=self.game.resign(token))

    def take_back(self, holder: str) -> "Match":
        """Undo the holder's last move and the computer's reply to it."""
        mine = self._check_seated(holder)
        if not self.can_take_back(holder):
            raise Refused("There is no move that you can take back.")
        last = max(i for i, move in enumerate(self.game.moves) if move.token in mine)
        return self._replace(game=self.game.rewind(last), practice=True)

    def rematch(self, asker: Seat) -> "Match":
        """Return a new match in which the other side starts."""
        mine = self._check_seated(asker.holder or "")
        if not self.game.outcome:
            raise Refused("Finish this game first.")
        # A shared tablet may have changed hands since the last game.
        x = asker if mine == [Token.X] else self.x
        o = asker if mine == [Token.O] else self.o
        game = Game.new(self.game.rules, self.game.first.other)
        return Match(new_id(), game, x, o).with_replies()

    def play_on(self, moves: int, seat: Seat, computer: Seat) -> "Match":
        """Return a practice match from part-way through, with `seat` as the side to move."""
        game = self.game.rewind(moves)
        if game.outcome:
            raise Refused("The game was over by then. Go back a move.")
        x, o = (seat, computer) if game.turn is Token.X else (computer, seat)
        return Match(new_id(), game, x, o, practice=True)

    def _check_seated(self, holder: str) -> list[Token]:
        if not (mine := self.tokens_of(holder)):
            raise Refused("You are only watching this game.")
        if self.o.is_open:
            raise Refused("Wait for the other player to join.")
        return mine
