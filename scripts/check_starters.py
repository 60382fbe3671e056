"""Checks the starters' source, and shows what it says. Run `python -m scripts.check_starters`."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from games.guess.engine.starters.catalogue import STARTERS, Starter
from games.guess.engine.starters.lines import SourceError
from games.guess.engine.starters.outline import Entry
from games.guess.engine.starters.source import Source, packaged_source
from games.guess.engine.tree import BLANK, NO, YES
from games.guess.engine.wording import question_key, thing_key


def close_pairs(source: Source, starter: Starter, most: int) -> Iterator[str]:
    """Describe each two things that give opposite answers to `most` questions or fewer."""
    things = source.things(starter.kinds)
    table = np.array([list(thing.answers) for thing in things], ndmin=2)
    is_asked = [question.key not in starter.leaves_out for question in source.vocabulary.questions]
    yes, no = (table == YES) & is_asked, (table == NO) & is_asked
    one_way = yes.astype(np.float32) @ no.T.astype(np.float32)
    for one, other in np.argwhere(np.triu(one_way + one_way.T <= most, 1)):
        columns = np.flatnonzero(yes[one] & no[other] | no[one] & yes[other])
        keys = " ".join(source.vocabulary.questions[column].key for column in columns)
        pair = f"{things[one].key} / {things[other].key}"
        yield f"{things[other].line.where}: {pair}: {f'only {keys}' if keys else 'NOT TOLD APART'}"


def repeated_facts(source: Source, entries: list[Entry]) -> Iterator[str]:
    """Describe each fact that says what its kind, or its own line, has already said."""
    for entry in entries:
        known = dict(enumerate(entry.inherited))
        for fact in entry.facts:
            answers = source.vocabulary.answers(entry.line, [fact])
            if answers.items() <= known.items():
                yield f"{entry.line.where}: {entry.key} repeats “{fact}”"
            known |= answers


def clashing_names(things: list[Entry]) -> Iterator[str]:
    """Describe each name that means two things, unless one says which it is: "a bat (sport)"."""
    meanings = defaultdict(list)
    for thing in things:
        for name in thing.names:
            meanings[thing_key(name)].append(thing)
    for name, meant in meanings.items():
        if sum(not thing.key.endswith(")") for thing in meant) > 1:
            yield f"“{name}” is a name at {' and '.join(thing.line.where for thing in meant)}"


def idle_questions(source: Source) -> Iterator[str]:
    things = source.things()
    worded: dict[str, str] = {}
    for column, question in enumerate(source.vocabulary.questions):
        if not any(thing.answers[column] == YES for thing in things):
            yield f"nothing says yes to “{question.key}”"
        if (first := worded.setdefault(question_key(question.text), question.key)) != question.key:
            yield f"“{question.key}” asks the same as “{first}”"


def faults(source: Source, starter: Starter = STARTERS["anything"]) -> list[str]:
    kinds = starter.kinds
    entries = [entry for entry in source.entries if kinds is None or kinds & entry.kinds]
    things = source.things(kinds)
    return [
        *repeated_facts(source, entries),
        *clashing_names(things),
        *(f"{thing.line.where}: {thing.key} has no picture" for thing in things if not thing.emoji),
        *(idle_questions(source) if kinds is None else ()),
        *close_pairs(source, starter, 0),
    ]


def answers_of(source: Source, things: list[Entry], name: str) -> Iterator[str]:
    keys = [question.key for question in source.vocabulary.questions]
    for thing in things:
        if name == thing.key or thing_key(name) in map(thing_key, thing.names):
            yield f"{thing.names[0]} {thing.emoji} ({thing.line.where})"
            yield from _yes_and_blank(list(zip(keys, thing.answers, strict=True)))


def answers_to(source: Source, things: list[Entry], key: str) -> Iterator[str]:
    for column, question in enumerate(source.vocabulary.questions):
        if key in (question.key, "all") and any(thing.answers[column] != NO for thing in things):
            yield f"{question.key}: {question.text}"
            yield from _yes_and_blank([(thing.key, thing.answers[column]) for thing in things])


def _yes_and_blank(cells: list[tuple[str, int]]) -> Iterator[str]:
    for label, wanted in (("yes", YES), ("blank", BLANK)):
        if keys := [key for key, answer in cells if answer == wanted]:
            yield f"  {label}: {', '.join(keys)}"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("starter", nargs="?", default="anything", choices=STARTERS)
    parser.add_argument("--close", type=int, metavar="N", help="pairs that N answers tell apart")
    parser.add_argument("--thing", nargs="+", default=[], help="show these things' answers")
    parser.add_argument("--question", nargs="+", default=[], help="show these keys' yeses, or all")
    options = parser.parse_args(arguments)
    try:
        source = packaged_source()
    except SourceError as error:
        parser.exit(1, f"{error}\n")
    starter = STARTERS[options.starter]
    things = source.things(starter.kinds)
    if options.close is not None:
        print(*close_pairs(source, starter, options.close), sep="\n")
    elif options.thing or options.question:
        for show, names in ((answers_of, options.thing), (answers_to, options.question)):
            for name in names:
                print("\n".join(show(source, things, name)) or f"nothing for “{name}”")
    else:
        found = faults(source, starter)
        print(*found, f"{len(things)} things, {len(found)} faults", sep="\n")
        return 1 if found else 0
    return 0


if __name__ == "__main__":
    sys.exit(main())
