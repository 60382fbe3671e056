"""Emoji to offer for a newly taught name, from the starters' names and Unicode's."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from games.guess.engine.starters.source import packaged_source
from games.guess.engine.wording import thing_key

MOST_OFFERED = 3
_PLURAL_ENDING = re.compile("(?<=[hox])es$|s$")
_EMOJI_BLOCKS = (range(0x231A, 0x27C0), range(0x1F300, 0x1FB00))


def fitting_emoji(name: str, language: str) -> list[str]:
    """Return the best first. Both sources are English, and a French "chat" is no conversation.

    >>> fitting_emoji("a baby penguin", "en")
    ['🐧', '👶']
    """
    if language.partition("-")[0] != "en":
        return []
    known = _emoji_by_name()
    found = (emoji for key in _keys(name) for emoji in known.get(key, ()))
    return list(dict.fromkeys(found))[:MOST_OFFERED]


def _keys(name: str) -> Iterator[str]:
    """A name's last words say what it is, as in "toy fire engine", or else its first does."""
    words = thing_key(name).split()
    for phrase in [*(" ".join(words[start:]) for start in range(len(words))), *words[:1]]:
        yield from (phrase, _PLURAL_ENDING.sub("", phrase), re.sub("ies$", "y", phrase))


@cache
def _emoji_by_name() -> dict[str, list[str]]:
    known = defaultdict(list)
    for block in _EMOJI_BLOCKS:
        for emoji in map(chr, block):
            # In these blocks, the wide symbols are those that are drawn in colour by default.
            if unicodedata.east_asian_width(emoji) == "W" and unicodedata.category(emoji) == "So":
                known[thing_key(unicodedata.name(emoji).removesuffix(" FACE"))].append(emoji)
    for thing in sorted(packaged_source().things(), key=lambda thing: thing.fame):
        for name in thing.names:
            known[thing_key(name)].insert(0, thing.emoji)
    return dict(known)
