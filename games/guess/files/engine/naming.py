"""Which language a file is in, and how its names and questions will be said."""

import string
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import Self

from games.guess.core.engine import english
from games.guess.core.engine.languages import (
    LANGUAGES,
    OTHER,
    TreeLanguage,
    chosen_language,
    tree_language,
)
from games.guess.core.engine.tree import MAX_TEXT, Tree
from games.guess.core.engine.wording import exact_name, has_article, question_text, thing_key
from games.guess.files.engine.reading import Reading
from games.guess.files.engine.vocabulary import RELATIVE, languages_shown
from games.guess.starters.engine.words import known_names
from games.shared.accents import unaccented
from games.shared.text import BadText, clean

NEARLY_ALL = 0.8
JUDGED = 300  # Of a big file's names, and of its questions.


class NameStyle(StrEnum):
    AS_WRITTEN = "as-written"  # Rex, owl
    BY_CAPITALS = "by-capitals"  # Rex, an owl
    KINDS = "kinds"  # a rex, an owl
    PROPER = "proper"  # Rex, Owl


@dataclass(frozen=True)
class Naming:
    language: TreeLanguage
    style: str
    is_signed: bool  # Parlour saved the file, so nothing in it is a slip of the pen.

    @classmethod
    def of(
        cls, names: Sequence[str], texts: Iterable[str], signed: TreeLanguage | None, by: Reading
    ) -> Self:
        """`texts` are the file's other words, which show its language."""
        spread = names[:: len(names) // JUDGED + 1]
        sample = list(filter(None, (" ".join(name[:MAX_TEXT].split()) for name in spread)))
        proposed, rivals = (signed, []) if signed else _likely_languages(sample, texts, by)
        language = decide_language(proposed, by, rivals)
        likely = [NameStyle.AS_WRITTEN] if signed else _likely_styles(sample, language)
        said = [[_said(name, style, language) for style in NameStyle] for name in sample]
        # The names that the styles disagree on most show the choice best.
        telling = sorted(said, key=lambda ways: -len(set(ways)))[:3]
        examples = {
            str(w): ", ".join(ways[at] for ways in telling) for at, w in enumerate(NameStyle)
        }
        style = by.decide("names", likely[0], examples, likely if likely[1:] else ())
        return cls(language, style, bool(signed))

    def name(self, written: str) -> str:
        return _said(exact_name(written), self.style, self.language)

    def key(self, name: str) -> str:
        """Return what two names share if they are one thing."""
        return name if self.is_signed else thing_key(name)

    def question(self, written: str) -> str:
        """One that cannot be improved, such as "?", must not cost a whole file."""
        if self.is_signed and (text := as_saved(written, limit=MAX_TEXT)):
            return text
        try:
            return question_text(written, self.language.code)
        except BadText:
            if text := clean(written, limit=MAX_TEXT):
                return text
            raise


def decide_language(
    proposed: TreeLanguage, reading: Reading, rivals: Sequence[str] = ()
) -> TreeLanguage:
    """Any language will do, with the sentence that it guesses by."""
    if sentence := reading.chosen.get("guess"):
        proposed = tree_language(*chosen_language(reading.chosen.get("language", OTHER), sentence))
        rivals = ()
    known = LANGUAGES | {proposed.code: proposed}
    sentences = {code: language.guess_sentence for code, language in known.items()}
    return known[reading.decide("language", proposed.code, sentences, rivals)]


def in_language(tree: Tree, language: TreeLanguage) -> Tree:
    is_usual = LANGUAGES.get(language.code) == language
    sentence = "" if is_usual else language.guess_sentence
    return replace(tree, language=language.code, guess_sentence=sentence)


def as_saved(text: str, *, limit: int) -> str:
    """Clean a text that Parlour wrote, keeping the no-break spaces of French."""
    cleaned = clean(text, limit=limit)
    return text if text.replace("\u00a0", " ") == cleaned else cleaned


def share_known(names: Sequence[str], code: str) -> float:
    """Return the share of these names that the starters know as kinds of thing."""
    known = (_known(code).get(_unaccented(name), ()) for name in names)
    kinds = sum(any(each[0].islower() for each in spellings) for spellings in known)
    return kinds / max(len(names), 1)


def _likely_languages(
    names: Sequence[str], texts: Iterable[str], reading: Reading
) -> tuple[TreeLanguage, list[str]]:
    """Go by small words, or else by names that the starters know, or else by the page."""
    usual = reading.usual_language if reading.usual_language in LANGUAGES else "en"
    codes = dict.fromkeys([usual, *LANGUAGES])
    articles = (name.partition(" ")[0] for name in names if has_article(name))
    worded = (text for text in texts if len(text.strip("?")) > 1)  # A column "A" is not English.
    likely = [*dict.fromkeys([*_most_shown(worded), *_most_shown(articles)])]
    if len(likely) != 1:
        knowing = (code for code in likely or codes if share_known(names, code) >= NEARLY_ALL)
        likely = [code] if (code := next(knowing, None)) else likely or [usual]
    return LANGUAGES[likely[0]], likely if likely[1:] else []


def _most_shown(texts: Iterable[str]) -> list[str]:
    shown = languages_shown(texts)
    return [code for code, count in shown.most_common() if 2 * count > max(shown.values())]


def _likely_styles(names: Sequence[str], language: TreeLanguage) -> list[NameStyle]:
    # A writer who gives some names an article has left it off the others on purpose.
    with_article = sum(name.partition(" ")[0].lower() in language.articles for name in names)
    if 10 * with_article >= len(names):
        return [NameStyle.AS_WRITTEN]
    capitals = [name for name in names if not name.islower()]
    if not capitals:
        known_in = (share_known(names, code) >= 1 / 2 for code in (language.code, *LANGUAGES))
        are_kinds = language.code not in LANGUAGES or any(known_in)
        return [NameStyle.KINDS] if are_kinds else [NameStyle.KINDS, NameStyle.PROPER]
    own = NameStyle.BY_CAPITALS if len(capitals) < len(names) else NameStyle.AS_WRITTEN
    known = share_known(capitals, language.code)
    if known <= 1 / 2:
        return [own]
    if any(map(RELATIVE.fullmatch, capitals)):
        return [own, NameStyle.KINDS] if known >= NEARLY_ALL else [own]
    return [NameStyle.KINDS] if known >= NEARLY_ALL else [NameStyle.KINDS, own]


def _said(name: str, style: str, language: TreeLanguage) -> str:
    if style == NameStyle.PROPER and name.islower():
        return string.capwords(name)[:MAX_TEXT]
    is_kind = name.islower() if style == NameStyle.BY_CAPITALS else style == NameStyle.KINDS
    if not is_kind:
        return name
    is_lower = name.islower() or language.code == "de"  # German nouns keep their capital.
    kind = (name.rstrip(".!?") or name) if is_lower else _without_capitals(name)
    if language.code == "en" and is_lower:
        return language.as_kind(kind)
    # The starters know which capitals stay, and the articles that spelling does not show.
    spellings = _known(language.code).get(_unaccented(name), [])
    same = [known for known in spellings if thing_key(known) == thing_key(name)]
    if language.code == "en":
        return min(same) if same and language.as_kind(kind) not in same else language.as_kind(kind)
    if has_article(name) or not spellings:
        return kind
    article = spellings[0].partition(" ")[0]
    return same[0] if same else f"{article} {kind}" if article in language.articles else kind


def _without_capitals(name: str) -> str:
    """
    >>> [_without_capitals(name) for name in ("Sea Lion", "SEA LION", "TV Remote")]
    ['sea lion', 'sea lion', 'TV remote']
    """
    is_shouted = name.isupper() and not english.is_initials(name)
    words = (word.lower() if is_shouted or word.istitle() else word for word in name.split())
    return " ".join(words)[:MAX_TEXT]


def _unaccented(name: str) -> str:
    return unaccented(thing_key(name[:MAX_TEXT]))


@lru_cache(16)
def _known(code: str) -> dict[str, list[str]]:
    spellings = defaultdict(list)
    for name in known_names(code):
        spellings[_unaccented(name)].append(name)
    return dict(spellings)
