"""Every way of asking each of a tree's questions, and which of them some typed words are."""

import math
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.guess.core.engine.names import sound
from games.guess.starters.engine.asking import EITHER_ANSWER, Way, packaged_ways
from games.guess.you_ask.engine.game import Action, Move
from games.guess.you_ask.engine.grammar import NOT, OR, Gist, Link, grammar_of, split

SHORTEST_MISSPELLING = 5  # A shorter word that is one letter out is usually another word.
SHORTEST_SURE_SLIP = 6  # In sounds, so that an ending does not make a word long enough.
_SHORTEST_WITH_TWO_SLIPS = 8
_MOST_READINGS = 8
_LEAST_SHARED = 0.4  # Of the words of both, counting rare ones for more.
_PART_OF_A_QUESTION = 1.5
_OTHER_LINK = 0.85  # "Is it a shell?" is less near to "Does it have a shell?".


class Wording(NamedTuple):
    question: int
    text: str
    source: str  # Its key in a starter, unless the family has reworded it.


class Match(NamedTuple):
    move: Move
    gist: Gist
    carries: frozenset[bool] = EITHER_ANSWER  # The answers to `move` that hold for these words.
    parts: int = 0  # If any, it is Yes when this many questions that it stands under all are.

    @property
    def is_whole(self) -> bool:
        return self.carries == EITHER_ANSWER


class _Gap(NamedTuple):
    """How far some typed words are from a way of asking."""

    added: int
    other_link: bool  # "Is it a pirate?" is not quite "Is it to do with pirates?".
    no_link: bool


class Phrasebook:
    def __init__(self, language: str, questions: Iterable[Wording]) -> None:
        self.grammar = grammar_of(language)
        self.opposites: dict[int, str] = {}  # By question: the same, the other way round.
        self._inexact_opposites: set[Move] = set()
        self._exact: dict[str, list[Match]] = {}
        starters = _starter_ways(language)
        ways: dict[Match, None] = {}
        for id, text, source in questions:
            own = Match(Move(Action.ASK, id), self.grammar.gist(text))
            self._exact.setdefault(" ".join(split(text)), []).append(own)
            ways[own] = None
            # One that is worded like a starter's can be asked in all the same ways.
            if known := starters.by_key.get(source) or starters.by_gist.get(own.gist):
                for way, gist in known:
                    action = Action.OPPOSITE if way.is_opposite else Action.ASK
                    ways[
                        Match(
                            Move(action, id),
                            gist,
                            way.carries,
                            way.is_a_part * starters.parts[gist],
                        )
                    ] = None
                for shown in [way for way, _ in known if way.is_opposite][:1]:
                    self.opposites[id] = shown.text
                    if shown.carries != EITHER_ANSWER:
                        self._inexact_opposites.add(Move(Action.OPPOSITE, id))
        self._ways = list(ways)
        self._own = {own for each in self._exact.values() for own in each}
        self._uses = Counter(root for root, _ in {(r, m) for m, g, *_ in ways for r in g.roots})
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
        """Return the questions that one of these asks, or is narrower or wider than, each once."""
        fitting = [
            (gap, _hedged(w, g)) for g in gists for w in self._ways if (gap := self._gap(g, w))
        ]
        nearest: dict[Move, tuple[_Gap, Match]] = {}
        for gap, way in sorted(fitting, key=lambda each: each[0]):
            best, known = nearest.setdefault(way.move, (gap, way))
            if gap == best:  # A mark counts even if the question's own words read the same.
                nearest[way.move] = (
                    gap,
                    known._replace(
                        carries=known.carries & way.carries, parts=max(known.parts, way.parts)
                    ),
                )
        ranks = {
            way: (gap.added, gap.other_link, not way.is_whole, gap.no_link)
            for gap, way in nearest.values()
        }
        best_rank = min(ranks.values(), default=None)
        found = [way for way, rank in ranks.items() if rank == best_rank]
        twice_over = (_hedged(way, it) for it in gists for way in self._asked_twice_over(it))
        return found or list({way.move: way for way in twice_over}.values())

    def to_offer(self, move: Move) -> Move:
        """A tapped question gets either answer, so its opposite is offered only if it is exact."""
        return Move(Action.ASK, move.subject) if move in self._inexact_opposites else move

    def related(self, gists: Sequence[Gist]) -> list[Match]:
        """Return those that say a part of it, or all of it and more. The nearest is first."""
        shares = {way: max(self._shared(gist, way) for gist in gists) for way in self._ways}
        near = [way for way, share in shares.items() if share >= _LEAST_SHARED]
        best: dict[int, Match] = {}
        for way in sorted(near, key=lambda way: -shares[way]):
            best.setdefault(way.move.subject, way)
        return list(best.values())

    def readings(
        self, words: Sequence[str], *, surely: bool, names: Container[str] = ()
    ) -> list[Gist]:
        """Return what the words may say, once their spelling is mended. `names` need no mending."""
        root = self.grammar.root
        choices = ([root(it)] if it in names else self._spellings(it, surely) for it in words)
        return [self.grammar.gist_of(each) for each in islice(product(*choices), _MOST_READINGS)]

    def _spellings(self, word: str, surely: bool) -> list[str]:
        root = self.grammar.root(word)
        is_known = root in self._vocabulary
        if not root.endswith("-") or root in self._uses:
            return [root]
        if surely and is_known:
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

    def _gap(self, typed: Gist, way: Match) -> _Gap | None:
        """Only fillers may be added: "is it a wild animal" asks no more than "is it wild"."""
        link, roots, _ = way.gist
        if not roots or not roots <= typed.roots or not _agree(link, typed.link):
            return None
        added, fillers = typed.roots - roots, self.grammar.fillers
        if added and (not added <= fillers or roots - self.grammar.verbs_in(way.gist) <= fillers):
            return None
        no_link = link is not typed.link and Link.ANY in (link, typed.link)
        return _Gap(len(added), link is not typed.link and not no_link, no_link)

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
                yield ways[0]._replace(
                    parts=0, carries=EITHER_ANSWER.intersection(*(w.carries for w in ways))
                )

    def _shared(self, typed: Gist, match: Match) -> float:
        way, little = match.gist, self.grammar.fillers | {NOT, OR}
        if (both := typed.roots & way.roots) <= little:
            return 0
        says, asks = typed.roots - little, way.roots - little
        verbs = self.grammar.verbs_in(typed)
        if verbs != self.grammar.verbs_in(way) or (both <= verbs and says != asks):
            return 0
        share = self._weight(says & asks) / self._weight(says | asks)
        if says < asks:  # The child will read the question's own words, so those must have it.
            return (
                _PART_OF_A_QUESTION * share if match in self._own and typed.roots < way.roots else 0
            )
        if not _agree(typed.link, way.link):
            return share * _OTHER_LINK if says == asks else 0
        # With no grammar to set the little words aside, a part of each has to do.
        return (
            share
            if says == asks or way.roots <= typed.roots
            else 0
            if self.grammar.lines
            else 2 * share
        )

    def _weight(self, roots: Iterable[str]) -> float:
        return sum(math.log(2 + len(self._exact) / max(self._uses[root], 1)) for root in roots)


@lru_cache(4)
def phrasebook_of(language: str, questions: tuple[Wording, ...]) -> Phrasebook:
    return Phrasebook(language, questions)


def _hedged(way: Match, typed: Gist) -> Match:
    withheld = typed.withholds - way.gist.withholds
    return way._replace(carries=way.carries - withheld, parts=0 if withheld else way.parts)


def _agree(one: Link, other: Link) -> bool:
    return one is other or Link.ANY in (one, other) or {one, other} == {Link.IS, Link.IS_A}


class _StarterWays(NamedTuple):
    by_key: dict[str, list[tuple[Way, Gist]]]
    by_gist: dict[Gist, list[tuple[Way, Gist]]]
    parts: Counter[Gist]
    words: set[str]  # What any starter's question uses is no misspelling.


@cache
def _starter_ways(language: str) -> _StarterWays:
    gist, written = grammar_of(language).gist, packaged_ways(language)
    by_key = {key: [(way, gist(way.text)) for way in ways] for key, ways in written.items()}
    words = {word for ways in written.values() for way in ways for word in split(way.text)}
    parts = Counter(it for ways in by_key.values() for it in {g for w, g in ways if w.is_a_part})
    return _StarterWays(by_key, {ways[0][1]: ways for ways in by_key.values()}, parts, words)
