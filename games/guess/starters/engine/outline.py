"""Reads the source's outline of headings and things, handing answers down to their members."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.guess.core.engine.tree import NO
from games.guess.starters.engine.lines import SourceLine
from games.guess.starters.engine.vocabulary import Vocabulary
from games.shared.pictures import drawings

_HEADING = re.compile(r"\[([a-z0-9 -]+?)(?: *< *([a-z0-9 -]+))?\]")
_HEAD = re.compile(
    r"(?P<title>.+?)"
    r"(?: +(?P<emoji>\d?[^\w\s*|()&<-]\W*?|@[a-z-]+))?"  # An emoji, or a drawing's name.
    r"(?: +(?P<stars>\*{1,3}))?"
    r"(?: +< +(?P<kind_of>[^\]]+))?"
)
_ARTICLE = re.compile(r"^(?:an?|the) ")
SENSE = re.compile(r" \(.+\)$")


class Entry(NamedTuple):
    """A heading or a thing, with everything that was handed down to it."""

    key: str
    names: tuple[str, ...]  # The first is the one that is said. A heading has none.
    emoji: str
    fame: int
    kind_of: str  # The key of its everyday thing, if it has one: a poodle's is "dog".
    headings: frozenset[str]
    answers: bytes
    inherited: bytes
    facts: tuple[str, ...]  # Its own, as they were written.
    line: SourceLine


@dataclass
class _Item:
    line: SourceLine
    members: list["_Item"] = field(default_factory=list)


def read_outline(lines: Iterable[SourceLine], vocabulary: Vocabulary) -> list[Entry]:
    """Return every heading and thing, each before its members."""
    tops, everything = _nested(lines)
    nothing = bytes([NO]) * len(vocabulary.questions)
    root = Entry("", (), "", 0, "", frozenset(), nothing, nothing, (), SourceLine("", 0, 0, ""))
    entries: dict[str, Entry] = {}
    for entry in _entries(tops, root, vocabulary):
        if (first := entries.setdefault(entry.key, entry)) is not entry:
            raise entry.line.error(f"“{entry.key}” is already at {first.line.where}")
    if circular := set(everything) - {entry.line for entry in entries.values()}:
        raise min(circular).error("this heading is inside itself")
    for entry in entries.values():
        kind_chain(entry, entries)
    return list(entries.values())


def kind_chain(entry: Entry, entries: Mapping[str, Entry]) -> list[str]:
    """Return the keys of all that it is a kind of: a Shetland pony's are "pony" and "horse"."""
    chain: list[str] = []
    while entry.kind_of:
        if entry.kind_of not in entries:
            raise entry.line.error(f"there is no thing called “{entry.kind_of}”")
        if entry.kind_of in chain:
            raise entry.line.error("this is a kind of itself")
        chain.append(entry.kind_of)
        entry = entries[entry.kind_of]
    return chain


def _nested(lines: Iterable[SourceLine]) -> tuple[list[_Item], list[SourceLine]]:
    """Return the outermost items, with `[bird < animal]` moved into `[animal]`."""
    items = [_Item(line) for line in lines]
    headings = {match[1]: each for each in items if (match := _HEADING.match(each.line.text))}
    tops: list[_Item] = []
    above: list[_Item] = []
    for item in items:
        line = item.line
        while above and (above[-1].line.indent >= line.indent or above[-1].line.file != line.file):
            above.pop()
        if (match := _HEADING.match(line.text)) and match[2]:
            if match[2] not in headings:
                raise line.error(f"there is no heading called “{match[2]}”")
            headings[match[2]].members.append(item)
        else:
            (above[-1].members if above else tops).append(item)
        above.append(item)
    return tops, [item.line for item in items]


def _entries(items: list[_Item], above: Entry, vocabulary: Vocabulary) -> Iterator[Entry]:
    for item in items:
        entry = _entry(item.line, above, vocabulary)
        yield entry
        yield from _entries(item.members, entry, vocabulary)


def _entry(line: SourceLine, above: Entry, vocabulary: Vocabulary) -> Entry:
    head, _, tail = line.text.partition(":")
    parts = _HEAD.fullmatch(head.strip())
    if not parts or "*" in parts["title"]:
        raise line.error("expected “name | other name, picture, up to three stars < thing : facts”")
    facts, answers = tuple(map(sys.intern, tail.split())), bytearray(above.answers)
    for column, answer in vocabulary.answers(line, facts).items():
        answers[column] = answer
    names: tuple[str, ...] = ()
    if heading := _HEADING.fullmatch(parts["title"]):
        key, headings = f"[{heading[1]}]", above.headings | {heading[1]}
    elif "[" in parts["title"]:
        raise line.error("a heading is written “[bird]” or “[bird < animal]”, in lower case")
    else:
        first, *others = (name.strip() for name in parts["title"].split("|"))
        names = (SENSE.sub("", first), *others)
        key, headings = _ARTICLE.sub("", first).lower(), above.headings
        if not all(names):
            raise line.error("a name is blank")
    return Entry(
        key=key,
        names=names,
        emoji=_picture(line, parts["emoji"] or above.emoji),
        fame=len(parts["stars"] or ""),
        kind_of=parts["kind_of"] or "",
        headings=headings,
        answers=bytes(answers),
        inherited=above.answers,
        facts=facts,
        line=line,
    )


def _picture(line: SourceLine, written: str) -> str:
    if written.startswith("@") and written[1:] not in drawings():
        raise line.error(f"there is no drawing called “{written}”")
    return drawings()[written[1:]] if written.startswith("@") else written
