"""Brings the catalogues up to date with the code. Run `python -m scripts.translations [CODE]`.

With a code such as `it` or `pt_BR`, it starts that language too.
"""

import re
import sys
from io import BytesIO

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract_from_dir

from games.shared.catalogues import SOURCE, codes, forms, read
from games.shared.resources import TRANSLATIONS

_METHODS = [("games/**.py", "python"), ("templates/**", "jinja2.ext:babel_extract")]
_UNUSED_HEADERS = re.compile(
    rb'^"(Project-Id|Report-Msgid|POT?-|Last-Translator|Language-Team|Generated-By).*\n', re.M
)


def marked_messages() -> Catalog:
    found = Catalog()
    options = {"templates/**": {"silent": "false"}}
    for file, _line, message, _comments, context in extract_from_dir(
        TRANSLATIONS.parent, _METHODS, options
    ):
        found.add(message, locations=[(file, 0)], context=context)
    return found


def is_variant(code: str) -> bool:
    """Another kind of English lists only the messages that differ."""
    return Locale.parse(code).language == Locale.parse(SOURCE).language


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def update(catalogue: Catalog, marked: Catalog) -> None:
    """A reworded message keeps its old translation as a hint, marked fuzzy and so not shown."""
    variant = is_variant(str(catalogue.locale))
    # A variant leaves most messages out, and each would be taken for a rewording of another.
    catalogue.update(marked, no_fuzzy_matching=variant)
    if variant:
        for message in list(catalogue):
            if message.id and not any(forms(message.string)):
                catalogue.delete(message.id, message.context)


def as_file(catalogue: Catalog) -> bytes:
    """With no dates or line numbers, the file changes only when its messages do."""
    catalogue.fuzzy = False
    catalogue.header_comment = ""
    file = BytesIO()
    pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return _UNUSED_HEADERS.sub(b"", file.getvalue()).strip() + b"\n"


def _known_code(typed: str) -> str:
    try:
        code = str(Locale.parse(typed.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        sys.exit(f"{typed} is not a language code, such as it or pt_BR.")
    if code == SOURCE:
        sys.exit(f"{code} has no catalogue: its words are in the code.")
    return code


if __name__ == "__main__":
    wanted = [_known_code(typed) for typed in sys.argv[1:]]
    messages = marked_messages()
    for code in wanted or codes()[1:]:
        path = TRANSLATIONS / f"{code}.po"
        catalogue = read(code) if path.exists() else Catalog(code)
        update(catalogue, messages)
        path.write_bytes(as_file(catalogue))
        left = sum(not is_translated(message) for message in catalogue if message.id)
        print(f"{code}: {left} of {len(messages)} left to translate")
