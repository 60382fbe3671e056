"""The one rule for text that people type or load, before it is stored."""

import re
import unicodedata
from dataclasses import dataclass

from games.shared.errors import Refused

# Terminals obey control codes, PostgreSQL rejects NUL, UTF-8 cannot hold a lone surrogate, and a
# direction override would turn round the words that follow the text.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class BadText(Refused):
    """Text that cannot be stored."""


@dataclass
class TooLong(BadText):
    text: str
    limit: int


@dataclass
class HiddenCharacter(BadText):
    text: str
    character: str


def clean(typed: str, *, limit: int) -> str:
    """Return `typed` on one line with single spaces.

    >>> clean("  sea \\t lion ", limit=30)
    'sea lion'
    """
    # More words than `limit` are too long anyway, and a file may hold millions on one line.
    text = unicodedata.normalize("NFC", " ".join(typed.split(maxsplit=limit)))
    if len(text) > limit:
        raise TooLong(text, limit)
    if found := _NOT_TEXT.search(text):
        raise HiddenCharacter(text, found[0])
    return text


def printable(text: str) -> str:
    """Return one line of unchecked `text` in a form that is safe to show anywhere.

    >>> printable("red\\x1b[31m")
    'red\ufffd[31m'
    """
    return _NOT_TEXT.sub("\ufffd", text)
