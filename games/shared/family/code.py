"""The family code: short enough to read out across a room."""

import secrets
import unicodedata

# No 0/O, 1/I/L or 5/S to mix up, and no vowels to spell a word.
_ALPHABET = "2346789BCDFGHJKMNPQRTVWXZ"


def new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(2))


def matches(typed: str, code: str) -> bool:
    """
    >>> matches(" k7qm 4xwp", "K7QM-4XWP")
    True
    """
    return secrets.compare_digest(_bare(typed), _bare(code))


def _bare(code: str) -> bytes:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code).upper())).encode()
