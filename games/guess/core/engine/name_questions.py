"""Questions that Parlour makes from names, for things that nothing else tells apart."""

from collections.abc import Sequence

from games.guess.core.engine.languages import GAP, TreeLanguage
from games.guess.core.engine.tree import MAX_TEXT

MOST_NAMES = 5  # In one question.


def one_of(language: TreeLanguage, names: Sequence[str]) -> str:
    """Return a question whose answer is Yes for `names`. Long names are shortened to fit.

    >>> from games.guess.core.engine.languages import ENGLISH
    >>> one_of(ENGLISH, ["Ann", "Bo", "Cy"]), one_of(ENGLISH, ["Ann"])
    ('Is it Ann, Bo or Cy?', 'Is it Ann rather than something else?')
    """
    text, longest = _asking_for(language, names), max(map(len, names))
    while len(text) > MAX_TEXT and (longest := longest * 3 // 4):
        text = _asking_for(language, [_cut(name, longest) for name in names])
    return text


def _asking_for(language: TreeLanguage, names: Sequence[str]) -> str:
    *others, last = names
    if others:
        return language.guess(", ".join(others) + language.either + last)
    return language.guess(last + language.rather_than + language.something_else)


def _cut(name: str, length: int) -> str:
    return name if len(name) <= length else name[:length].rstrip() + GAP
