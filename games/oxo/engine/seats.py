"""Who sits on each side of the board."""

from typing import NamedTuple

from games.oxo.engine.board import Token
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.rules import Rules

# Holds every seat in a game made through the JSON API. No browser has this name.
API = "api"


class Person(NamedTuple):
    id: int
    name: str  # Empty for a child who has picked none.
    emoji: str


class Seat(NamedTuple):
    """A browser holds it, or the computer does, or it is open."""

    holder: str | None = None  # A secret: whoever shows it may move for this side.
    person: Person | None = None  # None for a guest of whom nothing is known.
    level: ComputerLevel | None = None

    @property
    def is_open(self) -> bool:
        return not (self.holder or self.level)

    def starts_against(self, rules: Rules) -> Token:
        """Who starts a new game against this seat at O, if nobody chooses."""
        return (self.level and self.level.must_start(rules)) or Token.X

    @property
    def name(self) -> str:
        return self.person.name if self.person else ""
