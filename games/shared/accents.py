"""Comparing what was typed, by people who leave out accents."""

import re
import unicodedata


def unaccented(text: str) -> str:
    """Only Latin accents go: in other scripts a mark can be a whole vowel.

    >>> unaccented("no sé, zurück")
    'no se, zuruck'
    """
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
