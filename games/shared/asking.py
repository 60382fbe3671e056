"""Questions in a terminal. Each is asked again until it gets an answer."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

import click

from games.shared.accents import unaccented
from games.shared.language import _, pgettext
from games.shared.terminal import say
from games.shared.text import printable

T = TypeVar("T")


def yes_or_no() -> dict[str, bool | None]:
    return {answer_word(answer): answer for answer in (True, False)}


def answers() -> dict[str, bool | None]:
    return {answer_word(answer): answer for answer in (True, False, None)}


def answer_word(answer: bool | None) -> str:
    if answer is None:
        return pgettext("typed", "not sure")
    return pgettext("typed", "yes") if answer else pgettext("typed", "no")


def typed_line(prompt: str, default: str = "") -> str:
    line: str = click.prompt(
        printable(prompt), default, show_default=bool(default), prompt_suffix=" "
    )
    return line


def choose(prompt: str, choices: Mapping[str, T], *, on_enter: str = "") -> T:
    """Take a choice's words, its first word, or the letter of the first choice to start so."""
    meanings = {"": on_enter} | dict.fromkeys(("?", "s", "unsure"), answer_word(None))
    meanings |= {part: words for words in reversed(list(choices)) for part in _short_forms(words)}
    meanings |= {_plain(words): words for words in choices}
    listed = ", ".join(choices)
    while True:
        typed = _plain(typed_line(f"{prompt} ({listed})"))
        if (words := meanings.get(typed, "")) in choices:
            return choices[words]
        say(_("Please type one of these: %(choices)s.", choices=listed))


def confirm(question: str) -> bool:
    """Enter alone means no. Click's own `confirm` knows only English answers."""
    return bool(choose(question, yes_or_no(), on_enter=answer_word(False)))


def pick(prompt: str, lines: Sequence[str]) -> int:
    """Return the position of the line whose number was typed. Enter alone takes the first."""
    say(numbered(lines))
    numbers = [str(number) for number in range(1, len(lines) + 1)]
    while (typed := typed_line(prompt, "1").strip().rstrip(".")) not in numbers:
        say(_("Please type a number from 1 to %(last)s.", last=numbers[-1]))
    return numbers.index(typed)


def numbered(lines: Sequence[str]) -> str:
    return "\n".join(f"  {number}. {line}" for number, line in enumerate(lines, 1))


def _short_forms(words: str) -> tuple[str, str]:
    return _plain(words)[0], _plain(words).split()[0]


def _plain(words: str) -> str:
    return " ".join(unaccented(words.casefold()).split()).rstrip(".!")
