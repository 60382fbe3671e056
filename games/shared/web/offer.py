"""What a game gives to the pages that are about every game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint

from games.shared.database import Database
from games.shared.players.models import Player


@dataclass(frozen=True)
class Card:
    """A game on the home page and in the header."""

    path: str
    name: str
    short_name: str
    pitch: str
    picture: str  # A template that draws an SVG.
    ways: Sequence["Way"] = ()


@dataclass(frozen=True)
class Way:
    """Another way to play a game, shown under its card."""

    emoji: str
    name: str
    url: str


@dataclass(frozen=True)
class News:
    at: datetime
    emoji: str
    text: str
    url: str
    image: str = ""  # The address of a picture that is shown in place of the emoji.
    decline: str = ""  # Where No thanks is sent, for something that is waiting.


@dataclass(frozen=True)
class Daily:
    """Today's challenge. Nothing here may give its answer away."""

    emoji: str
    name: str
    url: str
    results: Sequence[tuple[Player, str]]  # Who has done it, and how: "in 4 hops". Best first.


@dataclass(frozen=True)
class Achievement:
    emoji: str
    text: str
    url: str


@dataclass(frozen=True)
class Sticker:
    name: str
    emoji: str
    url: str
    image: str = ""  # The address of a picture that is shown in place of the emoji.
    shiny: bool = False  # Won the hard way.
    won: bool = True  # If not, it is an empty place in its set, and `url` is where to win it.
    set: str = ""  # The name of the set that it helps to complete.


@dataclass(frozen=True)
class Belonging:
    """Something that a child with no name has. Anyone may read it, so it gives nothing away."""

    emoji: str
    words: str  # To go in a list: "3 stars".
    is_reward: bool = False  # If not, only a new name can take it.


@dataclass(frozen=True)
class Job:
    """A line on the grown-ups' page."""

    emoji: str
    name: str
    status: str  # How things stand, in a few words.
    url: str
    needs_attention: bool = False


def _none(*_arguments: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Pages:
    """The functions are called during a request, so their words are in the reader's language."""

    blueprints: Sequence[Blueprint]
    card: Callable[[], Card]
    news: Callable[[int], Sequence[News]] = _none  # The newest, up to this many.
    waiting: Callable[[], Sequence[News]] = _none  # For whoever is looking: a turn, a challenge.
    dailies: Callable[[], Sequence[Daily]] = _none
    achievements: Callable[[Player], Sequence[Achievement]] = _none
    stickers: Callable[[Player], Sequence[Sticker]] = _none
    belongings: Callable[[Player], Sequence[Belonging]] = _none
    grown_up_jobs: Callable[[], Sequence[Job]] = _none
    holdings: Callable[[Database], Sequence[str]] = _none  # What is in a backup: "4 trees".
