"""Everything that can be done to a tree and put back again."""

from games.guess.store.changes.answers import Correct, Swap
from games.guess.store.changes.base import Change
from games.guess.store.changes.forgetting import Cut, Forget
from games.guess.store.changes.merging import MergeThings
from games.guess.store.changes.merging_questions import MergeQuestions
from games.guess.store.changes.photos import SetPhoto
from games.guess.store.changes.updating import UpdateStarter
from games.guess.store.changes.whole_tree import Archive, RenameTree, SetLanguage
from games.guess.store.changes.words import Rename, Reword, SetOtherNames

__all__ = [
    "Archive",
    "Change",
    "Correct",
    "Cut",
    "Forget",
    "MergeQuestions",
    "MergeThings",
    "Rename",
    "RenameTree",
    "Reword",
    "SetLanguage",
    "SetOtherNames",
    "SetPhoto",
    "Swap",
    "UpdateStarter",
]
