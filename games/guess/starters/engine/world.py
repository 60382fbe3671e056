"""The starters as one world of things and questions, with their words in every language."""

import hashlib
from typing import NamedTuple

from games.guess.core.engine.cells import stacked
from games.guess.core.engine.tree import NO, YES, Question, Thing, Tree
from games.guess.starters.engine.catalogue import STARTERS
from games.guess.starters.engine.source import Source, packaged_source
from games.guess.starters.engine.words import (
    GUESS_SENTENCE,
    SOURCE_LANGUAGE,
    Words,
    packaged_words,
    word_codes,
)


class World(NamedTuple):
    tree: Tree  # In English. Things count from 1, and a question's id is its column plus 1.
    # These are by key, and then by language. They leave out what is the same as in `tree`.
    names: dict[str, dict[str, list[str]]]
    wordings: dict[str, dict[str, dict[str, str]]]  # By starter, or "" for any.
    titles: dict[str, dict[str, list[str]]]  # Each starter's name and guess sentence.


def packaged_world() -> World:
    source = packaged_source()
    languages = [packaged_words(code, source) for code in word_codes()]
    tree = facts_of(source)
    names = {
        it.source: {
            words.code: names
            for words in languages
            if (names := words.names(it.source)) != [it.name, *it.other_names]
        }
        for it in tree.things.values()
    }
    wordings = {
        it.source: {words.code: texts for words in languages if (texts := _wordings(words, it))}
        for it in tree.questions.values()
    }
    titles = {
        starter: {
            words.code: [words.starter_name(starter), words.texts.get(GUESS_SENTENCE, "")]
            for words in languages
        }
        for starter in STARTERS
    }
    return World(tree, names, wordings, titles)


def facts_of(source: Source) -> Tree:
    """A starter has the things under its headings, and the questions that tell some apart."""
    entries, offered = source.things(), source.vocabulary.questions
    ids = {entry.key: id for id, entry in enumerate(entries, 1)}
    members = {
        slug: {it.key for it in source.things(each.headings)} for slug, each in STARTERS.items()
    }
    things = {
        ids[it.key]: Thing(
            it.names[0],
            it.emoji,
            other_names=it.names[1:],
            fame=it.fame,
            source=it.key,
            table=it.answers,
            kind_of=ids.get(it.kind_of),
            subjects=tuple(slug for slug in STARTERS if it.key in members[slug]),
        )
        for it in entries
    }

    telling = {}
    for slug in STARTERS:
        rows = [thing.table for thing in things.values() if slug in thing.subjects]
        cells = stacked(rows, range(len(offered)))
        telling[slug] = (cells == YES).any(axis=0) & (cells == NO).any(axis=0)
    questions = {
        at + 1: Question(text, emoji, at, clarity, source=key, subjects=tuple(subjects))
        for at, (key, emoji, clarity, text) in enumerate(offered)
        for subjects in [
            [s for s in STARTERS if telling[s][at] and key not in STARTERS[s].leaves_out]
        ]
    }
    return Tree("", things, questions, language=SOURCE_LANGUAGE)


def _wordings(words: Words, question: Question) -> dict[str, str]:
    usual = words.question("", question.source)
    own = {slug: words.question(slug, question.source) for slug in STARTERS}
    own = {slug: text for slug, text in own.items() if text != usual}
    return own if usual == question.text else own | {"": usual}


def mark_of(key: str) -> str:
    """Return what stands for an erased thing, and holds none of its words."""
    return hashlib.sha256(f"key {key}".encode()).hexdigest()[:12]
