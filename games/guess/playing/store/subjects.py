"""The trees to choose from before a round."""

from games.guess.core.store.trees import TreeLabel, every_tree
from games.shared.database import Database

MOST_SUBJECTS = 8


def subjects(db: Database, chosen: TreeLabel | None = None) -> list[TreeLabel]:
    """The `chosen` one keeps the address that it was opened by."""
    trees = [tree for tree in every_tree(db) if not tree.archived][:MOST_SUBJECTS]
    return [chosen if chosen and chosen.id == tree.id else tree for tree in trees]
