"""The trees to choose from before a round."""

from games.guess.core.store.trees import TreeLabel, every_tree
from games.shared.database import Database

MOST_SUBJECTS = 40
IN_VIEW = 5  # A page folds the rest away.


def subjects(db: Database, chosen: TreeLabel | None = None) -> list[TreeLabel]:
    """Return the starters, and then the family's own trees from the newest.

    If a tree has been `chosen`, it is in view, and so is one of the family's own.
    """
    trees = [chosen if chosen and chosen.id == it.id else it for it in every_tree(db)]
    starters = [tree for tree in trees if tree.world_id and not tree.archived]
    own = [tree for tree in reversed(trees) if not (tree.world_id or tree.archived)]
    own.sort(key=lambda tree: tree is not chosen)
    leading = 1 if chosen else 0
    listed = [*own[:leading], *starters, *own[leading:]][:MOST_SUBJECTS]
    if chosen and chosen in listed[IN_VIEW:]:
        listed.insert(IN_VIEW - 1, listed.pop(listed.index(chosen)))
    return listed
