"""Why a change is refused, whatever its kind."""

from collections.abc import Collection
from dataclasses import dataclass

from games.shared.errors import Refused


class Stale(Refused):
    """The change was made on a tree that somebody else has changed since."""


class ThingGone(Stale):
    pass


class QuestionGone(Stale):
    pass


class Unchanged(Refused):
    pass


@dataclass
class ChangedMeanwhile(Stale):
    present: str


def check_thing(things: Collection[int], *ids: int) -> None:
    if not all(id in things for id in ids):
        raise ThingGone


def check_question(questions: Collection[int], *ids: int) -> None:
    if not all(id in questions for id in ids):
        raise QuestionGone


def check_change(*, present: str, was: str, wanted: str) -> None:
    """A form says what it `was` made on."""
    if wanted == present:
        raise Unchanged
    if was != present:
        raise ChangedMeanwhile(present)
