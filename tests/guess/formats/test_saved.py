"""Parlour's own JSON."""

import json
from dataclasses import replace

import pytest

from games.guess.engine.formats import BadFile, read_tree, write_tree
from games.guess.engine.tree import Node, Thing, Tree
from games.shared.errors import Refused
from tests.support.tree_files import PETS

SAVED = write_tree(PETS, "json")


def with_cell(part, row, column, value):
    document = json.loads(SAVED)
    document[part]["rows"][row][document[part]["columns"].index(column)] = value
    return json.dumps(document).encode()


def with_nodes(*nodes):
    return write_tree(replace(PETS, nodes=nodes), "json")


@pytest.mark.parametrize("tree", [PETS, Tree("Nothing yet", nodes=[])])
def test_everything_comes_back_exactly(tree):
    assert read_tree(write_tree(tree, "json"), "Ignored").tree == tree


def test_the_file_may_be_laid_out_again_by_another_program():
    tidied = json.dumps(json.loads(SAVED), indent=4, sort_keys=True).encode("utf-16")
    assert read_tree(tidied, "").tree == PETS


def test_the_bytes_do_not_depend_on_a_databases_ids():
    def lone(thing, node):
        return Tree("One", {thing: Thing("a cat")}, {}, [Node(node, None, None, None, thing)])

    assert write_tree(lone(70, 900), "json") == write_tree(lone(1, 1), "json")


def test_a_file_from_a_newer_parlour_says_so():
    newer = json.dumps({"format": "parlour-tree", "version": 2, "trunk": []}).encode()
    with pytest.raises(BadFile, match=r"A newer Parlour .* update"):
        read_tree(newer, "")


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (with_nodes(Node(1, 3, True, 1, None), *PETS.nodes[1:3], PETS.nodes[4]), "cycle"),
        (with_cell("nodes", 2, "parent", 3), "same place"),
        (with_nodes(*PETS.nodes[:4]), "branch is missing: “Does it purr\\?” .* “no”"),
        (with_nodes(*PETS.nodes, Node(6, None, None, None, 1)), "Nodes 1 and 6 are in the same"),
        (with_cell("nodes", 1, "parent", 4), "hangs from node 4, which is not a question"),
        (with_cell("nodes", 1, "question", 1), "either a question or a thing"),
        (with_cell("nodes", 1, "thing", 9), "Node 2 names thing 9"),
        (with_cell("nodes", 1, "thing", 2), "No node leads to “an owl”"),
        (with_cell("nodes", 1, "id", 1), "same id"),
        (with_cell("things", 1, "id", 1), "same id"),
        (with_cell("things", 1, "name", "x" * 301), "Row 2 of “things”: .* is too long"),
        (with_cell("things", 0, "plays", 2**40), "The plays cannot be"),
        (with_cell("evidence", 0, "yes", -1), "The yes cannot be “-1”"),
        (with_cell("evidence", 0, "question", 7), "The evidence names question 7"),
        (with_cell("history", 0, "at", "0001-01-01T00:00+05:00"), "date and time"),
        (with_cell("history", 0, "who", "\x1b[2J"), "control character"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_rows_that_are_not_a_tree_are_refused_with_the_cause(data, why):
    with pytest.raises(BadFile, match=why):
        read_tree(data, "")


def test_a_file_cut_off_anywhere_is_refused_as_cut_off():
    for length in range(1, len(SAVED) - 1):
        with pytest.raises(BadFile, match="cut off"):
            read_tree(SAVED[:length], "")


@pytest.mark.parametrize("wrong", [[], {}, 1.5, "", -1])
def test_a_wrong_value_anywhere_is_refused(wrong):
    document = json.loads(SAVED)
    files = [json.dumps({**document, key: wrong}).encode() for key in document if key != "name"]
    for part in ("things", "questions", "nodes", "evidence", "history"):
        columns = set(document[part]["columns"]) - {"emoji", "who", "summary"}
        files += [with_cell(part, 0, column, wrong) for column in columns]
    for data in files:
        with pytest.raises(Refused):
            read_tree(data, "")
