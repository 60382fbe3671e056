"""Reads nested JSON: objects with a yes side and a no side, whatever their other keys."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from games.guess.core.engine.tree import Tree
from games.guess.files.engine.branches import ListedNode, tree_from_list
from games.guess.files.engine.reading import Reading, Remark
from games.guess.files.engine.refusals import Fault, Faulty, Measure, check_size
from games.guess.files.engine.vocabulary import SAYS

_BETWEEN_WORDS = re.compile(r"[\W\d_]+|(?<=[a-z])(?=[A-Z])")
_BOOKKEEPING = {"id", "type", "kind"}
_NAME_KEYS = ("name", "animal", "thing", "answer", "guess")
_TEXT_KEYS = ("text", "value", "label", "data", "title")


def read(document: Any, reading: Reading) -> Tree | None:
    """Return None if it holds no tree. One may be wrapped: {"title": "Pets", "root": ...}."""
    holders = {"": document} | _filled(document)
    if (key := next((key for key in holders if _holds_a_fork(holders[key])), None)) is None:
        return None
    if key and (trees := [each for each in holders if _holds_a_fork(holders[each])])[1:]:
        raise Faulty(Fault.SEVERAL_TREES, text=", ".join(trees[:3]))
    tops = holders[key] if isinstance(holders[key], list) else [holders[key]]
    if not _holds_a_fork(tops[0]):  # They point at each other by number.
        raise Faulty(Fault.OTHER_JSON)
    if key:
        note_unread(document, [key], reading)
    nodes: list[ListedNode] = []
    waiting = [("", 1, each) for each in reversed(tops)]
    while waiting:
        place, depth, value = waiting.pop()
        check_size(Measure.JSON_DEPTH, depth)
        check_size(Measure.NODES, len(nodes) + 1)
        value = _spelt_out(value)
        sides = _sides(value, place)
        is_fork = bool(sides) or _asks(value)
        key = _key_of_words(value, is_fork, place)
        nodes.append((place, is_fork, text := value[key]))
        note_unread(value, [key, *sides.values()], reading)
        for answer in (False, True) if is_fork else ():
            if answer not in sides:
                raise Faulty(Fault.NO_YES_SIDE if answer else Fault.NO_NO_SIDE, place, text)
            waiting.append((f"{text[:25]} → {sides[answer][:10]}", depth + 1, value[sides[answer]]))
    keys = [key for key in _spelt_out(tops[0]) if key.lower() != "yes"]  # Any program's word.
    return tree_from_list(nodes, reading, keys=keys)


def note_unread(holder: Any, read: list[str], reading: Reading) -> None:
    unread = (key for key in _filled(holder) if key not in read)
    reading.note_each(Remark.OTHER_KEYS, [key for key in unread if key.lower() not in _BOOKKEEPING])


def _filled(value: Any) -> dict[str, Any]:
    members = value.items() if isinstance(value, dict) else ()
    return {key: each for key, each in members if each and isinstance(each, str | list | dict)}


def _spelt_out(value: Any) -> dict[str, Any]:
    """A name may stand alone, and a question may be the key: {"Big?": {"yes": ..., "no": ...}}."""
    if not isinstance(value, dict):
        return {"name": value}
    [(key, inner)] = value.items() if len(value) == 1 else [("", None)]
    return {"question": key, **inner} if "?" in key and isinstance(inner, dict) else value


def _holds_a_fork(value: Any) -> bool:
    """It is one, or a list of them. A row of a table may have a key such as "no" too."""
    if not isinstance(value, list):
        return bool(_sides(_spelt_out(value), "")) or _asks(_spelt_out(value))
    first = _spelt_out(value[0]) if value else {}
    leads_on = any(isinstance(each, dict) or each[-1] == "?" for each in _filled(first).values())
    return {True, False} <= set(map(_answer_in, first)) and leads_on


def _sides(value: dict[str, Any], place: str) -> dict[bool, str]:
    """Return the key of each side."""
    filled = [key for key, side in _filled(value).items() if not isinstance(side, list)]
    sides = {}
    for answer in (True, False):
        keys = [key for key in filled if _answer_in(key) is answer]
        keys = [key for key in keys if key.lower() in SAYS] or keys  # "yes" beats "yes_label".
        if len(keys) > 1:
            raise Faulty(Fault.KEY_TWICE, place, keys[1])
        if keys:
            sides[answer] = keys[0]
    if not sides and all(any(hand in key.lower() for key in filled) for hand in ("left", "right")):
        raise Faulty(Fault.LEFT_AND_RIGHT, place)
    return sides


@lru_cache(100)
def _answer_in(key: str) -> bool | None:
    """
    >>> [_answer_in(key) for key in ("Yes", "noBranch", "if_true", "node", "yes_or_no", "león")]
    [True, False, True, None, None, None]
    """
    words = _BETWEEN_WORDS.split(unicodedata.normalize("NFC", key[:50]))
    answers = {SAYS[word] for word in map(str.lower, words) if word in SAYS}
    return answers.pop() if len(answers) == 1 and "?" not in key else None


def _asks(value: dict[str, Any]) -> bool:
    return any(key.lower() == "question" and each[-1] == "?" for key, each in _texts(value).items())


def _texts(value: dict[str, Any]) -> dict[str, str]:
    return {key: each for key, each in _filled(value).items() if isinstance(each, str)}


def _key_of_words(value: dict[str, Any], is_fork: bool, place: str) -> str:
    """Return the key of the question or the name."""
    texts = _texts(value)
    keys = [key for key in texts if _answer_in(key) is None and key.lower() not in _BOOKKEEPING]
    if is_fork:
        keys = [key for key in keys if "?" in texts[key]] or keys
    usual = ("question", *_TEXT_KEYS) if is_fork else (*_NAME_KEYS, *_TEXT_KEYS)
    keys = [key for word in usual for key in keys if key.lower() == word][:1] or keys
    if len(keys) != 1:
        raise Faulty(Fault.TWO_TEXTS if keys else Fault.NO_TEXT, place, ", ".join(keys))
    return keys[0]
