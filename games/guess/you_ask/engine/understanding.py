"""What a typed line asks: a question, a guess, a comparison of size, or a first letter."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from rapidfuzz.distance import OSA

from games.guess.core.engine.names import Names, plain, sound
from games.guess.you_ask.engine.game import Action, Move
from games.guess.you_ask.engine.grammar import NOT, Grammar, Link, split
from games.guess.you_ask.engine.phrasebook import (
    SHORTEST_MISSPELLING,
    SHORTEST_SURE_SLIP,
    Match,
    Phrasebook,
)

MOST_CHOICES = 3
_MOST_WORDS = 20


class Trouble(StrEnum):
    OPEN = auto()  # It cannot be answered with Yes or No.
    NEGATED = auto()  # A Yes to "Can't it fly?" could mean either.


class Understanding(NamedTuple):
    # With no doubt, the move to make. Any before the last are made only if they name the secret:
    # "is it a snake" wins if it is one, and otherwise asks "Is it a kind of snake?".
    clear: Sequence[Move] = ()
    choices: Sequence[Move] = ()  # What else it may mean, or with `only`, all that it may.
    trouble: Trouble | None = None
    # Those of `clear` that are narrower or wider than what was typed, each with the one answer
    # that holds for it too. If none has that answer, the game asks.
    only: Mapping[Move, bool] = {}
    parts: Sequence[Move] = ()  # Those that together make a Yes: a princess is royal, and a girl.


def understand(typed: str, phrasebook: Phrasebook, names: Names) -> Understanding:
    grammar = phrasebook.grammar
    exact = phrasebook.exactly(split(typed))
    if not exact and len(split(typed)) > _MOST_WORDS:
        return Understanding()
    words = split(typed) if exact else grammar.turned_round(split(typed))
    if letter := _letter(words, grammar):
        return Understanding([Move(Action.LETTER, ord(letter))])
    spelt = {word for word in words if names.called(word)}
    readings = phrasebook.readings(words, surely=True, names=spelt)
    asked = exact or phrasebook.meaning(readings)
    named = _named(words, phrasebook, names, is_a_question=bool(asked))
    clear = _settle(asked, named, grammar.gist(typed).link)
    if not (exact or named.sure) and grammar.is_open(words):
        return Understanding(trouble=Trouble.OPEN)

    # A doubtful spelling counts only if it makes a whole question, or anything would be offered.
    related = phrasebook.meaning(phrasebook.readings(words, surely=False))
    related += phrasebook.related(readings)
    may_be = [*named.sure, *(way.move for way in asked), *named.unsure, *(w.move for w in related)]
    only = {it.move: min(it.carries) for it in asked if it.move in clear and not it.is_whole}
    others = (phrasebook.to_offer(move) for move in may_be if only or move not in clear)
    choices = list(dict.fromkeys(others))[:MOST_CHOICES]
    is_negated = NOT in grammar.gist(typed).roots
    is_reversed = any((NOT in w.gist.roots) != is_negated for w in related if w.move in choices)
    parts = [it for it in asked if it.parts and it.move in only]
    all_parts = [it.move for it in parts if it.parts == len(parts)]
    return Understanding(clear, choices, Trouble.NEGATED if is_reversed else None, only, all_parts)


class _Named(NamedTuple):
    sure: Sequence[Move] = ()  # Several things may have one name.
    unsure: Sequence[Move] = ()


def _settle(asked: Sequence[Match], named: _Named, link: Link) -> Sequence[Move]:
    """Choose between a question and a thing in the same words, such as "orange" or "fly"."""
    if not asked:
        return named.sure
    gist = asked[0].gist
    if named.sure and link is Link.IS_A and gist.link is not Link.IS_A:
        return named.sure
    # One way can stand under several questions.
    is_one_way = all(each.gist == gist and not each.is_whole for each in asked)
    moves = [each.move for each in asked if each.carries]
    if not moves or not (len(asked) == 1 or is_one_way):
        return ()
    is_a_bare_name = link is Link.ANY and any(each.action is Action.GUESS for each in named.sure)
    if is_a_bare_name and not asked[0].is_whole:
        return named.sure
    return () if is_a_bare_name and gist.link not in (Link.IS, Link.IS_A) else [*named.sure, *moves]


def _letter(words: Sequence[str], grammar: Grammar) -> str:
    rest = grammar.after("letter", words) or ()
    for at in reversed(range(len(rest))):
        is_a_letter = len(rest[at]) == 1 and rest[at].isalpha()
        if is_a_letter and grammar.says_nothing([*rest[:at], *rest[at + 1 :]]):
            return plain(rest[at])[:1]
    return ""


def _named(
    words: Sequence[str], phrasebook: Phrasebook, names: Names, *, is_a_question: bool
) -> _Named:
    grammar, action = phrasebook.grammar, Action.GUESS
    for comparison in Action.BIGGER, Action.SMALLER:
        if rest := grammar.after(comparison, words):
            words, action = rest, comparison
    spans = list(_spans(words, grammar))
    for span in spans:
        if things := names.called(" ".join(span)):
            return _Named([Move(action, thing) for thing in reversed(things)])
    name = next((span for span in reversed(spans) if not grammar.says_nothing(span)), ())
    link, text = grammar.gist(" ".join(words)).link, " ".join(name)
    if name and not is_a_question and (things := _inflected(text, grammar, names)):
        is_sure = True
    elif phrasebook.knows(name):  # "hairy" is no slip for "fairy".
        return _Named()
    else:
        things, is_sure = _misspelt(text, names, is_a_noun=link is Link.IS_A)
    moves = [Move(action, thing) for thing in things]
    may_describe = link is Link.IS  # "is it pale" names no pail.
    return _Named(moves) if is_sure and not may_describe else _Named(unsure=moves)


def _inflected(name: str, grammar: Grammar, names: Names) -> list[int]:
    """Return the things of which this is another form, such as a plural."""
    usual = grammar.usual(name)
    alike = names.starting_with(usual[0][:2].removesuffix("-"))
    return list(dict.fromkeys(thing for thing, other in alike if grammar.usual(other) == usual))


def _misspelt(name: str, names: Names, *, is_a_noun: bool) -> tuple[list[int], bool]:
    """Return the things that it may be meant for, and whether that is beyond doubt."""
    is_long = len(name) >= SHORTEST_MISSPELLING
    if things := names.sounding_like(name):
        return things, (is_long or is_a_noun) and len(things) == 1
    heard = sound(name)
    near = {thing: sound(spelling) for thing, spelling in names.look_alikes(name, MOST_CHOICES)}
    near = {thing: other for thing, other in near.items() if is_long and other[:1] == heard[:1]}
    slips = [thing for thing, other in near.items() if OSA.distance(heard, other) == 1]
    if len(slips) == 1 and len(heard) >= SHORTEST_SURE_SLIP:
        return slips, True
    return list(near), False


def _spans(words: Sequence[str], grammar: Grammar) -> Iterator[Sequence[str]]:
    """Yield what could be the name in "I think it's a lion, maybe", from the longest."""
    for start in range(len(words)):
        before = words[:start]
        link = grammar.gist(" ".join(before)).link
        if link in (Link.IS_A, Link.IS, Link.ANY) and grammar.says_nothing(before):
            for stop in range(len(words), start, -1):
                after = grammar.gist(" ".join(words[stop:]))
                if after.roots or after.link in (Link.HAS, Link.IN):  # "Is there water in it?"
                    break
                yield words[start:stop]
