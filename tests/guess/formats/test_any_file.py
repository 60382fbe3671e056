"""Telling files apart, the limits, and other people's files."""

import random
import tracemalloc

import pytest

from games.guess.engine.formats import FORMATS, MAX_BYTES, BadFile, read_tree, write_tree
from games.guess.engine.formats.checks import check_whole
from games.guess.engine.tree import MAX_NODES
from games.shared.errors import Refused
from tests.support.tree_files import PETS

FILES = {
    "photo": (lambda: b"\xff\xd8\xff\xe0\0\x10JFIF", "photo"),
    "workbook": (lambda: b"PK\x03\x04\x14\0", "Save it as CSV"),
    "noise": (lambda: random.Random(1).randbytes(4000), "does not hold plain text"),
    "blank": (lambda: b" \r\n", "empty"),
    "letter": (lambda: b"Dear Gran,\nthank you, I love it.", "not a tree: it starts “Dear Gran,”"),
    "list": (lambda: b"[1, 2]", "list, not a tree"),
    "bytes": (lambda: b" " * (MAX_BYTES + 1), "50 MB"),
    "nodes": (lambda: b"Q:a\nA:b\n" * (MAX_NODES // 2) + b"A:c", "500,000"),
    "nested": (lambda: b'{"Question":"a","yes":"b","no":' * (MAX_NODES // 2), "500,000"),
    "rows": (lambda: b"name,a\n" + b"b,y\n" * (MAX_NODES // 2 + 1), "500,000"),
    "columns": (lambda: b"name,a\nb,y\n" + b"," * 20_000, "16,384"),
    "keys": (
        lambda: b'{"question":"a",' + b"".join(b'"%d":0,' % n for n in range(200)),
        "not a tree",
    ),
    "brackets": (lambda: b'{"format":"parlour-tree","x":' + b"[" * 100_000, "too deep"),
}


@pytest.mark.parametrize("kind", FILES)
def test_what_is_not_a_tree_or_is_past_a_limit_is_refused_with_the_cause(kind):
    make, why = FILES[kind]
    with pytest.raises(BadFile, match=why):
        read_tree(make(), "Test")


def test_one_enormous_line_is_refused_in_a_few_times_its_size():
    data = b"Q:" + b"ab " * 1_000_000 + b"\nA:owl\nA:cat"
    tracemalloc.start()
    try:
        with pytest.raises(BadFile, match=r"Line 1: .* is too long"):
            read_tree(data, "Test")
        assert tracemalloc.get_traced_memory()[1] < 10 * len(data)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("format", FORMATS)
def test_a_mangled_file_is_refused_or_gives_a_whole_tree(format):
    chance = random.Random(format)
    loaded = 0
    for _ in range(600):
        data = bytearray(write_tree(PETS, format))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data))
            data[at : at + chance.randint(0, 9)] = chance.choices(b'\n\n,,;"{}[]:01 QA\0\xff', k=1)
        try:
            tree, _ = read_tree(bytes(data), "Test")
        except Refused:
            continue
        check_whole(tree)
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
    tree, _ = read_tree((reference_data / "guess" / name).read_bytes(), "Test")
    check_whole(tree)
    assert len(tree.nodes) == 2 * leaves - 1
    assert one_thing in {thing.name for thing in tree.things.values()}
    assert read_tree(write_tree(tree, "json"), "").tree == tree
