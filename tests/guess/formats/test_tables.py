"""CSV tables."""

import csv
import io

import pytest

from games.guess.engine.formats import BadFile, read_tree, write_tree
from games.guess.engine.table import Row, tree_from_table
from games.guess.engine.tree import Tree
from tests.support.tree_files import PETS, chain, outline

TABLE = "name,Can it fly?,Does it purr?\nowl,yes,\ncat,no,yes\nfox,no,no\n"


def read(text):
    return read_tree(text if isinstance(text, bytes) else text.encode(), "Test")


def cells(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace(",", ";"),
        TABLE.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        TABLE.replace(",", " , ").replace("\n", "\r").strip(),
        TABLE.replace("yes", "1").replace("no", "0"),
        TABLE.replace("yes", "Y").replace("no", "n").replace(",\n", ",?\n"),
        TABLE.replace("yes", "TRUE").replace("no", "False"),
        TABLE.upper(),
        TABLE.replace("Can it fly?", "can_it_fly").replace("name", ""),
        TABLE.replace("\n", ",,\n,,,,\n\n"),
        TABLE.replace("yes,\n", "yes\n"),
        "sep=;\n" + TABLE.replace(",", ";"),
        "Animals, by Class 3, in May, with love\nOur table,,\n\n" + TABLE,
        TABLE + "Total,1,1\nMade at school\n",
        TABLE + TABLE,
        'id,Can it fly?,Animal,Does it purr?\n1,y,Owl,\n2,n,"Cat",y\n3,n,Fox,n\n',
    ],
)
def test_every_way_of_saving_a_table_gives_the_same_tree(text):
    tree, _ = read(text)
    assert outline(tree) == ("Can it fly?", "an owl", ("Does it purr?", "a cat", "a fox"))
    assert len(tree.evidence) == 5


def test_a_blank_means_no_in_a_table_that_never_says_no():
    tree, report = read(TABLE.replace("no", ""))
    assert outline(tree) == outline(read(TABLE).tree)
    assert report.notes == ["This table never says no, so I took each empty box to mean no."]


def test_a_column_without_a_heading_is_left_out():
    tree, report = read(",name,Can it fly?\n0,owl,True\n1,cat,False\n")
    assert outline(tree) == ("Can it fly?", "an owl", "a cat")
    assert report.notes == ["Left out column 1, which has no heading: line 2 says “0”."]


def test_the_emoji_column_is_kept():
    tree, report = read("Emoji,name,Can it fly?\n🦉,owl,y\n,cat,n\n")
    assert [thing[:2] for thing in tree.things.values()] == [("an owl", "🦉"), ("a cat", "")]
    assert not report.notes


def test_the_report_names_what_was_left_out_joined_and_added():
    _, report = read("name,legs,Flies\nowl,1,y\ncat,4,n\nfox,maybe,n\nOwl,2,y\nThe end\n")
    assert report.summary == "Found 3 things and 2 questions in a table."
    assert report.notes == [
        "Left out the column “legs”, which is not yes or no: line 3 says “4”.",
        "Left out 1 line with only a remark or a total, starting at line 6.",
        "Joined 1 row to an earlier one with the same name.",
        "Added 1 question about names, for things that the columns do not tell apart.",
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (TABLE[:-4], "cut off: line 4 has too few cells"),
        (TABLE + '"sea li', "Line 5: a quotation mark .* cut off"),
        (TABLE + "lion, sea,no,no\n", "Line 5 has more cells than there are headings"),
        (TABLE + ",no,no\n", "Line 5 has no name"),
        (TABLE.replace("cat", "c" * 301), "Line 3: .* is too long"),
        (TABLE.replace("fly", "f" * 301), "Line 1, column 2: .* is too long"),
        ("name,Can it fly?\n", "no things"),
        (",owl,cat\nCan it fly?,yes,no\nDoes it purr?,no,yes\n", "on its side: “Can it fly"),
        ("Flies,Purrs\nyes,no\nno,yes\n", "no column of names"),
        (TABLE.partition("\n")[2], "Line 1 .* needs a row of headings"),
        ("name,legs\nowl,2\ncat,4\n", "No column .* “legs”.* line 2 says “2”"),
    ],
)
def test_a_broken_table_is_refused_with_its_line_and_cause(text, why):
    with pytest.raises(BadFile, match=why):
        read(text)


def test_a_saved_table_holds_what_paths_and_games_say_and_loads_again():
    saved = write_tree(PETS, "csv")
    assert cells(saved) == [
        ["name", "emoji", "Can it fly?", "Does it purr?"],
        ["an owl", "🦉", "yes", "no"],
        ["a cat", "🐈", "no", "yes"],
        ["Rex", "", "no", "no"],
    ]
    assert outline(read(saved).tree) == outline(PETS)


def test_a_thing_on_both_sides_of_a_question_has_an_empty_cell():
    tree, _ = read("Q:Big?\nA:cat\nQ:Pet?\nA:cat\nA:ant")
    assert cells(write_tree(tree, "csv"))[1] == ["a cat", "", "", "yes"]


def test_a_tree_of_one_thing_is_saved_and_loads_again():
    assert outline(read(write_tree(read("A:cat").tree, "csv")).tree) == "a cat"


@pytest.mark.parametrize("formula", ["=1+1", "+sum(A1)", "-2", "@A1", "'=1", "A;=1+1", '"=1'])
def test_a_spreadsheet_finds_no_formula_and_the_text_comes_back(formula):
    rows = [Row(formula, {0: True}, formula), Row("a cat", {0: False})]
    tree = tree_from_table("Test", [f"{formula}?"], rows)
    saved = write_tree(tree, "csv")
    pieces = [piece for row in cells(saved) for cell in row for piece in cell.split(";")]
    assert not [piece for piece in pieces if piece.startswith(("=", "+", "-", "@"))]
    assert read(saved).tree == tree


def test_a_deep_chain_is_a_table_until_the_table_would_be_too_big():
    deep = chain(300)
    assert read(write_tree(deep, "csv")).tree.things == deep.things
    with pytest.raises(BadFile, match="too big for a table: 25,000,000 cells"):
        write_tree(chain(10_000), "csv")


@pytest.mark.parametrize("format", ["csv", "qa"])
def test_only_json_can_hold_an_empty_tree(format):
    with pytest.raises(BadFile, match="empty"):
        write_tree(Tree("Nothing yet"), format)
