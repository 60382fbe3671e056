"""A plain key, drawn from the top down. Each card has a column of its own, so nothing overlaps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.guess.browsing.engine.drawing import LETTER_WIDTH, Lettering, lettering

MOST_CARDS = 24
COLUMN, CARD_HEIGHT = 84, 100
_DROP = 46  # From a question to what follows it.
_WIDEST_QUESTION = 5  # Columns.


class Picture(NamedTuple):
    name: str
    emoji: str = ""
    photo: str = ""  # Its address.


class Branch(NamedTuple):
    """A question with what follows each answer, or else a pile of one or more cards."""

    question: str = ""
    sides: Sequence[tuple[bool | None, "Branch"]] = ()
    cards: Sequence[Picture] = ()
    is_lit: bool = False

    @property
    def columns(self) -> int:
        return len(self.cards) + sum(side.columns for _, side in self.sides)


class Place(NamedTuple):
    """`x` is a branch's middle and `y` its top. Its line leaves its question at `start`."""

    branch: Branch
    x: int
    y: int
    width: int
    words: Lettering | None  # A question's.
    answer: bool | None
    start: tuple[int, int] | None


@dataclass
class Key:
    """
    >>> cat, owl = (Branch(cards=[Picture(name)]) for name in ("a cat", "an owl"))
    >>> [place[1:3] for place in Key(Branch("Can it fly?", [(True, owl), (False, cat)])).places]
    [(84, 4), (42, 77), (126, 77)]
    """

    root: Branch
    places: list[Place] = field(default_factory=list)  # In reading order.
    width: int = 0
    height: int = 0

    def __post_init__(self) -> None:
        self.width = self.root.columns * COLUMN
        self._place(self.root, 0, 4, None, None)

    def _place(
        self, branch: Branch, left: int, y: int, answer: bool | None, start: tuple[int, int] | None
    ) -> None:
        span = branch.columns * COLUMN
        x = left + span // 2
        if not branch.sides:
            self.places.append(Place(branch, x, y, span, None, answer, start))
            self.height = max(self.height, y + CARD_HEIGHT + 4)
            return
        room = min(span, _WIDEST_QUESTION * COLUMN) - 20
        words = lettering(branch.question, 3, room // LETTER_WIDTH)
        width = round(max(map(len, words.lines)) * LETTER_WIDTH * words.scale * words.stretch) + 14
        self.places.append(Place(branch, x, y, min(width, room + 14), words, answer, start))
        foot = y + words.height + 10
        for answer, side in branch.sides:
            self._place(side, left, foot + _DROP, answer, (x, foot))
            left += side.columns * COLUMN
