"""Emoji to offer for a newly taught name, from the starters' names and Unicode's (CLDR)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from games.guess.core.engine.wording import thing_key
from games.guess.starters.engine.source import packaged_source
from games.guess.starters.engine.words import packaged_words, word_codes
from games.shared.pictures import shows_everywhere

MOST_OFFERED = 3
_ZODIAC = re.compile("[♈-♓⛎]")  # Leo is far more likely to be a boy or a lion.
_PLURAL_ENDING = re.compile("(?<=[hox])es$|s$")
_NOUN_FIRST = ("es", "fr", "it", "pt")  # "un chat noir", where English has "a black cat".


def fitting_emoji(name: str, language: str) -> list[str]:
    """Return the best first.

    >>> fitting_emoji("a baby penguin", "en"), fitting_emoji("un cohete", "es")
    (['🐧', '👶'], ['🚀'])
    """
    language = language.partition("-")[0]
    known = _emoji_by_name(language)
    found = (emoji for key in _keys(name, language) for emoji in known.get(key, ()))
    return list(dict.fromkeys(found))[:MOST_OFFERED]


def _keys(name: str, language: str) -> Iterator[str]:
    """Drop words from the end that only describes: "toy fire engine", "fire engine", "engine"."""
    words = thing_key(name).split()
    if language in _NOUN_FIRST:
        phrases = [words[:stop] for stop in range(len(words), 0, -1)] + [words[-1:]]
    else:
        phrases = [words[start:] for start in range(len(words))] + [words[:1]]
    for phrase in map(" ".join, phrases):
        yield from (phrase, _PLURAL_ENDING.sub("", phrase), re.sub("ies$", "y", phrase))


@lru_cache(maxsize=4)
def _emoji_by_name(language: str) -> dict[str, list[str]]:
    known = defaultdict(list)
    for name, picture in (*_starter_names(language), *_unicode_names(language)):
        known[thing_key(name)].append(picture)
    return dict(known)


def _starter_names(language: str) -> Iterator[tuple[str, str]]:
    if language in word_codes():
        source = packaged_source()
        words = packaged_words(language, source)
        for thing in sorted(source.things(), key=lambda thing: -thing.fame):
            yield from ((name, thing.emoji) for name in words.names(thing.key))


def _unicode_names(language: str) -> Iterator[tuple[str, str]]:
    import emoji  # It holds a few megabytes, which only teaching needs.

    if language in emoji.LANGUAGES:
        emoji.config.load_language(language)
        for picture, about in emoji.EMOJI_DATA.items():
            is_usual = about["status"] == emoji.STATUS["fully_qualified"]
            if is_usual and shows_everywhere(picture, about["E"]) and not _ZODIAC.match(picture):
                name = about.get(language, "").strip(":").replace("_", " ")
                yield name.removesuffix(" face"), picture
