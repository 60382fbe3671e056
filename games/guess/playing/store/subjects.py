"""The trees to choose from before a round."""

from games.guess.core.store.trees import TreeLabel, every_tree
from games.shared.database import Database

MOST_SUBJECTS = 40


def subjects(db: Database, chosen: TreeLabel | None = None) -> list[TreeLabel]:
    """The starters come first, and then the family's own from the newest.

    Beside a `chosen` tree one of their own leads, so that a phone shows it. The `chosen` one keeps
    the address that opened it.
    """
    trees = [chosen if chosen and chosen.id == it.id else it for it in every_tree(db)]
    starters = [tree for tree in trees if tree.world_id and not tree.archived]
    own = [tree for tree in reversed(trees) if not (tree.world_id or tree.archived)]
    own.sort(key=lambda tree: tree is not chosen)
    leading = 1 if chosen else 0
    return [*own[:leading], *starters, *own[leading:]][:MOST_SUBJECTS]
