"""Reads the source's questions, and the shorthands that answer several at once."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from games.guess.core.engine.tree import BLANK, NO, YES
from games.guess.starters.engine.lines import SourceLine

_KEY = r"[a-z][a-z0-9-]*"
_QUESTION = re.compile(rf"({_KEY}) +(\S+) +([0-3]) +(\S.*\?)")
_SHORTHAND = re.compile(rf"({_KEY}) *= *(.+)")

# People do not always give the true answer: many say that a whale is a fish.
OFTEN_DENIED, OFTEN_BELIEVED = NO + 75, NO + 25
_SPELLINGS = {"{}": YES, "{}?": OFTEN_DENIED, "~{}": BLANK, "-{}?": OFTEN_BELIEVED, "-{}": NO}


class SourceQuestion(NamedTuple):
    key: str
    emoji: str
    clarity: int
    text: str


class Vocabulary:
    """The words that may follow a thing's colon, and the answers that each gives, by column."""

    def __init__(self, lines: Iterable[SourceLine]) -> None:
        self.questions: list[SourceQuestion] = []
        self._meanings: dict[str, dict[int, int]] = {}
        shorthands: list[tuple[SourceLine, str, list[str]]] = []
        for line in lines:
            if match := _SHORTHAND.fullmatch(line.text):
                shorthands.append((line, match[1], match[2].split()))
            elif match := _QUESTION.fullmatch(line.text):
                for spelling, answer in _SPELLINGS.items():
                    self._define(line, spelling.format(match[1]), {len(self.questions): answer})
                self.questions.append(SourceQuestion(match[1], match[2], int(match[3]), match[4]))
            else:
                raise line.error("expected “key picture clarity Question?” or “shorthand = facts”")
        while shorthands:  # One may use another from any file, so take the first that is ready.
            ready = (each for each in shorthands if self._meanings.keys() >= set(each[2]))
            line, key, facts = shorthand = next(ready, shorthands[0])
            self._define(line, key, self.answers(line, facts))
            shorthands.remove(shorthand)

    def answers(self, line: SourceLine, facts: Iterable[str]) -> dict[int, int]:
        """Later facts overrule earlier ones."""
        answers: dict[int, int] = {}
        for fact in facts:
            if fact not in self._meanings:
                hint = " or ".join(get_close_matches(fact, self._meanings))
                raise line.error(f"“{fact}” is not a fact" + (f"; try {hint}" if hint else ""))
            answers.update(self._meanings[fact])
        return answers

    def _define(self, line: SourceLine, fact: str, answers: dict[int, int]) -> None:
        if fact in self._meanings:
            raise line.error(f"the key “{fact}” is already taken")
        self._meanings[fact] = answers
