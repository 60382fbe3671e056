import os
from io import BytesIO

import pytest

from games.guess.core.store.trees import every_tree
from games.guess.files.engine import write_tree
from games.guess.files.engine.refusals import MAX_BYTES
from games.guess.files.store import uploads
from tests.support.data import every_row
from tests.support.grown_ups import grown_up
from tests.support.guess import GuessPlayer
from tests.support.pages import form_values
from tests.support.tree_files import PETS, chain

FARM = b"name,Can it fly?,legs\nhen,yes,2\ncow,no,4\n"


def preview(tab, data, filename="farm_animals.csv", name=""):
    return tab.open("/guess/load").click("Load", file=(BytesIO(data), filename), name=name)


def load(tab, *arguments):
    return preview(tab, *arguments).click("Yes, load it")


def change(tab, **typed):
    return tab.click("Show my changes", **{k.replace("_", " "): v for k, v in typed.items()})


def fields(tab, topic):
    values = form_values(tab.page.select_one("form.file-preview"))
    return [value for name, value in values.items() if name.startswith(topic)]


def waiting(family):
    return list(family.settings.data_dir.glob("uploads/*"))


@pytest.mark.starters
def test_a_file_is_shown_first_and_stored_only_when_the_person_agrees(family):
    before = every_row(family.db)
    tab = preview(family.browser(), FARM)
    assert tab.text("#report") == "Found 2 things and 1 question."
    assert fields(tab, "column") == ["names", "yes-no", "left-out"]
    assert fields(tab, "heading") == ["name", "Can it fly?", "legs"]
    assert tab.text("#understood tbody") == "2 hen yes 2 3 cow no 4"
    assert not tab.page.select(".doubt")
    assert tab.text("#questions") == "Can it fly?"
    assert tab.text("#guesses") == "Is it a hen? Is it a cow?"
    assert "Left out 1 column: “legs”" in tab.text("#notes")
    assert every_row(family.db) == before

    assert tab.click("Yes, load it").reload().text("h1") == "“Farm animals” is ready"
    assert tab.click("Play it").text("#prompt") == "Can it fly?"
    assert tab.click("Yes").text("#prompt") == "Is it a hen?"
    assert waiting(family) == []


def test_choices_add_up_and_another_worker_can_take_each_step(small_family):
    table = b"pet,owner,flies\nOwl,Zeno,1\nCat,Ilka,0\n"
    tab = preview(small_family.browser(), table, "pets.csv", "Ours")
    assert tab.text("#guesses") == "Is it an owl? Is it a cat?"
    tab.client.application = small_family.another_app()
    assert change(tab, names="as-written").text("#guesses") == "Is it Owl? Is it Cat?"
    assert change(tab, column_2="names").text("#guesses") == "Is it Zeno? Is it Ilka?"
    assert change(tab, language="de").text("#guesses") == "Ist es Zeno? Ist es Ilka?"
    assert change(tab, guess="Is het ...?").text("#guesses") == "Is het Zeno? Is het Ilka?"
    assert tab.click("Yes, load it").text("h1") == "“Ours” is ready"
    saved = tab.open("/guess/ours/save/json").response.json
    assert (saved["guess_sentence"], saved["things"]["rows"][0][1]) == ("Is het …?", "Zeno")


def test_a_column_is_brought_back_a_heading_reworded_and_a_row_left_out(small_family):
    tab = preview(small_family.browser(), FARM + b"ant,no,6\n")
    del tab.page.select_one("[name='row 4']")["checked"]
    change(tab, column_3="categories", heading_3="Has it ... legs?").reload()
    assert tab.text("#questions") == "Can it fly? Has it 2 legs? Has it 4 legs?"
    assert tab.text("#guesses") == "Is it a hen? Is it a cow?"
    assert change(tab, row_4="kept").text("#guesses").endswith("Is it an ant?")

    tab.click("Yes, load it", **{"cell yes": "likely"})  # A change need not be shown first.
    assert "a hen,,0.75,yes,no,no" in tab.open("/guess/farm-animals/save/csv").response.text


def test_a_doubt_comes_first_with_both_results_and_keeps_its_place(small_family):
    tab = preview(small_family.browser(), b"name,Tall?\nMum,yes\nDad,no\n", "us.csv")
    assert tab.text(".doubt") == "How are the names said? Mum, Dad a mum, a dad"
    assert not tab.page.select("details .doubt, #understood ~ .doubt")
    assert tab.click("Show my changes", **{"?names": "kinds"}).text("#guesses").endswith("a dad?")
    assert fields(tab, "?names") == ["kinds"]
    tab.click("Yes, load it", **{"?names": "as-written"})
    assert "Mum" in tab.open("/guess/us/save/qa").response.text


def test_a_doubt_that_a_last_change_raises_is_asked_before_anything_is_loaded(small_family):
    before = len(every_tree(small_family.db))
    tab = preview(small_family.browser(), b"name,owner,Big?\nRex,Mum,y\nZed,Dad,n\n")
    assert "Mum, Dad" in tab.click("Yes, load it", **{"column 2": "names"}).text(".doubt")
    assert len(every_tree(small_family.db)) == before
    assert "is ready" in tab.click("Yes, load it").text("h1")


def test_a_table_that_cannot_load_as_it_is_can_be_mended(small_family):
    rows = "".join(f"pet {at},{at % 2}\n" for at in range(30))
    tab = preview(small_family.browser(), f"Column1,Column2\n{rows},1\n".encode())
    assert "Column 2 needs a question" in tab.text("#problem")
    assert "Line 32: This row has no name" in change(tab, heading_2="Odd?").text("#problem")
    del tab.page.select_one("[name='row 32']")["checked"]
    assert "is ready" in tab.click("Yes, load it").text("h1")


def test_every_row_and_column_of_a_big_table_can_be_reached(small_family):
    lines = [["name", *(f"Q {at}?" for at in range(25))]]
    lines += [[f"Pet {row}", *("yn"[row == at] for at in range(25))] for row in range(10)]
    tab = preview(small_family.browser(), "\n".join(map(",".join, lines)).encode())
    tab.click("Other rows", **{"heading 2": "First?"})
    assert tab.text("#understood .names") == "Pet 5"
    assert fields(tab.click("Other columns"), "heading")[-1] == "Q 24?"
    assert fields(tab.click("Other columns"), "heading")[:2] == ["name", "First?"]


def test_a_new_or_loaded_tree_starts_in_the_language_of_the_page(small_family):
    tab = small_family.browser()
    tab.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "de"
    file = (BytesIO(b"Name,Brille\nOma,1\nUwe,0\n"), "wir.csv")
    tab.post("/guess/load", {"file": file})
    assert tab.text("#guesses") == "Ist es Oma? Ist es Uwe?"
    form = tab.open("/guess/trees").page.select_one("#subject").find_parent("form")
    tab.press(form.select_one("button"), subject="Familie")
    assert tab.open("/guess/familie/save/json").response.json["language"] == "de"


def test_a_removed_players_name_does_not_wait_in_a_file(small_family):
    small_family.browser().become("Zebedee")
    preview(small_family.browser(), FARM + b"Zebedee,no,2\n")
    assert waiting(small_family)
    tab = grown_up(small_family).open("/grown-ups/players").click("Zebedee")
    tab.click("Remove…").click("Remove for good")
    assert waiting(small_family) == []


def test_more_doubts_than_fit_are_asked_in_turn(small_family):
    lines = [["name", *(f"{kind} {at}" for kind in ("kg", "is") for at in range(21))]]
    lines += [[name, *["0.5"] * 21, *[answer] * 21] for name, answer in (("Al", "y"), ("Bo", "n"))]
    tab = preview(small_family.browser(), "\n".join(map(",".join, lines)).encode())
    assert len(tab.click("Yes, load it").page.select(".doubt")) == 1
    assert "is ready" in tab.click("Yes, load it").text("h1")


@pytest.mark.parametrize("choice", ["row 2=x", "column 1=x", "column 9=names", "language=xx"])
def test_a_choice_that_the_file_does_not_have_is_explained(small_family, choice):
    tab = preview(small_family.browser(), FARM)
    assert f"no such choice: “{choice}”" in tab.open(f"{tab.path}&{choice}").text("#problem")
    assert "is ready" in tab.click("Yes, load it").text("h1")


def test_a_table_can_be_turned_round_and_back(small_family):
    tab = preview(small_family.browser(), b"who,Zeno,Ilka\nTall,1,0\nKind,0,1\n")
    assert tab.click("Turn the table round").text("#guesses") == "Is it Zeno? Is it Ilka?"
    assert tab.text("#questions") == "Tall? Kind?"
    assert tab.click("Turn the table round").text("#guesses") == "Is it Tall? Is it Kind?"


def test_a_choice_that_does_not_work_keeps_the_file_the_other_choices_and_the_typing(small_family):
    tab = change(preview(small_family.browser(), FARM), names="as-written")
    tab.click("Yes, load it", guess="Is het <b>?")
    assert (tab.status, tab.page.select_one("#sentence")["value"]) == (422, "Is het <b>?")
    assert "three dots" in tab.text("#problem")
    assert change(tab, guess="").text("#guesses") == "Is it hen? Is it cow?"
    assert tab.click("Yes, load it").text("h1") == "“Farm animals” is ready"


def test_agreeing_twice_makes_one_tree(small_family):
    before = len(every_tree(small_family.db))
    tab = preview(small_family.browser(), FARM)
    page = tab.page
    tab.click("Yes, load it").page = page
    assert tab.click("Yes, load it").text("h1") == "“Farm animals” is ready"
    assert len(every_tree(small_family.db)) == before + 1


def test_a_file_that_is_given_up_or_left_for_a_day_is_deleted(small_family):
    tab = preview(small_family.browser(), FARM).click("Choose another file")
    assert (tab.text("h1"), waiting(small_family)) == ("Load a tree", [])

    preview(tab, FARM)
    os.utime(*waiting(small_family), (0, 0))
    assert "not waiting any more" in tab.click("Yes, load it").text()
    assert (tab.status, waiting(small_family)) == (404, [])


@pytest.mark.parametrize(("limit", "most"), [("MOST_FILES", 2), ("MOST_BYTES", 5 * len(FARM))])
def test_only_so_much_can_wait(small_family, monkeypatch, limit, most):
    monkeypatch.setattr(uploads, limit, most)
    for _ in range(3):
        preview(small_family.browser(), FARM)
    assert len(waiting(small_family)) == 2


def test_an_address_finds_no_file_but_an_upload(small_family):
    tab = preview(small_family.browser(), FARM)
    assert tab.open("/guess/load/preview?upload=../parlour.db").status == 404
    tab.post("/guess/load/cancel?upload=../parlour.db")
    assert small_family.settings.default_database.exists()


def test_a_files_words_stay_text_in_the_preview(small_family):
    tab = preview(small_family.browser(), b"a,<i>b,<i>c?\n<i>d,<i>e,y\n<i>f,<i>g,n\n", "<i>.csv")
    assert tab.page.select("main i") == []
    assert tab.text("#guesses") == "Is it <i>d? Is it <i>f?"


@pytest.mark.starters
def test_a_saved_tree_loads_as_a_new_one_and_saves_as_the_same_file(family):
    tab = family.browser(GuessPlayer)
    saved = tab.visit("animals", "horse").click("Forget").open("/guess/animals/save/json").response
    assert saved.headers["Content-Disposition"] == "attachment; filename=animals.json"
    assert load(tab, saved.data).text("h1") == "“Animals 2” is ready"
    again = tab.open("/guess/animals-2/save/json").response.data
    assert again == saved.data.replace(b'"name": "Animals"', b'"name": "Animals 2"')


def test_each_format_is_saved_from_what_was_loaded(small_family):
    tab = load(small_family.browser(), write_tree(PETS, "json"))
    for format in ("json", "qa", "csv"):
        assert tab.open(f"/guess/pets/save/{format}").response.data == write_tree(PETS, format)


def test_a_refused_file_is_not_kept_and_the_typed_name_is(small_family):
    tab = preview(small_family.browser(), b"Q:Can it <b>fly</b>?\nA:owl\n", name="Our <pets>")
    assert (tab.status, waiting(small_family)) == (422, [])
    assert "“Can it <b>fly</b>?” has nothing for “no”" in tab.text("#problem")
    assert tab.page.select_one("#name")["value"] == "Our <pets>"


def test_a_tree_is_called_what_was_typed_or_after_its_file(small_family):
    tab = small_family.browser()
    for filename, typed, called in [
        ("farm.csv", " Our  farm ", "Our farm"),
        ("C:/Trees/my-farm.CSV", "", "My farm"),
        ("_.csv", "", "New tree"),
        ("x" * 200, "", "X" + "x" * 59),
        ("load.csv", "", "Load"),
        ("кошки.csv", "", "Кошки"),
    ]:
        assert load(tab, FARM, filename, typed).text("h1") == f"“{called}” is ready"
        assert tab.click("Play it").text("#prompt") == "Can it fly?"


def test_sending_no_file_or_a_huge_one_is_explained(small_family):
    tab = small_family.browser()
    assert "Choose a file first" in tab.open("/guess/load").click("Load").text("#problem")
    assert "50 MB" in preview(tab, b" " * (MAX_BYTES + 1)).text("#problem")


def test_saving_what_does_not_exist_is_not_found(small_family):
    for address in ("/guess/animals/save/pdf", "/guess/nothing/save/json"):
        assert small_family.browser().open(address).status == 404


@pytest.mark.slow
def test_a_chain_ten_thousand_deep_loads_plays_and_saves(small_family):
    text = write_tree(chain(10_000), "qa")
    tab = load(small_family.browser(), text, "chain.txt").click("Play it").click("No").click("Yes")
    assert tab.text("#prompt") == "Is it a thing 1?"
    assert tab.open("/guess/chain/save/qa").response.data == text
    assert "too big for a table" in tab.open("/guess/chain/save/csv").text()
