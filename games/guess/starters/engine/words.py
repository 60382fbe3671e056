"""The starters' words in each language. The facts are the source's, and are shared by all."""

import re
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games.guess.starters.engine.catalogue import STARTERS
from games.guess.starters.engine.lines import SourceLine, source_lines
from games.guess.starters.engine.outline import SENSE
from games.guess.starters.engine.source import Source, files_in, packaged_source
from games.shared.resources import STARTER_TEXT

SOURCE_LANGUAGE = "en"
SECTIONS = ("language", "starters", "questions", "things")

_PHRASE = re.compile(r"([^=]+?) *= *(.*?)(?: *#.*)?")


class Key(NamedTuple):
    section: str
    name: str


GUESS_SENTENCE = Key("language", "guess")


class Phrase(NamedTuple):
    key: Key
    text: str
    line: SourceLine


class Words(NamedTuple):
    """`code` names the folder: "de", or "en_US" for what differs from "en"."""

    code: str
    texts: Mapping[Key, str]

    def starter_name(self, starter: str) -> str:
        return self.texts[Key("starters", starter)]

    def question(self, starter: str, key: str) -> str:
        own_way = self.texts.get(Key("questions", f"{starter}/{key}"))
        return own_way or self.texts[Key("questions", key)]

    def names(self, key: str) -> list[str]:
        """Return the name that is said, then the others."""
        return [SENSE.sub("", name) for name in split_names(self.texts[Key("things", key)])]


def split_names(text: str) -> list[str]:
    return [name.strip() for name in text.split("|") if name.strip()]


def word_codes() -> list[str]:
    return [
        SOURCE_LANGUAGE,
        *sorted({path.parent.name for path in STARTER_TEXT.glob("words/*/*.txt")}),
    ]


def base_language(code: str) -> str:
    return code.partition("_")[0]


def packaged_words(code: str, source: Source) -> Words:
    """Whatever the language still lacks is in English."""
    return Words(code, english_texts(source) | own_texts(code))


def own_texts(code: str) -> dict[Key, str]:
    """A variant's lines come after its language's, and so overrule them."""
    files = files_in(f"words/{base_language(code)}") | files_in(f"words/{code}")
    return {phrase.key: phrase.text for phrase in read_phrases(files)}


def known_names(language: str) -> list[str]:
    """Return every name in a language and its variants, as written: "an owl", "rice"."""
    texts = [own_texts(code) for code in word_codes() if base_language(code) == language]
    if language == SOURCE_LANGUAGE:
        texts.insert(0, english_texts(packaged_source()))
    lines = (text for each in texts for key, text in each.items() if key.section == "things")
    return [SENSE.sub("", name) for line in lines for name in split_names(line)]


def files_checksum() -> str:
    """Return what changes with anything that the starters are made from."""
    folders = "questions", "things", "words"
    texts = [each for folder in folders for each in files_in(folder).items()]
    starters = [
        (slug, *it[:2], sorted(it.headings or ()), it.wording, sorted(it.leaves_out))
        for slug, it in STARTERS.items()
    ]
    return f"{zlib.crc32(ascii([texts, starters]).encode()):08x}"


def english_texts(source: Source) -> dict[Key, str]:
    """Return everything that a language needs words for."""
    texts = {Key("starters", slug): starter.name for slug, starter in STARTERS.items()}
    for question in source.vocabulary.questions:
        texts[Key("questions", question.key)] = question.text
    for slug, starter in STARTERS.items():
        texts |= {Key("questions", f"{slug}/{key}"): text for key, text in starter.wording.items()}
    return texts | {Key("things", each.key): " | ".join(each.names) for each in source.things()}


def read_phrases(files: Mapping[str, str]) -> Iterator[Phrase]:
    """Lines that are still blank after the `=` are left out.

    >>> files = {"de.txt": "[things]\\nowl = eine Eule\\ncat =  # a cat"}
    >>> [phrase[:2] for phrase in read_phrases(files)]
    [(Key(section='things', name='owl'), 'eine Eule')]
    """
    sections: dict[str, str] = {}
    for line in source_lines(files):
        if line.text.startswith("[") and line.text.strip("[]") in SECTIONS:
            sections[line.file] = line.text.strip("[]")
        elif not (match := _PHRASE.fullmatch(line.text)) or line.file not in sections:
            raise line.error(f"expected “key = words”, under one of [{'], ['.join(SECTIONS)}]")
        elif match[2]:
            yield Phrase(Key(sections[line.file], match[1]), match[2], line)
