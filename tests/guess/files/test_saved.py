"""Parlour's own JSON."""

import json
import re
from dataclasses import replace

import pytest

from games.guess.core.engine.tree import MAX_NUMBER, Mention, Node, Thing, Tree
from games.guess.files.engine import read_tree, write_tree
from games.shared.errors import Refused
from tests.support.reading import refusal
from tests.support.tree_files import PETS, chain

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
    newer = json.dumps({"format": "parlour-tree", "version": 5, "trunk": []}).encode()
    assert re.match(r"A newer Parlour .* update", refusal(newer))


def test_history_follows_the_new_ids_and_lets_go_of_what_is_forgotten():
    mentions = (Mention("name", "Rex", thing=70), Mention("into", "a fox", thing=71, question=8))
    line = PETS.history[1]._replace(thing=71, mentions=mentions)
    tree = Tree("One", {70: Thing("Rex")}, {}, [Node(9, None, None, None, 70)], history=[line])
    [loaded] = read_tree(write_tree(tree, "json"), "").tree.history
    assert loaded[4:] == (None, (Mention("name", "Rex", thing=1), Mention("into", "a fox")))


def test_a_kind_follows_the_new_ids_and_one_that_counts_for_nothing_is_let_go():
    above = {10: 30, 20: 99, 30: None, 40: 50, 50: 40}
    things = {number: Thing(f"thing {number}", kind_of=kind) for number, kind in above.items()}
    nodes = [node._replace(thing=node.thing and 10 * node.thing) for node in chain(4).nodes]
    loaded, _ = read_tree(write_tree(replace(chain(4), things=things, nodes=nodes), "json"), "")
    assert [thing.kind_of for thing in loaded.things.values()] == [3, None, None, None, None]


def test_a_count_that_has_grown_past_the_limit_still_loads():
    tree = replace(PETS, things={**PETS.things, 1: Thing("an owl", plays=MAX_NUMBER + 1)})
    assert read_tree(write_tree(tree, "json"), "").tree.things[1].plays == MAX_NUMBER


def test_a_french_question_keeps_its_no_break_space():
    data = with_cell("questions", 0, "text", "Vole-t-il\u00a0?")
    assert read_tree(data, "").tree.questions[1].text == "Vole-t-il\u00a0?"


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (with_nodes(Node(1, 3, True, 1, None), *PETS.nodes[1:3], PETS.nodes[4]), "cycle"),
        (with_cell("nodes", 2, "parent", 3), "same place"),
        (with_nodes(*PETS.nodes[:4]), "branch is missing: “Does it purr\\?”"),
        (with_nodes(*PETS.nodes, Node(6, None, None, None, 1)), "Node 6 is in the same"),
        (with_cell("nodes", 1, "parent", 4), "Node 2 must be the first, or hang from"),
        (with_cell("nodes", 1, "question", 1), "either a question or a thing"),
        (with_cell("nodes", 1, "thing", 9), "“nodes” names id 9, which is not in “things”"),
        (with_cell("nodes", 1, "thing", 2), "No node leads to “an owl”"),
        (with_cell("nodes", 1, "id", 1), "same id"),
        (with_cell("things", 1, "id", 1), "same id"),
        (with_cell("things", 1, "name", "x" * 301), "Row 2 of “things”: .* is too long"),
        (with_cell("things", 1, "table", "/w=="), "wrong “table”"),
        (with_cell("things", 0, "plays", 2**40), "Row 1 of “things” has a wrong “plays”"),
        (with_cell("things", 1, "kind_of", 9), "“things” names id 9"),
        (with_cell("things", 1, "kind_of", 2), "kinds above “a cat” go round in a circle"),
        (with_cell("evidence", 0, "yes", -1), "wrong “yes”"),
        (with_cell("evidence", 0, "question", 7), "“evidence” names id 7"),
        (with_cell("history", 0, "at", "0001-01-01T00:00+05:00"), "wrong “at”"),
        (with_cell("history", 0, "who", "\x1b[2J"), "control character"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_rows_that_are_not_a_tree_are_refused_with_the_cause(data, why):
    assert re.search(why, refusal(data))


def test_a_file_cut_off_anywhere_is_refused_as_cut_off():
    for length in range(1, len(SAVED) - 1):
        assert "cut off" in refusal(SAVED[:length])


@pytest.mark.parametrize("wrong", [[[]], {}, 1.5, "\0", -1])
def test_a_wrong_value_anywhere_is_refused(wrong):
    document = json.loads(SAVED)
    files = [json.dumps({**document, key: wrong}).encode() for key in document]
    for part in ("things", "questions", "nodes", "evidence", "history"):
        columns = document[part]["columns"]
        files += [with_cell(part, 0, column, wrong) for column in columns]
    for data in files:
        with pytest.raises(Refused):
            read_tree(data, "")
