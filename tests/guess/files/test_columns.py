"""What the cells of a table's columns are taken to mean."""

import pytest

from tests.support.reading import answers, doubts, notes, read

PEOPLE = ["Mina", "Otto", "Pia", "Rolf", "Sven", "Tova"]
COLOURS = ["ash", "tan", "red", "black", "jet", "fair"]


def table(**columns):
    rows = zip(PEOPLE, *(cells.split("/") for cells in columns.values()), strict=False)
    return "".join(";".join(row) + "\n" for row in [["name", *columns], *rows])


@pytest.mark.parametrize(
    ("cells", "meant"),
    [
        ("x//X/", "y n y n"),
        ("✓/-/✅/?", "y n y ?"),
        ("✓/✗/x/", "y n n ?"),
        ("yes/x/x/", "y n n ?"),
        ("x/no/x/", "y n y ?"),
        ("yes/n/NaN/#DIV!", "y n ? ?"),
        ("yes///", "y n n n"),
        ("1.0/0.75/0,25/0", "y 75 25 n"),
        ("1.0e+00/7.5E-01/0.0e+00/0", "y 75 n n"),
        ("100%/50 %/.5/0%", "y 50 50 n"),
        ("yes/sometimes/No./", "y ? n ?"),
        ("no/no/sometimes/no", "n n ? n"),
    ],
)
def test_a_column_of_answers(cells, meant):
    assert answers(read(table(**{"Sings?": cells})).tree) == {"Sings?": meant}


def test_blanks_are_no_among_ticks_and_unknown_beside_them():
    text = table(hat="x//x/", sings="yes/no//no")
    assert answers(read(text).tree) == {"Hat?": "y n y n", "Sings?": "y n ? n"}
    assert notes(text)[0] == "Took 2 empty boxes as no, since only the yeses are marked."


def test_an_odd_cell_is_reported_and_does_not_cost_its_column():
    assert notes(table(purrs="no/sometimes/yes"))[0] == "Took 1 answer as not known: “sometimes”."


def test_a_column_of_categories_gives_a_question_for_each():
    text = table(hair="red/black/blond/Red", eyes="blue/brown/green/", hat="no/no/no/yes")
    tree, _ = read(text)
    assert answers(tree) == {
        "Hair: red?": "y n n y",
        "Hair: black?": "n y n n",
        "Hair: blond?": "n n y n",
        "Eyes: blue?": "y n n ?",
        "Eyes: brown?": "n y n ?",
        "Eyes: green?": "n n y ?",
        "Hat?": "n n n y",
    }


@pytest.mark.parametrize(
    ("cells", "questions"),
    [
        ("0/2/4/0/2/4", ["It: 0?", "It: 2?", "It: 4?"]),
        ("2.0/2.0/4.0/4/2.0/4.0", ["It: 2?", "It: 4?"]),
        ("RED/red/red/tan/tan/tan", ["It: red?", "It: tan?"]),
        ("red./RED/Red/red/tan/jet", ["It: red?", "It: tan?", "It: jet?"]),
        ("m/f/f/m/f/m", ["It: m?", "It: f?"]),
        ("no/no/no/beard/no/stubble", ["It: no?", "It: beard?", "It: stubble?"]),
        ("1/2/3/4/5/6", []),
        ("ash/tan/red/black, ash/jet/fair", [f"It: {each}?" for each in COLOURS]),
        ("a.png/b.png/c.png/d.png/e.png/f.png", []),
        ('none/none"/sea_green/none/sea green/none', ["It: sea green?"]),
        ("same/same/same/same/same/same", []),
    ],
)
def test_only_a_few_short_values_are_categories(cells, questions):
    tree, _ = read(table(hat="y/n/y/n/y/n", it=cells))
    assert list(answers(tree)) == ["Hat?", *questions]


def test_a_price_among_questions_is_only_left_out():
    text = table(hat="y/n/y", sings="y/y/n", price="1.50/2/3")
    assert list(answers(read(text).tree)) == ["Hat?", "Sings?"]


@pytest.mark.parametrize("not_known", ["n/a", "NaN", "#DIV/0!", "?"])
def test_not_known_is_no_category(not_known):
    text = f"name,hat,legs\nAl,y,{not_known}\nBo,n,2\nCy,y,2\nDi,n,4\n"
    assert answers(read(text).tree) == {
        "Hat?": "y n y n",
        "Legs: 2?": "? y y n",
        "Legs: 4?": "? n n y",
    }


@pytest.mark.parametrize(
    ("columns", "asked", "choice", "meant"),
    [
        (
            {"hat": "yes/x/no"},
            {"What does “x” mean?": ["No", "Yes", "Not known"]},
            {"cell_x": "unknown"},
            {"Hat?": "y ? n"},
        ),
        (
            {"hat": "yes/x", "cap": "x/"},
            {"What does “x” mean?": ["No", "Yes", "Not known"]},
            {"cell_x": "no"},
            {"Hat?": "y n", "Cap?": "n ?"},
        ),
        (
            {"hat": "y/n", "kg": "0.2/0.9"},
            {"What is “kg: 0.2”?": ["Left out", "Chances of yes"]},
            {"column_3": "chances"},
            {"Hat?": "y n", "Kg?": "20 90"},
        ),
        (
            {"tall": "4/1/0", "kind": "3/4/4", "hat": "0/1/0"},
            {"What are the numbers?": ["Votes for yes (tall? 4 / 4)", "Categories (tall: 4?)"]},
            {"numbers": "counts"},
            {"Tall?": "y 25 n", "Kind?": "75 y y", "Hat?": "n 25 n"},
        ),
        (
            {"tall": "5/1/3"},
            {"What are the numbers?": ["Votes for yes (tall? 5 / 5)", "Categories (tall: 5?)"]},
            {"numbers": "counts"},
            {"Tall?": "y n 50"},
        ),
        (
            {"legs": "2/4"},
            {"What are the numbers?": ["Votes for yes (legs? 4 / 4)", "Categories (legs: 4?)"]},
            {"numbers": "categories"},
            {"Legs: 2?": "y n", "Legs: 4?": "n y"},
        ),
    ],
)
def test_what_could_be_read_two_ways_is_asked_about(columns, asked, choice, meant):
    assert doubts(table(**columns)) == asked
    assert answers(read(table(**columns), **choice).tree) == meant


def test_the_person_says_what_any_column_heading_or_cell_is():
    text = table(sex="m/f/f", hair="red/bald/tbc", hums="often/no/y", face="🦊/🐻/", aka="Min//")
    tree, _ = read(
        text,
        **{"column_2": "yes-no", "heading_2": "Is it a girl?", "cell_m": "no", "cell_f": "yes"},
        **{"heading_3": "Is its hair ...?", "category_bald": "no", "category_tbc": "unknown"},
        **{"cell_often": "likely", "column_5": "picture", "column_6": "other-names"},
    )
    assert answers(tree) == {
        "Is it a girl?": "n y y",
        "Is its hair red?": "y n ?",
        "Hums?": "75 n y",
    }
    assert (tree.things[1].emoji, tree.things[1].other_names) == ("🦊", ("Min",))


def test_a_stray_number_among_chances_is_no_count():
    rows = "".join(f"pet {at},{0 if at else 2}.5\n" for at in range(12))
    assert answers(read("name,Big?\n" + rows, names="kinds").tree) == {"Big?": "?" + " 50" * 11}


def test_a_column_that_is_made_chances_goes_by_its_own_highest():
    text = table(hat="y/n", tall="0.00/0.75", votes="10/4")
    assert answers(read(text, column_4="chances").tree) == {
        "Hat?": "y n",
        "Tall?": "n 75",
        "Votes?": "y 40",
    }
