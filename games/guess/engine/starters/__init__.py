"""The trees that a box comes with. docs/starters.md describes their source and their updates."""

from games.guess.engine.starters.editions import latest_edition
from games.guess.engine.starters.source import packaged_source
from games.guess.engine.tree import Tree


def starter_tree(slug: str) -> Tree:
    return latest_edition(slug, packaged_source()).tree()
