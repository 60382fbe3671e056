"""What a player may be called, and the pictures to choose from."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.shared.errors import Refused
from games.shared.text import clean

MAX_NAME = 30
NO_PICTURE = "🙂"
PICTURES = "🦊🐼🐸🦄🐙🦉🐯🐢🐝🐳🦖🐱🐶🌻🌈🍓🚀⚽🎸🤖👑🧁🌙⭐"

# Unicode counts these as letters or symbols, but they draw nothing.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")


class NoName(Refused):
    pass


class NoSuchPicture(Refused):
    pass


@dataclass
class ReservedName(Refused):
    name: str


def player_name(typed: str, reserved: Iterable[str] = ()) -> str:
    """`reserved` holds the words that pages use in place of a name."""
    name = clean(_BLANK.sub(" ", typed), limit=MAX_NAME)
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise NoName
    if name_key(name) in map(name_key, reserved):
        raise ReservedName(name)
    return name


def name_key(name: str) -> str:
    """
    >>> name_key("BEN\\u200b") == name_key("ben")
    True
    """
    seen = "".join(character for character in name if unicodedata.category(character) != "Cf")
    return " ".join(seen.casefold().split())


def without_picture(who: str) -> str:
    """
    >>> without_picture("🦊 Mia"), without_picture("Aunt Jo")
    ('Mia', 'Aunt Jo')
    """
    return re.sub(f"^[{PICTURES}] ", "", who)


def least_worn(worn: Iterable[str]) -> str:
    return min(PICTURES, key=Counter(worn).__getitem__)
