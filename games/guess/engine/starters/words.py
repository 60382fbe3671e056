"""The starters' words in each language. The facts are the source's, and are shared by all."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games.guess.engine.starters.catalogue import STARTERS
from games.guess.engine.starters.lines import SourceLine, source_lines
from games.guess.engine.starters.outline import SENSE
from games.guess.engine.starters.source import FOLDER, Source, files_in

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
        return own_way or self.texts.get(Key("questions", key), "")

    def names(self, key: str) -> list[str]:
        """Return the name that is said, then the others. A thing not yet translated has none."""
        return [SENSE.sub("", name) for name in split_names(self.texts.get(Key("things", key), ""))]


def split_names(text: str) -> list[str]:
    return [name.strip() for name in text.split("|") if name.strip()]


def word_codes() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted({path.parent.name for path in FOLDER.glob("words/*/*.txt")})]


def base_language(code: str) -> str:
    return code.partition("_")[0]


def packaged_words(code: str, source: Source) -> Words:
    texts = english_texts(source) if base_language(code) == SOURCE_LANGUAGE else {}
    phrases = read_phrases(word_files(code))
    return Words(code, texts | {phrase.key: phrase.text for phrase in phrases})


def word_files(code: str) -> dict[str, str]:
    """A variant's files come after its language's, and so overrule them."""
    return files_in(f"words/{base_language(code)}") | files_in(f"words/{code}")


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
