"""Checks the starters' source, and shows what it says. Run `python -m scripts.check_starters`."""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from games.guess.core.engine.cells import says_no, says_yes, stacked
from games.guess.core.engine.tree import BLANK, LEAST_YES, NO, YES
from games.guess.core.engine.wording import question_key, thing_key
from games.guess.starters.engine.catalogue import STARTERS, Starter
from games.guess.starters.engine.lines import SourceError
from games.guess.starters.engine.outline import Entry, kind_chain
from games.guess.starters.engine.source import Source, packaged_source
from games.guess.starters.engine.vocabulary import OFTEN_BELIEVED, OFTEN_DENIED

# A kind with this many stars is often in a child's mind while its everyday thing is being found.
COMMON = 2
LABELS = {
    "yes": YES,
    "yes, but doubted": OFTEN_DENIED,
    "blank": BLANK,
    "no, but believed": OFTEN_BELIEVED,
}


def close_pairs(source: Source, starter: Starter, most: int) -> Iterator[str]:
    """Describe each two things that give opposite answers to `most` questions or fewer."""
    things, questions = source.things(starter.headings), source.vocabulary.questions
    by_key = {thing.key: thing for thing in things}
    table = stacked([thing.answers for thing in things], range(len(questions)))
    yes, no = says_yes(table), says_no(table)
    is_asked = yes.any(axis=0) & no.any(axis=0)
    is_asked &= np.array([question.key not in starter.leaves_out for question in questions])
    yes, no = yes & is_asked, no & is_asked
    one_way = yes.astype(np.float32) @ no.T.astype(np.float32)
    for at, other_at in np.argwhere(np.triu(one_way + one_way.T <= most, 1)):
        one, other = things[at], things[other_at]
        are_kin = one.key in kind_chain(other, by_key) or other.key in kind_chain(one, by_key)
        if are_kin and ((yes[at] != yes[other_at]) | (no[at] != no[other_at])).any():
            continue  # Between a thing and its kind, an answer against a blank is enough.
        columns = np.flatnonzero(yes[at] & no[other_at] | no[at] & yes[other_at])
        keys = " ".join(questions[column].key for column in columns)
        verdict = f"only {keys}" if keys else "NOT TOLD APART"
        yield f"{other.line.where}: {one.key} / {other.key}: {verdict}"


def hidden_kinds(source: Source, things: list[Entry]) -> Iterator[str]:
    """Describe each common kind whose true answers would rule out its everyday thing."""
    by_key = {thing.key: thing for thing in things}
    for kind in (thing for thing in things if thing.fame >= COMMON):
        for key in kind_chain(kind, by_key):
            cells = zip(source.vocabulary.questions, kind.answers, by_key[key].answers, strict=True)
            if keys := [question.key for question, *both in cells if set(both) == {YES, NO}]:
                yield f"{kind.line.where}: {kind.key} contradicts {key} on {' '.join(keys)}"


def repeated_facts(source: Source, entries: list[Entry]) -> Iterator[str]:
    """Describe each fact that says what its heading, or its own line, has already said."""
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
        if not any(thing.answers[column] >= LEAST_YES for thing in things):
            yield f"nothing says yes to “{question.key}”"
        if (first := worded.setdefault(question_key(question.text), question.key)) != question.key:
            yield f"“{question.key}” asks the same as “{first}”"


def faults(source: Source, starter: Starter = STARTERS["anything"]) -> list[str]:
    headings = starter.headings
    entries = [entry for entry in source.entries if headings is None or headings & entry.headings]
    things = source.things(headings)
    return [
        *repeated_facts(source, entries),
        *clashing_names(things),
        *(f"{thing.line.where}: {thing.key} has no picture" for thing in things if not thing.emoji),
        *(idle_questions(source) if headings is None else ()),
        *hidden_kinds(source, things),
        *close_pairs(source, starter, 0),
    ]


def answers_of(source: Source, things: list[Entry], name: str) -> Iterator[str]:
    keys = [question.key for question in source.vocabulary.questions]
    for thing in things:
        if name == thing.key or thing_key(name) in map(thing_key, thing.names):
            yield f"{thing.names[0]} {thing.emoji} ({thing.line.where})"
            yield from _all_but_no(list(zip(keys, thing.answers, strict=True)))


def answers_to(source: Source, things: list[Entry], key: str) -> Iterator[str]:
    for column, question in enumerate(source.vocabulary.questions):
        if key in (question.key, "all") and any(thing.answers[column] != NO for thing in things):
            yield f"{question.key}: {question.text}"
            yield from _all_but_no([(thing.key, thing.answers[column]) for thing in things])


def _all_but_no(cells: list[tuple[str, int]]) -> Iterator[str]:
    for label, wanted in LABELS.items():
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
    things = source.things(starter.headings)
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
