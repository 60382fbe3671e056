import warnings
from io import BytesIO
from random import Random

import pytest

from games.guess.engine.formats import MAX_BYTES, write_tree
from games.guess.store.trees import every_tree
from tests.support.tree_files import PETS, chain

FARM = b"name,Can it fly?,legs\nhen,yes,2\ncow,no,4\n"


def load(tab, data, filename="farm_animals.csv", name=""):
    return tab.open("/guess/load").click("Load", file=(BytesIO(data), filename), name=name)


def test_a_loaded_file_is_reported_and_can_be_played(family):
    tab = load(family.browser(), FARM)
    assert tab.text("h1") == "“Farm animals” is ready"
    assert tab.text("#report") == "Found 2 things and 1 question in a table."
    assert "Left out the column “legs”, which is not yes or no: line 2 says “2”." in tab.text()
    assert tab.click("Play it").text("#prompt") == "Can it fly?"
    assert tab.click("Yes").text("#prompt") == "Is it a hen?"


def test_reloading_the_report_does_not_load_the_file_again(family):
    before = len(every_tree(family.db))
    load(family.browser(), FARM).reload()
    assert len(every_tree(family.db)) == before + 1


@pytest.mark.parametrize("columns", [4, 20])
def test_a_long_report_is_shown_whole_and_never_overfills_the_cookie(sqlite_family, columns):
    random = Random(1)

    def cells():
        return [
            "".join(chr(random.randrange(0x4E00, 0x9FA0)) for _ in range(40))
            for _ in range(columns)
        ]

    headings = cells()
    rows = [["name", "Flies", *headings], ["hen", "y", *cells()], ["cow", "n", *cells()]]
    with warnings.catch_warnings(action="error"):  # Werkzeug warns of a cookie that is too big.
        tab = load(sqlite_family.browser(), "\n".join(map(",".join, rows)).encode())
    assert all(heading in tab.text() for heading in headings)


def test_a_saved_tree_loads_as_a_new_one_and_saves_as_the_same_file(family):
    tab = family.browser()
    saved = tab.open("/guess/animals/save/json").response
    assert saved.headers["Content-Disposition"] == "attachment; filename=animals.json"
    assert load(tab, saved.data).text("h1") == "“Animals 2” is ready"
    again = tab.open("/guess/animals-2/save/json").response.data
    assert again == saved.data.replace(b'"name": "Animals"', b'"name": "Animals 2"')


@pytest.mark.parametrize("format", ["json", "qa", "csv"])
def test_each_format_is_saved_from_what_was_loaded(family, format):
    tab = load(family.browser(), write_tree(PETS, "json"))
    assert tab.open(f"/guess/pets/save/{format}").response.data == write_tree(PETS, format)


def test_a_refused_file_changes_nothing_and_keeps_the_typed_name(family):
    before = len(every_tree(family.db))
    tab = load(family.browser(), b"Q:Can it <b>fly</b>?\nA:owl\n", name="Our <pets>")
    assert tab.status == 422
    assert "“Can it <b>fly</b>?” on line 1 has nothing for “no”" in tab.text("#problem")
    assert tab.page.select_one("#name")["value"] == "Our <pets>"
    assert len(every_tree(family.db)) == before


@pytest.mark.parametrize(
    ("filename", "typed", "called"),
    [
        ("farm.csv", " Our  farm ", "Our farm"),
        ("C:/Trees/my-farm.CSV", "", "My farm"),
        ("_.csv", "", "New tree"),
        ("x" * 200, "", "X" + "x" * 59),
        ("load.csv", "", "Load"),
        ("кошки.csv", "", "Кошки"),
    ],
)
def test_a_tree_is_called_what_was_typed_or_after_its_file(sqlite_family, filename, typed, called):
    tab = load(sqlite_family.browser(), FARM, filename, typed)
    assert tab.text("h1") == f"“{called}” is ready"
    assert tab.click("Play it").text("#prompt") == "Can it fly?"


def test_sending_no_file_or_a_huge_one_is_explained(sqlite_family):
    tab = sqlite_family.browser()
    assert "Choose a file first" in tab.open("/guess/load").click("Load").text("#problem")
    assert "50 MB" in load(tab, b" " * (MAX_BYTES + 1)).text()


@pytest.mark.parametrize("address", ["/guess/animals/save/pdf", "/guess/nothing/save/json"])
def test_saving_what_does_not_exist_is_not_found(sqlite_family, address):
    assert sqlite_family.browser().open(address).status == 404


def test_a_chain_ten_thousand_deep_loads_plays_and_saves(family):
    text = write_tree(chain(10_000), "qa")
    tab = load(family.browser(), text, "chain.txt").click("Play it").click("No").click("Yes")
    assert tab.text("#prompt") == "Is it a thing 1?"
    assert tab.open("/guess/chain/save/qa").response.data == text
    assert "too big for a table" in tab.open("/guess/chain/save/csv").text()
