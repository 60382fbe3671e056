"""Brings the catalogues up to date with the code. Run `python -m scripts.translations [CODE]`.

With a code such as `it` or `pt_BR`, it starts that language too.
"""

import sys

from babel import Locale
from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir

from games.shared.catalogues import SOURCE
from games.shared.resources import TRANSLATIONS

_METHODS = [("games/**.py", "python"), ("templates/**", "jinja2.ext:babel_extract")]


def marked_messages() -> Catalog:
    found = Catalog()
    options = {"templates/**": {"silent": "false"}}
    for file, _line, message, _comments, context in extract_from_dir(
        TRANSLATIONS.parent, _METHODS, options
    ):
        found.add(message, locations=[(file, 0)], context=context)
    return found


def read(code: str) -> Catalog:
    with (TRANSLATIONS / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, code)


def is_variant(code: str) -> bool:
    """Another kind of English lists only the messages that differ."""
    return Locale.parse(code).language == Locale.parse(SOURCE).language


def update(code: str, marked: Catalog) -> int:
    """Return how many messages have no translation."""
    path = TRANSLATIONS / f"{code}.po"
    catalogue = read(code) if path.exists() else Catalog(code, project="Parlour", version="")
    catalogue.update(marked, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.fuzzy = False
    catalogue.header_comment = ""
    blank = [message for message in catalogue if message.id and not _is_translated(message.string)]
    if is_variant(code):
        while blank:
            message = blank.pop()
            catalogue.delete(message.id, message.context)
    with path.open("wb") as file:
        pofile.write_po(
            file, catalogue, width=0, ignore_obsolete=True, include_lineno=False, sort_by_file=True
        )
    return len(blank)


def _is_translated(text: object) -> bool:
    return all(text) if isinstance(text, tuple | list) else bool(text)


if __name__ == "__main__":
    messages = marked_messages()
    TRANSLATIONS.mkdir(exist_ok=True)
    for each in sys.argv[1:] or sorted(file.stem for file in TRANSLATIONS.glob("*.po")):
        print(f"{each}: {update(each, messages)} of {len(messages)} left to translate")
