"""Who sits on each side of the board."""

from typing import NamedTuple

from games.oxo.engine.players import Level

# Holds every seat in a game made through the JSON API. No browser has this name.
API = "api"


class Person(NamedTuple):
    id: int
    name: str
    emoji: str


class Seat(NamedTuple):
    """A browser holds it, or the computer does, or it is open."""

    holder: str | None = None  # A secret: whoever shows it may move for this side.
    person: Person | None = None  # None for a guest, who has picked no name.
    level: Level | None = None

    @property
    def is_open(self) -> bool:
        return not (self.holder or self.level)

    @property
    def name(self) -> str:
        if self.level:
            return f"{self.level.title()} computer"
        return self.person.name if self.person else "Guest"

    @property
    def emoji(self) -> str:
        if self.person:
            return self.person.emoji
        return "🤖" if self.level else "🙂"
