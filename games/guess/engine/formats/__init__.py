"""Trees as files. docs/tree-files.md describes each format."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from bs4 import UnicodeDammit

from games.guess.engine.formats import csv_reader, nested, qa, saved, spreadsheet
from games.guess.engine.formats.grid import find_grid
from games.guess.engine.formats.reading import MAX_BYTES, BadFile, Loaded, Report, quoted
from games.guess.engine.tree import MAX_NODES, Tree

__all__ = ["FORMATS", "MAX_BYTES", "BadFile", "Loaded", "Report", "read_tree", "write_tree"]


class Format(NamedTuple):
    suffix: str
    media_type: str
    write: Callable[[Tree], bytes]


FORMATS = {
    "json": Format(".json", "application/json", saved.write),
    "qa": Format(".txt", "text/plain", qa.write),
    "csv": Format(".csv", "text/csv", spreadsheet.write),
}

_MOST_LINES = 4 * MAX_NODES  # Two for each node, double spaced.
_EMPTY = "This file is empty."
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif)", re.DOTALL)
_DOCUMENT = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0|%PDF|\{\\rtf")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1a]")
_JSON = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*[][{"\d])')


def read_tree(data: bytes, name: str) -> Loaded:
    """Return the tree in a file of any format, called `name` unless the file names it.

    >>> tree, report = read_tree(b"Q:Can it fly?\\nA:owl\\nA:cat", "Pets")
    >>> report.summary
    'Found 2 things and 1 question in a list of questions and answers.'
    """
    text = _text(data)
    if _JSON.match(text):
        return _read_json(text, name)
    if text.count("\n") > _MOST_LINES:
        raise BadFile(f"This file is too long: a tree has at most {MAX_NODES:,} nodes.")
    lines = text.split("\n")
    if qa.recognises(lines):
        return qa.read(lines, name)
    if grid := find_grid(lines):
        return csv_reader.read(lines, grid, name)
    raise BadFile(
        f"This file is not a tree: it starts {quoted(text.lstrip()[:80].splitlines()[0])}. "
        "Choose a saved tree, text with Q: and A: lines, or a table with headings and "
        "yes or no in its columns."
    )


def write_tree(tree: Tree, format: str) -> bytes:
    """Return `tree` as a file in one of the FORMATS."""
    if not tree.nodes and format != "json":
        raise BadFile("This tree is empty. Teach it something first, or save it as JSON.")
    return FORMATS[format].write(tree)


def _text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BadFile(f"This file is too big: {MAX_BYTES // 10**6} MB is the most.")
    if not data:
        raise BadFile(_EMPTY)
    if _PICTURE.match(data):
        raise BadFile("This file is a photo or a picture, not a tree.")
    if _DOCUMENT.match(data):
        raise BadFile(
            "This file is a workbook, a document or a zip, not a tree. "
            "Save it as CSV or as plain text, and load that."
        )
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if len(_NOT_TEXT.findall(text, endpos=1000)) > 8:
        raise BadFile("This file is not a tree: it does not hold plain text.")
    if not text.strip():
        raise BadFile(_EMPTY)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_json(text: str, name: str) -> Loaded:
    if text.lstrip().startswith("["):
        raise BadFile("This JSON is a list, not a tree.")
    try:
        return saved.read(text) if saved.recognises(text) else nested.read(text, name)
    except json.JSONDecodeError as error:
        raise nested.broken_json(error) from error
    except (RecursionError, ValueError) as error:
        raise BadFile(
            "This JSON is not a tree: a list is too deep or a number too long."
        ) from error
