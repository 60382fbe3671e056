"""Questions in a terminal. Each is asked again until it gets an answer."""

from collections.abc import Mapping
from typing import TypeVar

import click

from games.shared.terminal import say
from games.shared.text import printable

T = TypeVar("T")

YES_OR_NO: dict[str, bool | None] = {"yes": True, "no": False}
ANSWERS = {**YES_OR_NO, "not sure": None}
_ALSO = {"?": "not sure", "s": "not sure", "unsure": "not sure"}


def typed_line(prompt: str, default: str = "") -> str:
    line: str = click.prompt(
        printable(prompt), default, show_default=bool(default), prompt_suffix=" "
    )
    return line


def choose(prompt: str, choices: Mapping[str, T]) -> T:
    """Take a choice's words, its first word, or the letter of the first choice to start so."""
    short = {part: words for words in reversed(list(choices)) for part in _short_forms(words)}
    listed = ", ".join(choices)
    while True:
        typed = " ".join(typed_line(f"{prompt} ({listed})").casefold().split()).rstrip(".!")
        words = typed if typed in choices else short.get(typed) or _ALSO.get(typed, "")
        if words in choices:
            return choices[words]
        say(f"Please type one of these: {listed}.")


def _short_forms(words: str) -> tuple[str, str]:
    return words[0], words.split()[0]


def answer_word(answer: bool | None) -> str:
    return next(words for words, meaning in ANSWERS.items() if meaning is answer)
