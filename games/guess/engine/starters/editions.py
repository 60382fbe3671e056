"""One edition of one starter: the things, questions and answers that a tree was given."""

import csv
import json
import zlib
from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple, Self

from games.guess.engine.starters.catalogue import EDITION, STARTERS
from games.guess.engine.starters.source import FOLDER, Source
from games.guess.engine.table import grow
from games.guess.engine.tree import BLANK, NO, YES, Question, Thing, Tree

FIRST_TABLES = {"animals": "animals.csv", "food": "food.csv", "around-the-house": "house.csv"}
_CELLS = {"y": YES, "n": NO, "": BLANK}


class Edition(NamedTuple):
    starter: str
    number: str
    things: Sequence[Thing]
    questions: Sequence[Question]

    def tree(self) -> Tree:
        tree = grow(STARTERS[self.starter].name, self.things, self.questions)
        return replace(tree, starter=self.starter, edition=self.number)

    def packed(self) -> bytes:
        """Stored with the tree, so that an update can tell what the family has changed."""
        things = [{**thing._asdict(), "table": thing.table.hex()} for thing in self.things]
        questions = [question._asdict() for question in self.questions]
        return zlib.compress(json.dumps([self.starter, self.number, things, questions]).encode(), 3)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        starter, number, things, questions = json.loads(zlib.decompress(packed))
        for thing in things:
            thing.update(table=bytes.fromhex(thing["table"]))
            thing.update(other_names=tuple(thing["other_names"]))
        asked = [Question(**question) for question in questions]
        return cls(starter, number, [Thing(**thing) for thing in things], asked)


def latest_edition(slug: str, source: Source) -> Edition:
    """Return a starter's things, with the questions that tell some of them apart."""
    starter = STARTERS[slug]
    entries = source.things(starter.kinds)
    every_answer = b"".join(entry.answers for entry in entries)
    offered = source.vocabulary.questions
    kept = {
        column: question
        for column, question in enumerate(offered)
        if YES in (answers := every_answer[column :: len(offered)])
        and NO in answers
        and question.key not in starter.leaves_out
    }
    questions = [
        Question(starter.wording.get(key, text), emoji, column, clarity, source=key)
        for column, (key, emoji, clarity, text) in enumerate(kept.values())
    ]
    pick = itemgetter(*kept)
    things = [
        Thing(name, each.emoji, 0, tuple(others), each.fame, each.key, bytes(pick(each.answers)))
        for each in entries
        for name, *others in [each.names]
    ]
    return Edition(slug, EDITION, things, questions)


def first_edition(slug: str) -> Edition:
    """Return what Parlour 1.0 planted. It numbered things and questions in this order, from 1."""
    with (FOLDER / "edition1" / FIRST_TABLES[slug]).open(encoding="utf-8", newline="") as file:
        (_, _, *texts), *rows = csv.reader(file)
    things = [
        Thing(name, emoji, source=name, table=bytes(_CELLS[cell] for cell in cells))
        for name, emoji, *cells in rows
    ]
    questions = [Question(text, column=column, source=text) for column, text in enumerate(texts)]
    return Edition(slug, "1", things, questions)
