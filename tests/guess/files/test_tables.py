"""Finding the table in a file."""

import re

import pytest

from games.guess.core.engine.tree import YES
from tests.support.guesser import first_guess
from tests.support.reading import answers, doubts, names, notes, read, refusal
from tests.support.tree_files import outline

TABLE = "name,Can it fly?,Does it purr?\nowl,yes,\ncat,no,yes\nfox,no,no\n"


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
        TABLE.replace("yes", "T").replace("no", "F"),
        TABLE.replace("yes", "Yes!").replace("no", "No."),
        TABLE.replace("yes", "✔️").replace("no", "x"),
        TABLE.upper(),
        TABLE.replace("Can it fly?", "can_it_fly").replace("name", ""),
        TABLE.replace("\n", ",,\n,,,,\n\n"),
        TABLE.replace("yes,\n", "yes\n"),
        "sep=;\n" + TABLE.replace(",", ";"),
        "Animals, by Class 3, in May, with love\nOur table,,\n\n" + TABLE,
        TABLE + "Total,1,1\nMade at school\n",
        TABLE + ",,\nMade at school,,\n",
        TABLE + TABLE,
        'id,Can it fly?,Animal,Does it purr?\n1,y,Owl,\n2,n,"Cat",y\n3,n,Fox,n\n',
        ",owl,cat,fox\nCan it fly?,yes,no,no\nDoes it purr?,,yes,no\n",
        '[{"name": "owl", "can_it_fly": true, "Does it purr?": null},'
        '{"name": "cat", "can_it_fly": false, "Does it purr?": "yes"},'
        '{"can_it_fly": 0, "Does it purr?": 0.0, "name": "fox"}]',
    ],
)
def test_every_way_of_saving_a_table_gives_the_same_tree(text):
    tree, _ = read(text)
    assert outline(tree) == ("Can it fly?", "an owl", ("Does it purr?", "a cat", "a fox"))
    assert answers(tree) == {"Can it fly?": "y n n", "Does it purr?": "? y n"}


def test_a_json_list_may_be_wrapped_and_hold_lists_and_objects():
    tree, _ = read(
        '{"people": [{"name": "Mina", "has": {"hat": true}, "other_names": ["Min", "M"]},'
        '{"name": "Otto", "has": {"hat": false}}]}'
    )
    assert outline(tree) == ("Has hat?", "Mina", "Otto")
    assert tree.things[1].other_names == ("Min", "M")


def test_what_a_json_list_leaves_out_is_reported():
    boys = '[{"no": "1", "name": "Al", "hat": true, "pets": [{}]}, {"name": "Bo", "hat": false}]'
    first, second = notes(f'{{"boys": {boys},\n"girls": [{{"name": "Cy", "hat": true}}]}}')
    assert first == "Left out 1 part of the file: “girls”."
    assert second == "Left out 1 column: “pets”."


def test_a_thing_is_in_each_category_that_it_lists():
    tree, _ = read(
        '[{"name": "owl", "can": ["fly", "hoot"]}, {"name": "bat", "can": ["fly"]},'
        '{"name": "cat", "can": ["purr"]}]'
    )
    assert answers(tree) == {"Can: fly?": "y y n", "Can: hoot?": "y n n", "Can: purr?": "n n y"}


def test_plain_headings_are_found_above_a_row_with_no_answers():
    tree, _ = read("Character,Hair,Glasses\nMina,red,sometimes\nOtto,black,no\nPia,blond,yes\n")
    assert names(tree) == ["Mina", "Otto", "Pia"]
    assert answers(tree)["Glasses?"] == "? n y"


def test_the_names_are_the_column_that_does_not_repeat_unless_another_is_chosen():
    text = "group,creature,flies\nbird,owl,1\nbird,duck,1\nmammal,cat,0\nmammal,seal,0\n"
    assert names(read(text).tree) == ["an owl", "a duck", "a cat", "a seal"]
    assert names(read(text, column_1="names").tree) == ["a bird", "a mammal"]


def test_a_table_on_its_side_is_turned_unless_the_person_says_not():
    text = ",owl,duck,cat\nflies,1,1,0\nswims,0,1,0\npurrs,0,0,1\n"
    assert names(read(text).tree) == ["an owl", "a duck", "a cat"]
    assert notes(text) == ["This table was on its side, so I turned it round."]
    assert list(answers(read(text, turn="no", names="kinds").tree)) == ["Owl?", "Duck?", "Cat?"]


def test_the_questions_of_a_table_on_its_side_may_be_in_any_column():
    in_front = read(",owl,duck,cat\nflies,1,1,0\nswims,0,1,0\npurrs,0,0,1\n")
    assert read("owl,duck,,cat\n1,1,flies,0\n0,1,swims,0\n0,0,purrs,1\n").tree == in_front.tree


def test_a_table_that_could_lie_either_way_is_asked_about():
    text = ",Cat,Dog,Hen\nMina,1,0,0\nOtto,0,1,0\n"
    assert doubts(text) == {"Which are the things to guess?": ["Mina, Otto", "Cat, Dog, Hen"]}
    assert names(read(text, turn="no").tree) == ["Mina", "Otto"]
    assert notes(f"name{text}") == []


def test_pictures_and_other_names_are_kept_but_question_marks_are_no_picture():
    text = "Emoji,name,Other names,Big?\n🦛,hippo,hippopotamus|river horse,y\n??,cat,,n\n"
    hippo, cat = read(text).tree.things.values()
    assert (hippo.emoji, hippo.other_names) == ("🦛", ("a hippopotamus", "a river horse"))
    assert (cat.emoji, cat.other_names) == ("", ())
    assert notes(text) == ["Left out “??”, which is not an emoji."]


def test_the_report_names_what_was_left_out_joined_and_added():
    text = ",name,kg,Flies\n0,owl,1.5,y\n1,cat,4,n\n2,fox,7,n\n3,Owl,2,y\nThe end\n"
    assert notes(text) == [
        "Left out 1 row: “The end”.",
        "Left out 2 columns, such as “0”.",
        "Joined 1 repeated name, “an owl”, so that each thing is known just once.",
        "Added 1 question about names, for things that the columns do not tell apart.",
    ]


def test_rows_with_one_name_leave_unknown_what_they_disagree_on():
    tree, _ = read("name,A?,B?,C?\nowl,y,y,\nowl,n,y,\nowl,y,,n\ncat,n,n,y\n")
    assert answers(tree) == {"A?": "? n", "B?": "y n", "C?": "n y"}


def test_columns_with_one_heading_are_joined_and_reported():
    text = "name,Big?,Wet?,big\ncow,y,n,n\neel,,y,n\n"
    assert answers(read(text).tree) == {"Big?": "? n", "Wet?": "n y"}
    assert notes(text)[0].startswith("Joined 1 repeated question, “Big?”.")


def test_a_short_last_line_is_unknown_and_may_have_been_cut_off():
    assert answers(read(TABLE[:-4]).tree)["Does it purr?"] == "? y ?"
    assert "“fox”, stops early" in notes(TABLE[:-4])[0]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (TABLE + '"sea li', "Line 5: A quotation mark .* cut off"),
        (TABLE + "lion, sea,no,no\n", "Line 5: There are more cells than headings"),
        (TABLE + ",no,no\n", "Line 5: This row has no name"),
        (TABLE.replace("cat", "c" * 301), "Line 3: .* is too long"),
        (TABLE.replace("fly", "f" * 301), "Line 1: .* is too long"),
        ("name,Can it fly?\n", "no things"),
        ("Flies,Purrs\nyes,no\nno,yes\n", "no column of names"),
        (TABLE.partition("\n")[2], "Line 1: .* needs a row of headings"),
        ("name,kg\nowl,2.5\ncat,4\n", "no column tells them apart"),
        ("Column1,Column2\nowl,1\ncat,0\n", "Column 2 needs a question"),
        ('[{"name": "Al", "hat": true}, {"hat": false}]', "At “#2”: This row has no name"),
        ("name,other names,Big?\nowl," + "|".join("abcdefghijklmnopqrstu") + ",y", "20 is the"),
    ],
)
def test_a_broken_table_is_refused_with_its_line_and_cause(text, why):
    assert re.search(why, refusal(text))


@pytest.mark.parametrize(
    "text",
    [
        "Date,Description,Paid in,Paid out\n01/02/2026,Bakery,0,4.20\n02/02/2026,Bus,0,2.00\n",
        "Date,Type,Payee,Amount\n1 May,DD,Gas,-40\n2 May,POS,Bus,-2\n3 May,DD,Inn,-9",
        "Date,Payee,Amount\n1 May,Gas,-40\n",
        "Day,Name,Type,Money In,Money Out\n2026-03-01,Shop,A,,4.2\n2026-03-02,Pay,B,950,\n",
        'When,What,Withdrawals,Cleared\n"Mar 1, 2026",Shop,$4,yes\n"Mar 2, 2026",Bus,$2,no\n',
        "Jour;Libellé;Débit\n01/03/26;Pain;1 204,20\n02/03/26;Eau;31,50\n",
        "Konto;Tag;Text;Umsatz\nDE01;01.03.2026;Brot;-4,20\nDE01;02.03.2026;Lohn;950,00 EUR\n",
    ],
)
def test_a_bank_statement_is_known_by_its_shape(text):
    assert "dates beside sums of money" in refusal(text)


@pytest.mark.parametrize("headings", ["name,born,height,hat", "who,born,height,Hat?"])
def test_birthdays_beside_heights_are_no_statement(headings):
    text = f"{headings}\nMina,01/02/2019,1.15,yes\nOtto,03/04/2017,1.30,no\n"
    assert answers(read(text).tree) == {"Hat?": "y n"}


def test_rows_of_types_under_the_headings_are_asked_about():
    text = "flies,swims,name\nd,d,string\n,,meta\n1,0,owl\n1,1,duck\n0,0,cat\n"
    assert list(doubts(text)) == [
        "Is “d, d, string” a thing to guess?",
        "Is “meta” a thing to guess?",
    ]
    tree, _ = read(text, row_2="left-out", row_3="left-out", row_6="left-out")
    assert names(tree) == ["an owl", "a duck"]


def test_a_row_that_was_taken_for_a_total_can_be_kept():
    assert names(read(TABLE + "Total,1,1\n", row_5="kept").tree)[-1] == "Total"


@pytest.mark.parametrize(
    "text",
    [
        '[{"id": "p1", "firstName": "Al", "hat": true}, {"id": "p2", "firstName": "Bo", "hat": 0}]',
        '{"v": "1", "all": {"0": {"who": "Al", "hat": true}, "1": {"who": "Bo", "hat": false}}}',
        '{"Al": {"hat": true}, "Bo": {"hat": false}}',
        "code,person,hat\np01,Al,y\np02,Bo,n\n",
        "1. name:,2. hat\nAl,y\nBo,n\n",
    ],
)
def test_names_are_found_among_codes_and_keys(text):
    assert outline(read(text).tree) == ("Hat?", "Al", "Bo")


def test_a_column_gives_kinds_and_one_that_names_no_other_row_is_reported():
    text = "name,kind of,Curly?\ndog,,\npoodle,Dog,y\nkitten,cat,n\nyin,yang,y\nyang,yin,n\n"
    assert [thing.kind_of for thing in read(text).tree.things.values()] == [None, 1, *[None] * 3]
    assert notes(text)[0].startswith("Left out 3 “kind of”, such as “cat”")


def test_a_thing_of_which_nothing_is_known_is_named_and_costs_the_others_no_turn():
    def first_guesses(text):
        tree, _ = read(text)
        return [
            first_guess(tree, lambda question, row=thing.table: row[question - 1] == YES)
            for thing in [*tree.things.values()][:4]
        ]

    text = "name,Flies?,Swims?\nowl,1,0\nduck,1,1\ncat,0,0\nfrog,0,1\n"
    assert first_guesses(text + "vole,0.5,0.5\n") == first_guesses(text)
    assert "“a vole”, so I will guess it last" in notes(text + "vole,0.5,0.5\n")[0]
