"""Questions that Parlour makes from names, for things that nothing else tells apart.

They carry no mark, because text files and tables could not keep one. Their wording shows them.
"""

from collections.abc import Sequence

from games.guess.engine.languages import TreeLanguage

_ALPHABET = {
    "en": "Does its name come before “{}” in the alphabet?",
    "de": "Kommt der Name im Alphabet vor „{}“?",
    "es": "¿Va su nombre antes de «{}» en el alfabeto?",
    "fr": "Son nom vient-il avant «\u00a0{}\u00a0» dans l’alphabet\u00a0?",
}
_ALPHABET_IN_SIGNS = "A → Z: … < “{}”?"


def one_of(language: TreeLanguage, names: Sequence[str], rather_than: str = "") -> str:
    """Return a question whose answer is yes for `names`.

    >>> from games.guess.engine.languages import ENGLISH
    >>> one_of(ENGLISH, ["Ann", "Bo", "Cy"]), one_of(ENGLISH, ["Ann"], rather_than="Bo")
    ('Is it Ann, Bo or Cy?', 'Is it Ann rather than Bo?')
    """
    *others, last = names
    if others:
        return language.guess(", ".join(others) + language.either + last)
    if rather_than and language.rather_than:
        return language.guess(last + language.rather_than + rather_than)
    return language.guess(last)


def before_in_alphabet(language: TreeLanguage, letters: str) -> str:
    """Return a question whose answer is yes for names whose `thing_key` is less than `letters`."""
    return _ALPHABET.get(language.code, _ALPHABET_IN_SIGNS).format(letters)
