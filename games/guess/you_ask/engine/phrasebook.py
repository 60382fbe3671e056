"""Every way of asking each of a tree's questions, and which of them some typed words are."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, islice, product
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.guess.core.engine.names import sound
from games.guess.starters.engine.asking import Ways, packaged_ways
from games.guess.you_ask.engine.game import Action, Move
from games.guess.you_ask.engine.grammar import NOT, OR, Gist, Link, grammar_of, split

SHORTEST_MISSPELLING = 5  # A shorter word that is one letter out is usually another word.
SHORTEST_SURE_SLIP = 6  # In sounds, so that an ending does not make a word long enough.
_SHORTEST_WITH_TWO_SLIPS = 8
_MOST_READINGS = 8
_LEAST_SHARED = 0.4  # Of the words of both, counting rare ones for more.
_OTHER_LINK = 0.85  # "Is it a shell?" is less near to "Does it have a shell?".


class Wording(NamedTuple):
    question: int
    text: str
    source: str  # Its key in a starter, unless the family has reworded it.


class Match(NamedTuple):
    move: Move
    gist: Gist
    is_rough: bool = False


class Phrasebook:
    def __init__(self, language: str, questions: Iterable[Wording]) -> None:
        self.grammar = grammar_of(language)
        self.opposites: dict[int, str] = {}  # By question: the same, the other way round.
        self._exact: dict[str, list[Match]] = {}
        starters = _starter_ways(language)
        ways: dict[Match, None] = {}
        for id, text, source in questions:
            own = Match(Move(Action.ASK, id), self.grammar.gist(text))
            self._exact.setdefault(" ".join(split(text)), []).append(own)
            ways[own] = None
            # One that is worded like a starter's can be asked in all the same ways.
            if known := starters.by_key.get(source) or starters.by_gist.get(own.gist):
                ways.update({Match(own.move, gist): None for gist in known.same})
                ways.update({Match(own.move, gist, is_rough=True): None for gist in known.rough})
                ways.update({Match(Move(Action.OPPOSITE, id), g): None for g in known.opposite})
                self.opposites[id] = known.opposite_text
        self._ways = list(ways)
        self._uses = Counter(root for root, _ in {(r, m) for m, g, _ in ways for r in g.roots})
        self._by_sound: dict[str, set[str]] = {}
        self._vocabulary = set(self.grammar.vocabulary)
        for word in starters.words.union(*map(str.split, self._exact)):
            self._vocabulary.add(root := self.grammar.root(word))
            for spelling in (word, root[:-1]) if root.endswith("-") else ():
                self._by_sound.setdefault(sound(spelling), set()).add(root)

    def knows(self, words: Sequence[str]) -> bool:
        return all(self.grammar.root(word) in self._vocabulary for word in words)

    def exactly(self, words: Sequence[str]) -> list[Match]:
        return self._exact.get(" ".join(words), [])

    def meaning(self, gists: Sequence[Gist]) -> list[Match]:
        """Return the questions that say just what one of these does, each once."""
        gaps = {way: gap for gist in gists for way in self._ways if (gap := self._gap(gist, way))}
        least = min(gaps.values(), default=None)
        best = [way for way, gap in gaps.items() if gap == least]
        best = best or [way for gist in gists for way in self._asked_twice_over(gist)]
        return list({way.move: way for way in reversed(best)}.values())

    def related(self, gists: Sequence[Gist]) -> list[Match]:
        """Return those that say a part of it, or all of it and more. The nearest is first."""
        shares = {way: max(self._shared(gist, way.gist) for gist in gists) for way in self._ways}
        near = [way for way, share in shares.items() if share >= _LEAST_SHARED]
        best: dict[int, Match] = {}
        for way in sorted(near, key=lambda way: -shares[way]):
            best.setdefault(way.move.subject, way)
        return list(best.values())

    def readings(self, words: Sequence[str], *, surely: bool) -> list[Gist]:
        """Return what the words may say, once their spelling is mended."""
        choices = (self._spellings(word, surely) for word in words)
        return [self.grammar.gist_of(each) for each in islice(product(*choices), _MOST_READINGS)]

    def _spellings(self, word: str, surely: bool) -> list[str]:
        root = self.grammar.root(word)
        is_known = root in self._vocabulary
        if not root.endswith("-") or root in self._uses:
            return [root]
        if surely and (is_known or len(word) < SHORTEST_MISSPELLING):
            return [root]
        heard = sound(word)
        sounds = {heard, sound(root[:-1])} & self._by_sound.keys()
        is_long = len(heard) >= SHORTEST_SURE_SLIP if surely else len(word) >= SHORTEST_MISSPELLING
        if not (sounds or is_known) and is_long:
            slips = 2 if len(heard) >= _SHORTEST_WITH_TWO_SLIPS else 1
            others = [other for other in self._by_sound if other[:1] == heard[:1]]
            near = process.extract(heard, others, scorer=OSA.distance, score_cutoff=slips)
            sounds = {other for other, distance, _ in near if distance == near[0][1]}
        return [root, *sorted({each for s in sounds for each in self._by_sound[s]} - {root})]

    def _gap(self, typed: Gist, way: Match) -> tuple[int, bool, int] | None:
        """Only fillers may be added: "is it a wild animal" asks no more than "is it wild"."""
        link, roots = way.gist
        if not roots or not roots <= typed.roots or not _agree(link, typed.link):
            return None
        added, fillers = typed.roots - roots, self.grammar.fillers
        if added and (not added <= fillers or roots - self.grammar.verbs_in(way.gist) <= fillers):
            return None
        return len(added), way.is_rough, len({link, typed.link})

    def _asked_twice_over(self, typed: Gist) -> Iterator[Match]:
        """Two ways of asking one question still ask it: "a long sticky tongue", "hop or jump"."""
        says = typed.roots - self.grammar.fillers - {OR}
        parts: dict[Move, list[Match]] = {}
        for way in self._ways:
            roots = way.gist.roots
            if roots <= typed.roots and roots & says < says and _agree(way.gist.link, typed.link):
                parts.setdefault(way.move, []).append(way)
        for ways in parts.values():
            if NOT not in says and says <= {root for way in ways for root in way.gist.roots}:
                yield ways[0]

    def _shared(self, typed: Gist, way: Gist) -> float:
        if not (both := typed.roots & way.roots) or both <= self.grammar.fillers | {NOT, OR}:
            return 0
        says, asks = (each.roots - self.grammar.fillers - {NOT, OR} for each in (typed, way))
        verbs = self.grammar.verbs_in(typed)
        if verbs != self.grammar.verbs_in(way) or (both <= verbs and says != asks):
            return 0
        share = self._weight(says & asks) / self._weight(says | asks)
        if says < asks:
            share = _LEAST_SHARED * (1 + share)  # It has every typed word, so it is worth offering.
        elif not asks <= says:
            # With no grammar to set the little words aside, a part of each has to do.
            share *= 0 if self.grammar.lines else 2
        return share if _agree(typed.link, way.link) else share * _OTHER_LINK

    def _weight(self, roots: Iterable[str]) -> float:
        return sum(math.log(2 + len(self._exact) / max(self._uses[root], 1)) for root in roots)


@lru_cache(4)
def phrasebook_of(language: str, questions: tuple[Wording, ...]) -> Phrasebook:
    return Phrasebook(language, questions)


def _agree(one: Link, other: Link) -> bool:
    return one is other or Link.ANY in (one, other) or {one, other} == {Link.IS, Link.IS_A}


class _Gists(NamedTuple):
    same: list[Gist]
    rough: list[Gist]
    opposite: list[Gist]
    opposite_text: str


class _StarterWays(NamedTuple):
    by_key: dict[str, _Gists]
    by_gist: dict[Gist, _Gists]
    words: set[str]  # What any starter's question uses is no misspelling.


@cache
def _starter_ways(language: str) -> _StarterWays:
    grammar = grammar_of(language)

    def gists(ways: Ways) -> _Gists:
        same, rough, opposite = ([grammar.gist(way) for way in side] for side in ways)
        return _Gists(same, rough, opposite, "".join(ways.opposite[:1]))

    written = packaged_ways(language)
    by_key = {key: gists(ways) for key, ways in written.items()}
    words = {word for ways in written.values() for way in chain(*ways) for word in split(way)}
    return _StarterWays(by_key, {each.same[0]: each for each in by_key.values()}, words)
