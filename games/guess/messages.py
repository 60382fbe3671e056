"""The sentences of Guess. Importing this registers those for its refusals with `explain`."""

from games.guess.browsing import messages as browsing
from games.guess.core.messages import refusals as core
from games.guess.files.messages import refusals as files
from games.guess.photos import messages as photos
from games.guess.playing import messages as playing
from games.guess.shelf import messages as shelf
from games.guess.teaching import messages as teaching
from games.guess.tidying import messages as tidying

__all__ = [
    "browsing",
    "core",
    "files",
    "photos",
    "playing",
    "shelf",
    "teaching",
    "tidying",
]
