"""Everything that can be done to a tree and put back again."""

from games.guess.store.changes.answers import Correct, Swap
from games.guess.store.changes.base import Change, Duplicate
from games.guess.store.changes.forgetting import Cut, Forget
from games.guess.store.changes.merging import MergeQuestions, MergeThings
from games.guess.store.changes.words import Archive, Rename, RenameTree, Reword

__all__ = [
    "Archive",
    "Change",
    "Correct",
    "Cut",
    "Duplicate",
    "Forget",
    "MergeQuestions",
    "MergeThings",
    "Rename",
    "RenameTree",
    "Reword",
    "Swap",
]
