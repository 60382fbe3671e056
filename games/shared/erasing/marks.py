"""An erased text is not kept. Its mark is, so that the text can be looked for in backups.

A mark is the number of words and a short checksum of them. It cannot be read back.
"""

import hashlib
import re
from collections.abc import Iterable, Set
from typing import TypeAlias

Phrase: TypeAlias = tuple[str, ...]


def phrases(texts: Iterable[str | None]) -> set[Phrase]:
    """
    >>> sorted(phrases(["🦊 Mum!", "mum", "🦊", "", None]))
    [('mum',), ('🦊',)]
    """
    return {tuple(re.findall(r"\w+", text.casefold()) or [text]) for text in texts if text}


def mark_of(phrase: Phrase) -> str:
    checksum = hashlib.blake2s(" ".join(phrase).encode(), digest_size=4)
    return f"{len(phrase)} {checksum.hexdigest()}"


def any_marked(among: Iterable[Phrase], marks: Set[str]) -> bool:
    """Whole words count, wherever they stand.

    >>> marks = {mark_of(("a", "bat"))}
    >>> [any_marked(phrases([text]), marks) for text in ("Is it a bat?", "a bath")]
    [True, False]
    """
    lengths = {int(mark.partition(" ")[0]) for mark in marks}
    return any(
        mark_of(phrase[start : start + length]) in marks
        for phrase in among
        for length in lengths
        for start in range(len(phrase) - length + 1)
    )
