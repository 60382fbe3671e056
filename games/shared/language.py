"""Whole sentences, plurals, lists, numbers and times, in the reader's language.

Only pages and commands use this. Engines and stores return facts.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from gettext import NullTranslations
from typing import Literal

from babel import Locale, dates, lists, numbers

from games.shared.wanted import wanted


@dataclass(frozen=True)
class Language:
    locale: Locale
    catalogue: NullTranslations

    @property
    def tag(self) -> str:
        """As HTML writes it: "en-GB"."""
        return str(self.locale).replace("_", "-")


ENGLISH = Language(Locale("en", "GB"), NullTranslations())

# Pages and commands share their sentences, so this belongs to neither Flask nor Click.
current: ContextVar[Language] = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(
    language: Language, asked_for: Callable[[], Sequence[str]] | None = None
) -> Iterator[None]:
    """The reader may have `asked_for` languages that the pages lack, and the starters have."""
    before, wanted_before = current.set(language), wanted.set(asked_for or (lambda: [language.tag]))
    try:
        yield
    finally:
        current.reset(before)
        wanted.reset(wanted_before)


def gettext(message: str, /, **values: object) -> str:
    """
    >>> _("It is %(name)s’s turn.", name="Sam")
    'It is Sam’s turn.'
    """
    return current.get().catalogue.gettext(message) % values


_ = gettext


def N_(sentence: str) -> str:
    """Mark a sentence for translators. It is translated later, when the reader is known."""
    return sentence


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For words that mean different things in different places."""
    return current.get().catalogue.pgettext(context, message) % values


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """
    >>> ngettext("%(num)s move", "%(num)s moves", 1200)
    '1,200 moves'
    """
    message = current.get().catalogue.ngettext(singular, plural, count)
    return message % {"num": number(count), **values}


def number(value: float) -> str:
    return numbers.format_decimal(value, locale=current.get().locale)


def listed(items: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
    """
    >>> listed(["a1", "b3", "c5"])
    'a1, b3 and c5'
    """
    return lists.format_list(list(items), style, locale=current.get().locale)


def name_in_itself(locale: Locale) -> str:
    """Name a language so that its speakers can find it.

    >>> name_in_itself(Locale("fr"))
    'Français'
    """
    name = locale.display_name or str(locale)
    return name[0].upper() + name[1:]


def long_date(day: date) -> str:
    return dates.format_date(day, "long", locale=current.get().locale)


def ago(moment: datetime) -> str:
    """Say when without a clock time, since the server does not know the reader's zone."""
    passed = datetime.now(UTC) - moment
    if passed < timedelta(minutes=1):
        return _("just now")
    locale = current.get().locale
    return dates.format_timedelta(-passed, threshold=1, add_direction=True, locale=locale)
