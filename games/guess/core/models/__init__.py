"""The tables of Guess.

A family's own tree is a memory by itself. The five starters share one, which is kept under the id
of Anything. Things, questions and nodes are numbered within their memory, and no id is used twice.
"""

from games.guess.core.models.history import ChangeRow, FinishedRoundRow
from games.guess.core.models.tree import (
    EvidenceRow,
    GivenRow,
    NodeRow,
    PhotoRow,
    QuestionRow,
    ThingRow,
    TreeRow,
    new_revision,
)

__all__ = [
    "ChangeRow",
    "EvidenceRow",
    "FinishedRoundRow",
    "GivenRow",
    "NodeRow",
    "PhotoRow",
    "QuestionRow",
    "ThingRow",
    "TreeRow",
    "new_revision",
]
