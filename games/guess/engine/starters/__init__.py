"""The trees that a new box comes with, built from model-labelled tables of things × questions."""

import csv
from importlib.resources import files

from games.guess.engine.starters.editions import latest_edition
from games.guess.engine.starters.source import packaged_source
from games.guess.engine.table import Row, tree_from_table
from games.guess.engine.tree import Tree

TABLES = {"Animals": "animals.csv", "Food": "food.csv", "Around the house": "house.csv"}


def starter_trees() -> list[Tree]:
    """Return a tree for each table, with Animals first."""
    return [_first_edition(name, table) for name, table in TABLES.items()]


def _first_edition(name: str, table: str) -> Tree:
    text = (files(__name__) / "edition1" / table).read_text("utf-8")
    headings, *lines = csv.reader(text.splitlines())
    rows = (
        Row(thing, {at: cell[0] == "y" for at, cell in enumerate(cells) if cell}, emoji)
        for thing, emoji, *cells in lines
    )
    return tree_from_table(name, headings[2:], rows)


def starter_tree(slug: str) -> Tree:
    return latest_edition(slug, packaged_source()).tree()
