"""Tells what a file holds by its content, and hands it to that format's reader."""

import json
import re
from typing import Any, TypeAlias

from games.guess.core.engine.tree import MAX_TREE_BYTES, Tree
from games.guess.files.engine import nested, qa, saved
from games.guess.files.engine.reading import Reading, Remark
from games.guess.files.engine.refusals import MOST, Fault, Faulty, Measure, TooBig, check_size
from games.guess.files.engine.tables.building import read_table
from games.guess.files.engine.tables.finding import grid_in_csv, grid_in_json, likeness_to_a_table

Sheets: TypeAlias = dict[str, str]  # A workbook: each sheet as CSV, by name.

ENCODINGS = ("windows-1252", "mac-roman", "cp850", "windows-1250", "windows-1251")

_NOT_TEXT = {
    Fault.PICTURE: rb"(?s)\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif)",
    Fault.DOCUMENT: rb"%PDF|\{\\rtf",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
_CODE_FENCE = re.compile(r"^```\w*|```\s*$")  # As it is copied from a chat or a README.
_MARKUP = re.compile(r"\s*<[?!]?[A-Za-z][^<>]{0,500}>")
_JSON = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*\{)')
_FOREIGN_WORD = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}")
_MISSPELT = re.compile(r"[^ -~\xa0¡¿«»ªº°£€×½©®‘’“”„…–—ÄÅÁÇÉÍÑÓÖØÚÜßà-öø-üœ]|\w[–—“”„]\w|[^ -~]{4}")
_SAMPLE = 100_000


def read_file(data: bytes | Sheets, reading: Reading) -> Tree:
    """A table comes back as things and questions, with no nodes yet."""
    if isinstance(data, dict):
        return _read_sheet(data, reading)
    is_saved = saved.FORMAT.encode() in data
    if len(data) > (most := MAX_TREE_BYTES if is_saved else MOST[Measure.BYTES]):
        raise TooBig(Measure.BYTES, most)
    text = _text(data, reading)
    if _JSON.match(text) and saved.recognises(text):
        return saved.read(_parsed(text, saved.MOST_BRACKETS), reading)
    check_size(Measure.BYTES, len(data))
    if _JSON.match(text):
        check_size(Measure.JSON_VALUES, text.count(","))
        document = _parsed(text, MOST[Measure.JSON_BRACKETS])
        return nested.read(document, reading) or read_table(
            grid_in_json(document, reading), reading
        )
    check_size(Measure.LINES, text.count("\n"))
    lines = text.split("\n")
    if qa.recognises(lines):
        return qa.read(lines, reading)
    if _MARKUP.match(text):
        raise Faulty(Fault.MARKUP)
    if grid := grid_in_csv(lines, reading):
        return read_table(grid, reading)
    raise Faulty(Fault.OTHER_TEXT, text=text.lstrip()[:80].partition("\n")[0])


def _read_sheet(sheets: Sheets, reading: Reading) -> Tree:
    names = {str(number): name for number, name in enumerate(sheets, 1)}
    likeliest = max(names, key=lambda number: likeness_to_a_table(sheets[names[number]]))
    name = names[reading.decide("sheet", likeliest, names)]
    reading.note(Remark.OTHER_SHEETS, len(sheets) - 1, name)
    if grid := grid_in_csv(sheets[name].split("\n"), reading, ","):
        return read_table(grid, reading)
    raise Faulty(Fault.NO_TABLE)


def _text(data: bytes, reading: Reading) -> str:
    from bs4 import UnicodeDammit  # It is slow to import, and most starts read no file.

    for fault, start in _NOT_TEXT.items():
        if re.match(start, data):
            raise Faulty(fault)
    decoded = UnicodeDammit(data, user_encodings=["utf-8", _encoding(data, reading)])
    if (decoded.original_encoding or "utf").startswith("utf"):
        del reading.decisions["encoding"]
    text = decoded.unicode_markup if data else ""
    if text and len(_CONTROL.findall(text, endpos=1000)) > 8:
        raise Faulty(Fault.BINARY)
    if not text or text.isspace():
        raise Faulty(Fault.NOTHING)
    text = _CODE_FENCE.sub("", text) if text.startswith("```") else text
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes, reading: Reading) -> str:
    """A file that is not Unicode is read as Windows saves it. If that looks odd, it asks."""
    words = b" ".join(_FOREIGN_WORD.findall(data[:_SAMPLE])[:200])
    examples = {it: ", ".join(words.decode(it, "replace").split()[:3]) for it in ENCODINGS}
    is_odd = _MISSPELT.search(words.decode(ENCODINGS[0], "replace"))
    different = {example: it for it, example in reversed(examples.items())}.values()
    rivals = [it for it in ENCODINGS if it in different and is_odd]
    return reading.decide("encoding", ENCODINGS[0], examples, rivals)


def _parsed(text: str, most_brackets: int) -> Any:
    """Parsing makes an object of every bracket, at some thirty times its size."""
    if text.count("[") + text.count("{") > most_brackets:
        raise TooBig(Measure.JSON_BRACKETS, most_brackets)
    try:
        return json.loads(text, object_pairs_hook=_each_key_once)
    except json.JSONDecodeError as error:
        if error.msg.startswith("Unterminated") or not text[error.pos :].strip():
            raise Faulty(Fault.CUT_OFF, error.lineno) from error
        raise Faulty(Fault.BROKEN_JSON, error.lineno, text[error.pos : error.pos + 20]) from error
    except RecursionError as error:
        raise TooBig(Measure.JSON_DEPTH, MOST[Measure.JSON_DEPTH]) from error
    except ValueError as error:
        raise Faulty(Fault.LONG_NUMBER) from error


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = {}
    for key, value in pairs:
        if key in members:
            raise Faulty(Fault.KEY_TWICE, text=key)
        members[key] = value
    return members
