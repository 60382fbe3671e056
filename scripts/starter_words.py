"""Checks the starters' words in other languages. Run `python -m scripts.starter_words`."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from babel.localedata import exists

from games.guess.core.engine.languages import GAP, LANGUAGES
from games.guess.core.engine.tree import MAX_OTHER_NAMES, MAX_TEXT
from games.guess.core.engine.wording import question_key, thing_key
from games.guess.starters.engine.catalogue import STARTERS
from games.guess.starters.engine.lines import SourceError
from games.guess.starters.engine.outline import SENSE
from games.guess.starters.engine.source import Source, files_in, packaged_source
from games.guess.starters.engine.words import (
    GUESS_SENTENCE,
    SOURCE_LANGUAGE,
    Key,
    Phrase,
    Words,
    base_language,
    english_texts,
    own_texts,
    packaged_words,
    read_phrases,
    split_names,
    word_codes,
)


def missing(source: Source, code: str) -> dict[Key, str]:
    """Return the English for all that a language lacks."""
    if base_language(code) == SOURCE_LANGUAGE:
        return {}
    is_known, texts = base_language(code) in LANGUAGES, own_texts(code)
    needed = ({} if is_known else {GUESS_SENTENCE: f"Is it {GAP}?"}) | english_texts(source)
    return {key: text for key, text in needed.items() if key not in texts}


def form(source: Source, wanted: dict[Key, str]) -> Iterator[str]:
    """Write lines to fill in, with things under their headings so that a bat is not mistaken."""
    headings = [entry.key.strip("[]") for entry in source.entries if not entry.names]
    paths = {
        Key("things", thing.key): " > ".join(sorted(thing.headings, key=headings.index))
        for thing in source.things()
    }
    for section, keys in groupby(wanted, lambda key: key.section):
        yield f"[{section}]"
        for path, members in groupby(keys, paths.get):
            if path:
                yield f"# {path}"
            yield from (f"{key.name} =  # {wanted[key]}" for key in members)


def bad_lines(source: Source, code: str) -> Iterator[str]:
    """Describe each line that is stale, said twice or not usable."""
    known = {GUESS_SENTENCE, *english_texts(source)}
    questions = source.vocabulary.questions
    known |= {Key("questions", f"{slug}/{each.key}") for slug in STARTERS for each in questions}
    seen: dict[Key, Phrase] = {}
    for phrase in read_phrases(files_in(f"words/{code}")):
        where = f"{phrase.line.where}: “{phrase.key.name}”"
        if phrase.key not in known:
            yield f"{where} is not among the source's {phrase.key.section}"
        elif (first := seen.setdefault(phrase.key, phrase)) is not phrase:
            yield f"{where} is already at {first.line.where}"
        elif flaw := _flaw(phrase):
            yield f"{where} {flaw}"


def _flaw(phrase: Phrase) -> str:
    parts = split_names(phrase.text) if phrase.key.section == "things" else [phrase.text]
    if any(len(part) > MAX_TEXT for part in parts):
        return f"is longer than {MAX_TEXT} characters"
    if not 1 <= len(parts) <= 1 + MAX_OTHER_NAMES:
        return f"needs a name, and at most {MAX_OTHER_NAMES} others"
    if len({thing_key(SENSE.sub("", part)) for part in parts}) < len(parts):
        return "has the same name twice"
    if phrase.key == GUESS_SENTENCE and phrase.text.count(GAP) != 1:
        return f"needs one {GAP} where the name goes"
    return ""


def clashes(source: Source, words: Words) -> Iterator[str]:
    """Describe each question asked twice, and each name for two things that has no bracket."""
    meanings = defaultdict(set)
    for thing in source.things():
        for name in split_names(words.texts[Key("things", thing.key)]):
            if not SENSE.search(name) and not SENSE.search(thing.key):
                meanings["things", thing_key(name)].add(thing.key)
    for question in source.vocabulary.questions:
        for starter in STARTERS:
            text = words.question(starter, question.key)
            meanings["questions", question_key(text)].add(question.key)
    for (section, text), keys in meanings.items():
        if len(keys) > 1:
            yield f"{words.code}: “{text}” stands for the {section} {' and '.join(sorted(keys))}"


def faults(source: Source, code: str) -> list[str]:
    if not exists(code):
        return [f"“{code}” is not a language's code, such as nl or pt_BR"]
    words = packaged_words(code, source)
    found = [*bad_lines(source, code), *clashes(source, words)]
    if lacking := missing(source, code):
        found.append(f"{code}: {len(lacking)} missing; list them with `{code} --missing`")
    return found


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", nargs="?", help="a folder in words/, such as de; all if left out")
    parser.add_argument("--missing", action="store_true", help="print its lines still to fill in")
    options = parser.parse_args(arguments)
    if options.missing and not options.code:
        parser.error("--missing needs a language's code")
    try:
        source = packaged_source()
        if options.missing:
            print(*form(source, missing(source, options.code)), sep="\n")
            return 0
        codes = [options.code] if options.code else word_codes()
        found = [fault for code in codes for fault in faults(source, code)]
    except SourceError as error:
        parser.exit(1, f"{error}\n")
    print(*found, f"{', '.join(codes)}: {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
