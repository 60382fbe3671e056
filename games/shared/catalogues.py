"""The languages that Parlour speaks: English, and one for each file in `translations/`."""

import locale
import re
import sys
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from typing import TYPE_CHECKING

from babel import Locale, default_locale, localedata

from games.shared.language import ENGLISH, Language
from games.shared.resources import TRANSLATIONS

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

SOURCE = str(ENGLISH.locale)
_PLACEHOLDER = re.compile(r"%\(\w+\)s|%")


@cache
def codes() -> tuple[str, ...]:
    """A file that is not named after a language, such as a spare copy, is passed over."""
    names = sorted(file.stem for file in TRANSLATIONS.glob("*.po"))
    return (SOURCE, *filter(localedata.exists, names))


def read(code: str) -> "Catalog":
    from babel.messages import pofile  # Slow to import, and English does without it.

    with (TRANSLATIONS / f"{code}.po").open(encoding="utf-8-sig") as file:
        return pofile.read_po(file, code)


def forms(text: object) -> tuple[str, ...]:
    """Return a message's one text, or each of its plural forms."""
    return tuple(text) if isinstance(text, tuple | list) else (str(text or ""),)


def placeholders(text: str) -> set[str]:
    """A lone percent sign counts as one, since it would be read as the start of one."""
    return set(_PLACEHOLDER.findall(text.replace("%%", "")))


@cache
def load(code: str) -> Language:
    """Compile the catalogue on first use, so that an edited one needs no build step."""
    if code == SOURCE:
        return ENGLISH
    from babel.messages import mofile  # As in `read`.

    catalogue, compiled = read(code), BytesIO()
    for message in catalogue:
        if message.id and not _can_be_filled_in(message):
            message.string = ""  # A slip in one translation shows the English, not an error.
    mofile.write_mo(compiled, catalogue)
    return Language(Locale.parse(code), GNUTranslations(BytesIO(compiled.getvalue())))


def _can_be_filled_in(message: "Message") -> bool:
    given = placeholders(" ".join(forms(message.id)))
    if message.pluralizable:
        given.add("%(num)s")
    return placeholders(" ".join(forms(message.string))) <= given


def best(wanted: Iterable[str]) -> Language:
    """Return the first of these that Parlour speaks. Any region will do if its own is missing."""
    spoken = {code.lower(): code for code in codes()}
    for code in codes():
        spoken.setdefault(code.partition("_")[0], code)
    for tag in wanted:
        name = tag.replace("-", "_").lower()
        if found := spoken.get(name) or spoken.get(name.partition("_")[0]):
            return load(found)
    return ENGLISH


def of_system() -> Language:
    wanted = default_locale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    if sys.platform == "win32" and not wanted:
        import ctypes

        wanted = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    # This is Babel's name for the C locale, which is what a script with no language set has.
    return best([wanted] if wanted and wanted != "en_US_POSIX" else [])
