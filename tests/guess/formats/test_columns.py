"""What the cells of a table's columns are taken to mean."""

import pytest

from tests.support.reading import answers, notes, read

PEOPLE = ["Mina", "Otto", "Pia", "Rolf", "Sven", "Tova"]


def table(**columns):
    rows = zip(PEOPLE, *(cells.split("/") for cells in columns.values()), strict=False)
    return "".join(";".join(row) + "\n" for row in [["name", *columns], *rows])


@pytest.mark.parametrize(
    ("cells", "meant"),
    [
        ("x//X/", "y n y n"),
        ("✓/-/✅/?", "y n y ?"),
        ("✓/✗/x/", "y n n ?"),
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
    assert notes(table(purrs="no/sometimes/yes"))[0] == "Took “sometimes” under “purrs” as unknown."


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
    assert notes(text) == [
        "Made 3 questions from the column “hair”.",
        "Made 3 questions from the column “eyes”.",
    ]


@pytest.mark.parametrize(
    ("cells", "questions"),
    [
        ("0/2/4/0/2/4", ["It: 0?", "It: 2?", "It: 4?"]),
        ("2.0/2.0/4.0/4/2.0/4.0", ["It: 2?", "It: 4?"]),
        ("RED/red/red/tan/tan/tan", ["It: red?", "It: tan?"]),
        ("m/f/f/m/f/m", ["It: m?", "It: f?"]),
        ("no/no/no/beard/no/stubble", ["It: no?", "It: beard?", "It: stubble?"]),
        ("1/2/3/4/5/6", []),
        ("Oslo/Rome/Bern/Riga/Bonn/Graz", []),
        ("same/same/same/same/same/same", []),
    ],
)
def test_only_a_few_values_that_repeat_are_categories(cells, questions):
    tree, _ = read(table(hat="y/n/y/n/y/n", it=cells))
    assert list(answers(tree)) == ["Hat?", *questions]


def test_a_price_among_questions_is_only_left_out():
    text = table(hat="y/n/y", sings="y/y/n", price="1.50/2/3")
    assert list(answers(read(text).tree)) == ["Hat?", "Sings?"]
