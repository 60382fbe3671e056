"""The languages that Parlour speaks: English, and one for each file in `translations/`."""

import locale
import sys
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from babel import Locale, default_locale

from games.shared.language import ENGLISH, Language
from games.shared.resources import TRANSLATIONS

SOURCE = str(ENGLISH.locale)


@cache
def codes() -> tuple[str, ...]:
    return (SOURCE, *sorted(file.stem for file in TRANSLATIONS.glob("*.po")))


@cache
def load(code: str) -> Language:
    """Compile the catalogue on first use, so that an edited one needs no build step."""
    if code == SOURCE:
        return ENGLISH
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with (TRANSLATIONS / f"{code}.po").open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file, code))
    return Language(Locale.parse(code), GNUTranslations(BytesIO(compiled.getvalue())))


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
    wanted = default_locale("LC_MESSAGES")
    if sys.platform == "win32" and not wanted:
        import ctypes

        wanted = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    # This is Babel's name for the C locale, which is what a script with no language set has.
    return best([wanted] if wanted and wanted != "en_US_POSIX" else [])
