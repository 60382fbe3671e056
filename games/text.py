"""The one rule for text that people type or load, before it is stored."""

import re
import unicodedata

from games.errors import Refused

# Terminals obey control codes, PostgreSQL rejects NUL, UTF-8 cannot hold a lone surrogate, and a
# direction override would turn round the words that follow the text.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class BadText(Refused):
    """Text that is too long or holds control codes."""


def clean(typed: str, *, what: str, limit: int) -> str:
    """Return `typed` on one line with single spaces. `what` names it in a refusal.

    >>> clean("  sea \\t lion ", what="The name", limit=30)
    'sea lion'
    """
    # More words than `limit` are too long anyway, and a file may hold millions on one line.
    text = unicodedata.normalize("NFC", " ".join(typed.split(maxsplit=limit)))
    if len(text) > limit:
        raise BadText(f"{what} is too long: {len(text):,} characters, and {limit} is the most.")
    if found := _NOT_TEXT.search(text):
        raise BadText(f"{what} has a hidden control character in it (U+{ord(found[0]):04X}).")
    return text


def printable(text: str) -> str:
    """Return one line of unchecked `text` in a form that is safe to show anywhere.

    >>> printable("red\\x1b[31m")
    'red\ufffd[31m'
    """
    return _NOT_TEXT.sub("\ufffd", text)


def quoted(text: str) -> str:
    """Return unchecked `text` short and safe enough to repeat in a message."""
    return f"“{printable(text[:40])}{'…' if len(text) > 40 else ''}”"


def count_of(number: int, noun: str) -> str:
    """
    >>> count_of(1, "move"), count_of(1200, "move")
    ('1 move', '1,200 moves')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
