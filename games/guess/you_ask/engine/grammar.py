"""Boils a question down to what it says, so that two ways of asking it come out the same."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from games.guess.core.engine.languages import GAP
from games.guess.core.engine.names import plain
from games.guess.core.engine.wording import question_key
from games.guess.starters.engine.asking import packaged_grammar

NOT, OR = "not", "or"
_DONE_TO_IT = "<"  # Marks a verb whose subject is something else: people eat it.
_ELISION = re.compile(r"\b([cdjlmnst]|qu)['’]", re.IGNORECASE)  # "l’eau" is two words.
_ROLES = ("small", "is", "a", "has", "in", "does", NOT, OR)


class Link(Enum):
    """How the secret stands to a question's words: it is a shell, has one, or lives in one."""

    HAS = auto()
    IN = auto()
    IS_A = auto()
    IS = auto()
    DOES = auto()
    ANY = auto()  # It does not say: "feathers?"


class Gist(NamedTuple):
    link: Link
    roots: frozenset[str]
    # The answers that its hedges put in doubt: a Yes to “black” is none to “all black”.
    withholds: frozenset[bool] = frozenset()


def split(text: str) -> list[str]:
    return re.findall(r"[^\s,.;:!?()/…«»-]+", question_key(_ELISION.sub(r"\1 ", text)))


class Grammar:
    """One language's, as `starters/asking/en.txt` explains. With none, every word counts.

    >>> english = grammar_of("en")
    >>> english.gist("Has he got large ears?") == english.gist("does it have a big ear")
    True
    >>> english.gist("Does it eat people?") == english.gist("Do people eat it?")
    False
    """

    def __init__(self, lines: Mapping[str, list[str]]) -> None:
        self.lines = lines
        self._stemmer = "".join(lines.get("stemmer", ()))
        self._roles = {_fold(word): role for role in _ROLES for word in self._words(role)}
        self._whole = set(map(_fold, self._words("whole")))
        self._by, self._it = set(self._words("by")), set(self._words("it"))
        self.fillers = frozenset(map(self.root, self._words("fillers")))
        self._verbs = frozenset(map(self.root, self._words("verbs")))
        self._alike = {
            tuple(self.roots(phrase)): self.roots(role[4:].replace(GAP, phrase.split()[-1]))
            for role, phrases in lines.items()
            if role.startswith("like")
            for phrase in phrases
        }
        self._object, self._than = set(self._words("object")), set(self._words("than"))
        self._withholding = {
            self.root(word): role == "narrowing"
            for role in ("narrowing", "widening")
            for word in self._words(role)
        }
        self._longest = max(map(len, self._alike), default=0)
        self.vocabulary = {*self._roles, *self.fillers}.union(*self._alike)

    def root(self, word: str) -> str:
        """A root ends in a dash, so that it is never taken for one of the grammar's own words."""
        word = _fold(word)
        if word in self._roles:
            return word
        return f"{word if word in self._whole else _stem(self._stemmer, word)}-"

    def roots(self, text: str) -> list[str]:
        return [self.root(word) for word in split(text)]

    def gist(self, text: str) -> Gist:
        return self.gist_of(self.roots(text))

    def gist_of(self, roots: Sequence[str]) -> Gist:
        usual, roles, kept = self._in_usual_words(roots), [], set[str]()
        for at, root in enumerate(usual):
            roles.append(role := self._roles.get(root, ""))
            if role in (NOT, OR):
                kept.add(role)
            elif not role:
                kept.add(_DONE_TO_IT + root if self._is_done_to_it(usual, at) else root)
        link = _link(roles)
        if len(usual) > 1 and usual[-1] in self._object:
            if usual[-2] in self._than:  # "Is a hare faster than it?"
                kept.add(_DONE_TO_IT + usual[-2])
            elif roles[-2] == "in" and kept.isdisjoint(self.fillers):  # "Is there water in it?"
                link = Link.HAS
        withholds = {self._withholding[root] for root in usual if root in self._withholding}
        return Gist(link, frozenset(kept), frozenset(withholds))

    def verbs_in(self, gist: Gist) -> set[str]:
        return {root for root in gist.roots if root.removeprefix(_DONE_TO_IT) in self._verbs}

    def says_nothing(self, words: Sequence[str]) -> bool:
        """As "is it a kind of" does not."""
        return self.gist_of([self.root(word) for word in words]).roots <= self.fillers

    def after(self, role: str, words: Sequence[str]) -> Sequence[str] | None:
        """Return the words that follow one of a role's phrases, if nothing comes before it."""
        found = (rest for before, rest in self._around(role, words) if self.says_nothing(before))
        return next(found, None)

    def turned_round(self, words: Sequence[str]) -> Sequence[str]:
        """Put the secret first in a comparison of size.

        >>> grammar_of("en").turned_round("is a cat bigger than it".split())
        ['smaller', 'than', 'is', 'a', 'cat']
        """
        for role, other in ("bigger", "smaller"), ("smaller", "bigger"):
            for before, rest in self._around(role, words):
                if self.gist(" ".join(before)).roots and not self.gist(" ".join(rest)).roots:
                    return [*split(self.lines[other][0]), *before]
        return words

    def usual(self, text: str) -> list[str]:
        """Return what "mice" shares with "mouse", and "Ben Ten" with "Ben 10"."""
        return self._in_usual_words(self.roots(text))

    def sentence(self, role: str, words: str) -> str:
        """Return a role's question about `words`. A second wording is for before a vowel."""
        wordings = self.lines.get(f"{role} sentence", [""])
        return wordings[-1 if plain(words)[0].lower() in "aeiou" else 0].replace(GAP, words)

    def is_open(self, words: Sequence[str]) -> bool:
        """Say whether it wants more than a Yes or a No: "What colour is it?"."""
        text = f" {' '.join(map(_fold, words))} "
        phrases = (f" {' '.join(map(_fold, split(each)))} " for each in self.lines.get("open", ()))
        return any(text.startswith(phrase) or text.endswith(phrase) for phrase in phrases)

    def _around(
        self, role: str, words: Sequence[str]
    ) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
        """Yield the words before and after each of a role's phrases, the longest phrase first."""
        folded = [_fold(word) for word in words]
        for phrase in sorted(self.lines.get(role, ()), key=len, reverse=True):
            wanted = [_fold(word) for word in split(phrase)]
            for start in range(len(words)):
                if folded[start : start + len(wanted)] == wanted:
                    yield words[:start], words[start + len(wanted) :]

    def _is_done_to_it(self, roots: Sequence[str], verb: int) -> bool:
        """Whatever is named first does it: "people eat it", "fressen Fische es"."""
        if roots[verb] not in self._verbs:
            return False
        it = max((at for at, root in enumerate(roots) if root in self._it), default=verb)
        is_passive = not self._by.isdisjoint(roots[verb + 1 : verb + 2])
        return is_passive or bool(set(roots[:it]) - self._roles.keys() - self._verbs)

    def _words(self, role: str) -> list[str]:
        return " ".join(self.lines.get(role, ())).split()

    def _in_usual_words(self, roots: Sequence[str]) -> list[str]:
        usual, at = list[str](), 0
        while at < len(roots):
            runs = (tuple(roots[at : at + length]) for length in range(self._longest, 0, -1))
            run = next((run for run in runs if run in self._alike), (roots[at],))
            usual += self._alike.get(run, run)
            at += len(run)
        return usual


@cache
def grammar_of(language: str) -> Grammar:
    return Grammar(packaged_grammar(language))


def _link(roles: Sequence[str]) -> Link:
    if first := next((role for role in roles if role in ("has", "in")), None):
        return Link.HAS if first == "has" else Link.IN
    if "a" in roles and ("is" in roles or roles[0] == "a"):
        return Link.IS_A
    return Link.IS if "is" in roles else Link.DOES if "does" in roles else Link.ANY


def _fold(word: str) -> str:
    """Spanish ñ is a letter of its own: "uñas" are claws, and "unas" are some."""
    return "ñ".join(map(plain, word.split("ñ")))


@lru_cache(8192)
def _stem(algorithm: str, word: str) -> str:
    """A stemmer keeps its place in a word, so threads cannot share one."""
    import snowballstemmer  # It loads every language, which a start need not wait for.

    return str(snowballstemmer.stemmer(algorithm).stemWord(word)) if algorithm else word
