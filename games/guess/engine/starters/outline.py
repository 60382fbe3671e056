"""Reads the source's outline of kinds and things, handing answers down from each to its members."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from games.guess.engine.starters.lines import SourceLine
from games.guess.engine.starters.vocabulary import Vocabulary
from games.guess.engine.tree import NO

_KIND = re.compile(r"\[([a-z0-9 -]+?)(?: *< *([a-z0-9 -]+))?\]")
# The names, then a picture (a last word with no letter in it), then stars for fame.
_HEAD = re.compile(r"(.+?)(?: +(\d?[^\w\s*|()&-]\W*?))?(?: +(\*{1,3}))?")
_ARTICLE = re.compile(r"^(?:an?|the) ")
SENSE = re.compile(r" \(.+\)$")


class Entry(NamedTuple):
    """A kind or a thing, with everything that was handed down to it."""

    key: str
    names: tuple[str, ...]  # The first is the one that is said. A kind has none.
    emoji: str
    fame: int
    kinds: frozenset[str]
    answers: bytes
    inherited: bytes
    facts: tuple[str, ...]  # Its own, as they were written.
    line: SourceLine


@dataclass
class _Heading:
    line: SourceLine
    members: list["_Heading"] = field(default_factory=list)


def read_outline(lines: Iterable[SourceLine], vocabulary: Vocabulary) -> list[Entry]:
    """Return every kind and thing, each before its members."""
    tops, everything = _nested(lines)
    nothing = bytes([NO]) * len(vocabulary.questions)
    root = Entry("", (), "", 0, frozenset(), nothing, nothing, (), SourceLine("", 0, 0, ""))
    entries: dict[str, Entry] = {}
    for entry in _entries(tops, root, vocabulary):
        if (first := entries.setdefault(entry.key, entry)) is not entry:
            raise entry.line.error(f"“{entry.key}” is already at {first.line.where}")
    if circular := set(everything) - {entry.line for entry in entries.values()}:
        raise min(circular).error("this kind is inside itself")
    return list(entries.values())


def _nested(lines: Iterable[SourceLine]) -> tuple[list[_Heading], list[SourceLine]]:
    """Return the outermost headings, with `[bird < animal]` moved into `[animal]`."""
    headings = [_Heading(line) for line in lines]
    kinds = {match[1]: each for each in headings if (match := _KIND.match(each.line.text))}
    tops: list[_Heading] = []
    above: list[_Heading] = []
    for heading in headings:
        line = heading.line
        while above and (above[-1].line.indent >= line.indent or above[-1].line.file != line.file):
            above.pop()
        if (match := _KIND.match(line.text)) and match[2]:
            if match[2] not in kinds:
                raise line.error(f"there is no kind called “{match[2]}”")
            kinds[match[2]].members.append(heading)
        else:
            (above[-1].members if above else tops).append(heading)
        above.append(heading)
    return tops, [heading.line for heading in headings]


def _entries(headings: list[_Heading], parent: Entry, vocabulary: Vocabulary) -> Iterator[Entry]:
    for heading in headings:
        entry = _entry(heading.line, parent, vocabulary)
        yield entry
        yield from _entries(heading.members, entry, vocabulary)


def _entry(line: SourceLine, parent: Entry, vocabulary: Vocabulary) -> Entry:
    head, _, tail = line.text.partition(":")
    parts = _HEAD.fullmatch(head.strip())
    if not parts or "*" in parts[1]:
        raise line.error("expected “name | other name, picture, up to three stars : facts”")
    title, emoji, fame = parts[1], parts[2] or parent.emoji, len(parts[3] or "")
    facts, answers = tuple(tail.split()), bytearray(parent.answers)
    for column, answer in vocabulary.answers(line, facts).items():
        answers[column] = answer
    names: tuple[str, ...] = ()
    if kind := _KIND.fullmatch(title):
        key, kinds = f"[{kind[1]}]", parent.kinds | {kind[1]}
    elif "[" in title:
        raise line.error("a kind is written “[bird]” or “[bird < animal]”, in lower case")
    else:
        first, *others = (name.strip() for name in title.split("|"))
        names = (SENSE.sub("", first), *others)
        key, kinds = _ARTICLE.sub("", first).lower(), parent.kinds
        if not all(names):
            raise line.error("a name is blank")
    return Entry(key, names, emoji, fame, kinds, bytes(answers), parent.answers, facts, line)
