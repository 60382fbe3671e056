"""Reads the other ways of asking each question, and each language's grammar for typed ones."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from games.guess.starters.engine.lines import source_lines
from games.guess.starters.engine.source import files_in
from games.guess.starters.engine.vocabulary import Vocabulary
from games.guess.starters.engine.words import SOURCE_LANGUAGE, read_phrases, split_names

EITHER_ANSWER = frozenset({True, False})
_ONLY_NO, _ONLY_YES = frozenset({False}), frozenset({True})
_MARKS = {"<": _ONLY_NO, "&": _ONLY_NO, ">": _ONLY_YES, "~": frozenset[bool]()}


class Way(NamedTuple):
    text: str
    is_opposite: bool = False  # The first such is a whole question, which is shown for any of them.
    # The answers that hold for it too: only No if it is narrower, and only Yes if it is wider.
    carries: frozenset[bool] = EITHER_ANSWER
    is_a_part: bool = False  # It is Yes if all the questions that it stands under are.


def read_ways(question: str, ways: str) -> list[Way]:
    """The question itself is first.

    >>> for way in read_ways("Is it wild?", "| <in woods/jungle | -Is it tame?")[1:]:
    ...     print(way.text, way.is_opposite, sorted(way.carries))
    in woods False [False]
    in jungle False [False]
    Is it tame? True [False, True]
    """
    found = [Way(question)]
    for way in split_names(ways):
        mark = way.removeprefix("-")[:1]
        meaning = way[0] == "-", _MARKS.get(mark, EITHER_ANSWER), mark == "&"
        found += (Way(text, *meaning) for text in _each(way.lstrip("-<&>~")))
    return found


def packaged_ways(language: str) -> dict[str, list[Way]]:
    """By the question's key."""
    if language != SOURCE_LANGUAGE:
        return {
            phrase.key.name: read_ways(phrase.text, phrase.line.ways)
            for phrase in read_phrases(files_in(f"words/{language}"))
            if phrase.key.section == "questions" and "/" not in phrase.key.name
        }
    lines = list(source_lines(files_in("questions")))
    ways = {line.text.split()[0]: line.ways for line in lines}
    return {each.key: read_ways(each.text, ways[each.key]) for each in Vocabulary(lines).questions}


def packaged_grammar(language: str) -> Mapping[str, list[str]]:
    """Return each line's phrases, by what stands before its `=`. It is empty if there is none."""
    name = f"asking/{language}.txt"
    grammar: dict[str, list[str]] = {}
    for line in source_lines({name: files_in("asking").get(name, "")}):
        role, _, phrases = line.text.partition("=")
        written = split_names(phrases + line.ways)
        if not written:
            raise line.error("expected “role = words” or “like word = word | other words”")
        grammar.setdefault(role.strip(), []).extend(each for way in written for each in _each(way))
    return grammar


def _each(way: str) -> Iterator[str]:
    return map(" ".join, product(*(word.split("/") for word in way.split(" "))))
