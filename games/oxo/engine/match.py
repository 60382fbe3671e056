"""A game with its seats: who may do what."""

import secrets
from datetime import datetime
from typing import NamedTuple

from games.oxo.engine import refusals
from games.oxo.engine.board import Square, Token
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.seats import API, Seat
from games.oxo.engine.state import GameOver, GameState


def new_id() -> str:
    return secrets.token_hex(12)


class Match(NamedTuple):
    """Whoever starts a match sits at X, so only O is ever open."""

    id: str
    game: GameState
    x: Seat
    o: Seat
    practice: bool = False  # A move was taken back, or it began part-way. It is not scored.
    has_begun: bool = False  # A person has moved, joined or given up.
    rematch_id: str | None = None
    version: int = 0  # How many times anything has changed.
    board_version: int = 0  # The version at which the game itself last changed.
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

    @property
    def has_one_name_twice(self) -> bool:
        return bool(self.x.person) and self.x.person == self.o.person

    @property
    def computer_to_move(self) -> ComputerLevel | None:
        return None if self.game.outcome else self.seat(self.game.turn).level

    def is_turn_of(self, holder: str) -> bool:
        playing = not (self.game.outcome or self.o.is_open)
        return playing and self.seat(self.game.turn).holder == holder

    def last_square_of(self, holder: str) -> Square | None:
        theirs = (move for move in self.game.moves[::-1] if self.seat(move.token).holder == holder)
        return next((move.square for move in theirs), None)

    def can_take_back(self, holder: str) -> bool:
        if not (self.x.level or self.o.level) or (self.game.outcome and self.game.outcome.resigned):
            return False
        return any(self.seat(move.token).holder == holder for move in self.game.moves)

    def side_of(self, seat: Seat) -> Token | None:
        """Return the one side that this browser, or else this person, played."""
        by_name = [t for t in Token if seat.person and self.seat(t).person == seat.person]
        sides = self.tokens_of(seat.holder or "") or by_name
        return sides[0] if len(sides) == 1 else None

    def at_version(self, version: int) -> "Match":
        """Refuse to go on if the board has changed since a page showed `version`."""
        if not self.board_version <= version <= self.version:
            raise refusals.GameMovedOn
        return self

    def someone_elses(self, seat: Seat) -> Token | None:
        """Return the side that this browser holds for another person than the one now at it."""
        taken = [token for token in self.tokens_of(seat.holder or "") if self.seat(token).person]
        is_seated = seat == self.x or (seat == self.o and seat.person)
        return taken[0] if taken and not is_seated else None

    def for_player(self, seat: Seat) -> "Match":
        """Refuse to go on if this browser's seat is another person's."""
        if self.someone_elses(seat):
            raise refusals.SomeoneElsesSeat
        return self

    def play(self, holder: str, square: Square) -> "Match":
        """Return the match after a person's move. Pages and the API both come here."""
        self._check_seated(holder)
        if not (self.game.outcome or self.is_turn_of(holder)):
            raise refusals.NotYourTurn
        return self._replace(game=self.game.play(square), has_begun=True)

    def reply(self, square: Square) -> "Match":
        return self._replace(game=self.game.play(square))

    def join(self, seat: Seat) -> "Match":
        if seat.holder in (self.x.holder, self.o.holder):
            raise refusals.AlreadySeated
        if not self.o.is_open:
            raise refusals.SeatTaken
        return self._replace(o=seat, has_begun=True)

    def take_over(self, seat: Seat) -> "Match":
        """Nothing else gives a seat to another person."""
        if not self.tokens_of(seat.holder or ""):
            raise refusals.OnlyWatching
        if self.game.outcome:
            raise GameOver
        if not (side := self.someone_elses(seat)):
            return self
        return self._replace(x=seat) if side is Token.X else self._replace(o=seat)

    def resign(self, holder: str, token: Token | None = None) -> "Match":
        """Two people at one device say who gives up, or else it is the side to move."""
        mine = self._check_seated(holder)
        loser = mine[0] if len(mine) == 1 else token or self.game.turn
        return self._replace(game=self.game.resign(loser), has_begun=True)

    def take_back(self, holder: str) -> "Match":
        """Undo the holder's last move and the computer's reply to it."""
        mine = self._check_seated(holder)
        if not self.can_take_back(holder):
            raise refusals.NothingToTakeBack
        last = max(i for i, move in enumerate(self.game.moves) if move.token in mine)
        return self._replace(game=self.game.rewind(last), practice=True, rematch_id=None)

    def rematch(self, asker: Seat) -> "Match":
        """Return a new match in which the other side starts, if that game can be won."""
        self.for_player(asker)._check_seated(asker.holder or "")
        if not self.game.outcome:
            raise refusals.StillPlaying
        first = self.o.level and self.o.level.must_start(self.game.rules)
        game = GameState.new(self.game.rules, first or self.game.first.other)
        return Match(new_id(), game, self.x, self.o)

    def play_on(self, moves: int, seat: Seat) -> "Match":
        """Return a practice match from part-way. Who had no one side takes the side to move."""
        game = self.game.rewind(moves)
        if game.outcome:
            raise refusals.OverByThen
        computer = Seat(level=ComputerLevel.PERFECT.under(game.rules))
        side = self.side_of(seat) or game.turn
        x, o = (seat, computer) if side is Token.X else (computer, seat)
        return Match(new_id(), game, x, o, practice=True)

    def _check_seated(self, holder: str) -> list[Token]:
        if not (mine := self.tokens_of(holder)):
            raise refusals.OnlyWatching
        if self.o.is_open:
            raise refusals.NobodyJoined
        return mine
