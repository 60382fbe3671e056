"""The line or heading by which saved text and tables say: take every word as it is."""

import re
from contextlib import suppress

from games.guess.engine.languages import LANGUAGE_CODE, TreeLanguage, guess_sentence, tree_language
from games.guess.engine.tree import Tree
from games.shared.errors import Refused

_START = "parlour names=as-written language="
_SIGNATURE = re.compile(f"{_START}({LANGUAGE_CODE.pattern})(?: guess=(.+))?")


def signature_of(tree: Tree) -> str:
    sentence = f" guess={tree.guess_sentence}" if tree.guess_sentence else ""
    return _START + tree.language + sentence


def signed_language(text: str) -> TreeLanguage | None:
    """Return the language in a signature, or None if `text` is not one."""
    if signed := _SIGNATURE.fullmatch(text.strip()):
        with suppress(Refused):
            return tree_language(signed[1], guess_sentence(signed[2]) if signed[2] else "")
    return None


def holds_signature(line: str) -> bool:
    return _START in line
