"""Telling files apart, the limits, and other people's files."""

import random
import re
import tracemalloc
from contextlib import suppress

import pytest

from games.guess.core.engine.tree import MAX_NODES
from games.guess.files.engine import FORMATS, write_tree
from games.guess.files.engine.branches import with_nodes
from games.guess.files.engine.checks import check_whole
from games.guess.files.engine.refusals import MAX_BYTES
from games.shared.errors import Refused
from tests.support.reading import names, proposed, read, refusal
from tests.support.tree_files import PETS

SAVED = b'{"format":"parlour-tree","x":'
FILES = {
    "photo": (lambda: b"\xff\xd8\xff\xe0\0\x10JFIF", "photo"),
    "document": (lambda: b"%PDF-1.7", "document"),
    "noise": (lambda: random.Random(1).randbytes(4000), "does not hold plain text"),
    "blank": (lambda: b" \r\n", "empty"),
    "letter": (lambda: b"Dear Gran,\nthank you, I love it.\nLove\nSam", "it starts “Dear Gran,”"),
    "shopping": (lambda: b"milk\neggs\nbread\n", "it starts “milk”, and I found no questions"),
    "xml": (lambda: b'<?xml version="1.0"?>\n<question text="Big, or not?"/>', "is XML"),
    "square brackets": (lambda: b'["Can it fly"["owl"]["cat"]]', "^This file is not a tree: it"),
    "numbers": (lambda: b"[1, 2]", "not a tree"),
    "bytes": (lambda: b" " * (MAX_BYTES + 1), "50 MB"),
    "nodes": (lambda: b"Q:a\nA:b\n" * (MAX_NODES // 2) + b"A:c", "500,000"),
    "nested": (
        lambda: b'{"q":"a","yes":"b","no":' * 500 + b'"c"' + b"}" * 500,
        "500 levels",
    ),
    "rows": (lambda: b"name,a\n" + b"b,y\n" * (MAX_NODES // 2 + 1), "500,000"),
    "columns": (lambda: b"name,a\nb,y\n" + b"," * 20_000, "16,384"),
    "values": (lambda: b'{"a":[' + b"0," * 5_000_001, "5,000,000 values"),
    "objects": (lambda: b"[" + b"{}," * 1_000_001, "1,000,000 lists and objects"),
    "deep": (lambda: SAVED + b"[" * 100_000, "too deep"),
    "brackets": (lambda: SAVED + b"[" * 8_000_000, "7,500,000 lists and objects"),
}


@pytest.mark.parametrize("kind", FILES)
def test_what_is_not_a_tree_or_is_past_a_limit_is_refused_with_the_cause(kind):
    make, why = FILES[kind]
    assert re.search(why, refusal(make()))


def test_one_enormous_line_is_refused_in_a_few_times_its_size():
    data = b"Q:" + b"ab " * 1_000_000 + b"\nA:owl\nA:cat"
    tracemalloc.start()
    try:
        assert re.match(r"Line 1: .* is too long", refusal(data))
        assert tracemalloc.get_traced_memory()[1] < 10 * len(data)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "file",
    [
        *(write_tree(PETS, format) for format in FORMATS),
        b'{"value":"Big?","yes":{"value":"cow","no":null},"no":"ant","tags":[1]}',
        b'[{"name":"Mina","hat":true,"is":{"a":1}},{"name":"Otto","hat":false}]',
        b",owl,cat\nfur,grey,red\nCan it fly?,x,\nBig?,0.5,1\n",
    ],
    ids=[*FORMATS, "nested", "list", "sideways"],
)
def test_a_mangled_file_is_refused_or_gives_a_whole_tree(file):
    chance = random.Random(file)
    loaded = 0
    for _ in range(150):
        data = bytearray(file)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data))
            data[at : at + chance.randint(0, 9)] = chance.choices(b'\n\n,,;"{}[]:01 QA\0\xff', k=1)
        tree = None
        with suppress(Refused):
            tree, _ = proposed(bytes(data))
        if tree:
            check_whole(with_nodes(tree))
            loaded += 1
    assert loaded


@pytest.mark.parametrize(
    ("name", "leaves", "one_thing"),
    [
        ("big-tree.txt", 9_942, "a flamingo"),
        ("same-line.txt", 7, "a bicycle"),
        ("internal-leaf.txt", 6, "an elephant"),
        ("nested.json", 4, "an octopus"),
        ("zoo.csv", 100, "an aardvark"),
    ],
)
def test_other_peoples_files_load_whole(reference_data, name, leaves, one_thing):
    tree, _ = read((reference_data / "guess" / name).read_bytes())
    check_whole(drawn := with_nodes(tree))
    assert len(drawn.nodes) == 2 * leaves - 1
    assert one_thing in names(tree)
    assert read(write_tree(tree, "json")).tree == tree
