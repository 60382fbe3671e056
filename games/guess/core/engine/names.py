"""Finding things by a name that was typed, perhaps without its accents or as it sounds."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from heapq import nsmallest
from typing import TYPE_CHECKING, NamedTuple, Self

from rapidfuzz import fuzz, process

from games.guess.core.engine.wording import thing_key
from games.shared.accents import unaccented

if TYPE_CHECKING:
    from games.guess.core.engine.belief import Belief

NEAR = 78  # Out of 100. "elefant" is 80 from "elephant", and "cat" is 67 from "bat".
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_SAME_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in {
        "[pt]h": "f",
        r"\bk(?=n)|\bw(?=r)|(?<=r)h|(?<=m)b(?=s?$)|(?<=i)gh": "",
        "ck|c(?![ehiy])|qu?": "k",
        "c(?!h)|z": "s",
        "^g(?=[ei])": "j",
        "y": "i",
        "(?<![aeiou])[eiu]r(?![er])": "r",
        "oo|ui|ew": "u",
        "ee": "e",
        "all(?=s?$)": "ol",
        "(?<=[aeiou])([^aeiou]+)(?:[aeiou]l|le)(?=s?$)": r"\1l",
        r"(?<=[aou])e|(?<=e)a|(?<=a)i|(?<=w)h|e?s*$| ": "",
        r"([^eo])\1+": r"\1",
    }.items()
]


def plain(text: str) -> str:
    return text if text.isascii() else unaccented(text).translate(_LIGATURES)


def sound(text: str) -> str:
    """Return what a word shares with a child's spelling of it, and with its plural.

    >>> sound("dolphin") == sound("dolfins"), sound("giraffe") == sound("jiraf")
    (True, True)
    """
    text = plain(text)
    for spelling, same in _SAME_SOUNDS:
        text = spelling.sub(same, text)
    return text


class _Name(NamedTuple):
    thing: int
    key: str
    spelling: str  # One way to type the key on any keyboard.
    is_another: bool  # It is not the name that is said.


class Names:
    """
    >>> names = Names({1: ["ein Löwe"], 2: ["un éléphant"], 3: ["une pâte"], 4: ["du pâté"]})
    >>> [names.called(typed) for typed in ("Loewe", "lowe", "elephant", "pâté", "pate")]
    [[1], [1], [2], [4], [3, 4]]
    """

    def __init__(self, names: Mapping[int, Sequence[str]]) -> None:
        self._names = [
            _Name(thing, key, spelling, place > 0)
            for thing, its_names in names.items()
            for place, key in enumerate(map(thing_key, its_names))
            for spelling in dict.fromkeys((plain(key), plain(key.translate(_UMLAUTS))))
        ]
        self._names.sort(key=lambda name: name.is_another)
        self._spellings = [name.spelling for name in self._names]

    @classmethod
    def of(cls, belief: "Belief") -> Self:
        return cls({id: (thing.name, *thing.other_names) for id, thing in belief.things.items()})

    def called(self, typed: str) -> list[int]:
        """Accents, spaces and dots count only where they tell two names apart."""
        key = thing_key(typed)
        found = self._by_letters.get(_letters(plain(key)), [])
        return _things([name for name in found if name.key == key] or found)

    def exactly(self, typed: str) -> list[int]:
        key = thing_key(typed)
        return _things(name for name in self._names if name.key == key)

    def sounding_like(self, typed: str) -> list[int]:
        return _things(self._by_sound.get(sound(thing_key(typed)), []))

    def starting_with(self, letters: str) -> list[tuple[int, str]]:
        """Return things, each with a spelling that starts so."""
        return [(it.thing, it.spelling) for it in self._names if it.spelling.startswith(letters)]

    def look_alikes(self, typed: str, most: int) -> list[tuple[int, str]]:
        """Return things that are spelt nearly the same, with that spelling, the nearest first."""
        key = thing_key(typed)
        near = process.extract(
            plain(key), self._spellings, scorer=fuzz.ratio, score_cutoff=NEAR, limit=4 * most
        )
        namesakes = {self._names[at].thing for _, _, at in near if self._names[at].key == key}
        found: dict[int, str] = {}
        for spelling, _, at in near:
            found.setdefault(self._names[at].thing, spelling)
        return [each for each in found.items() if each[0] not in namesakes][:most]

    def search(self, typed: str, most: int) -> list[int]:
        """Return things with just that name, then one that starts with it, holds it or is near."""
        key = thing_key(typed)
        wanted = plain(key)

        def rank(name: _Name) -> tuple[object, ...]:
            start = not name.spelling.startswith(wanted)
            exactness = name.key != key, name.spelling != wanted
            return *exactness, start, name.is_another, len(name.key), name.key

        found = (name for name in self._names if wanted in name.spelling)
        near = (thing for thing, _ in self.look_alikes(typed, most // 2))
        return list(dict.fromkeys([*_things(nsmallest(4 * most, found, key=rank)), *near]))[:most]

    @cached_property
    def _by_letters(self) -> dict[str, list[_Name]]:
        return self._grouped(_letters)

    @cached_property
    def _by_sound(self) -> dict[str, list[_Name]]:
        return self._grouped(sound)

    def _grouped(self, by: Callable[[str], str]) -> dict[str, list[_Name]]:
        groups: dict[str, list[_Name]] = {}
        for name in self._names:
            groups.setdefault(by(name.spelling), []).append(name)
        return groups


def _letters(spelling: str) -> str:
    return re.sub(r"[ .,:!()/-]", "", spelling)


def _things(names: Iterable[_Name]) -> list[int]:
    return list(dict.fromkeys(name.thing for name in names))
