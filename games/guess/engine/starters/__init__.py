"""The trees that a box comes with. docs/starters.md describes their source and their updates."""

from games.guess.engine.starters.editions import Edition, latest_edition
from games.guess.engine.starters.source import packaged_source
from games.guess.engine.starters.words import SOURCE_LANGUAGE, packaged_words
from games.guess.engine.tree import Tree


def packaged_edition(slug: str, language: str = SOURCE_LANGUAGE) -> Edition:
    source = packaged_source()
    return latest_edition(slug, source, packaged_words(language, source))


def starter_tree(slug: str, language: str = SOURCE_LANGUAGE) -> Tree:
    return packaged_edition(slug, language).tree()
