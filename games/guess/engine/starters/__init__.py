"""The trees that a new box comes with, built from model-labelled tables of things × questions."""

from importlib.resources import files

from games.guess.engine.formats import read_tree
from games.guess.engine.starters.editions import latest_edition
from games.guess.engine.starters.source import packaged_source
from games.guess.engine.tree import Tree

TABLES = {"Animals": "animals.csv", "Food": "food.csv", "Around the house": "house.csv"}


def starter_trees() -> list[Tree]:
    """Return a tree for each table, with Animals first."""
    return [
        read_tree((files(__name__) / "edition1" / table).read_bytes(), name).tree
        for name, table in TABLES.items()
    ]


def starter_tree(slug: str) -> Tree:
    return latest_edition(slug, packaged_source()).tree()
