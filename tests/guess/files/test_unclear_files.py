"""Files that can be read in two ways, or that only look as if they can."""

import json
import unicodedata

import pytest

from tests.support.reading import answers, doubts, names, read, refusal


@pytest.mark.parametrize("rows", ["bee,?\nfox,?\n", "bee,yes\nbee,no\nfox,no\nfox,yes\n"])
def test_things_with_no_known_answer_are_told_apart_by_name(sqlite_family, tmp_path, rows):
    (file := tmp_path / "blank.csv").write_text(f"name,Can it hop?\n{rows}")
    assert "Added 1 question about names" in sqlite_family.run("tree", "import", file).output
    assert sqlite_family.browser().open("/guess/blank/tree").status == 200


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_the_end_of_an_accented_key_is_not_read_as_no(form):
    rows = {name: {"tiene aletas": name == "tiburón"} for name in ("ratón", "tiburón", "oveja")}
    text = unicodedata.normalize(form, json.dumps(rows, ensure_ascii=False))
    assert names(read(text).tree) == ["un ratón", "un tiburón", "una oveja"]


def test_several_trees_in_one_file_are_named():
    tree = {"question": "Is it red?", "yes": "cherry", "no": "lime"}
    assert "several trees: “fruit, more”" in refusal(json.dumps({"fruit": tree, "more": tree}))


def test_unknown_lower_case_names_may_be_people():
    text = "name,Tall?\nagata,yes\nbartek,no\n"
    assert doubts(text) == {"How are the names said?": ["an agata, a bartek", "Agata, Bartek"]}
    assert names(read(text, names="proper").tree) == ["Agata", "Bartek"]


def test_english_names_under_spanish_headings_leave_the_language_open():
    text = "Nombre,Capa\nThe Joker,false\nThe Flash,false\nThor,true\n"
    assert doubts(text)["Which language is it in?"] == ["Español", "English"]


def test_two_words_in_every_column_may_be_yes_and_no(sqlite_family, tmp_path):
    text = "name,flies,swims,legs\nowl,tak,nie,tak\nfox,nie,,tak\nduck,tak,tak,tak\n"
    (file := tmp_path / "polish.csv").write_text(text)
    assert "--yes-word tak" in sqlite_family.run("tree", "import", file).output
    assert sqlite_family.run("tree", "import", file, "--yes-word", "TAK").exit_code == 0
    told = {"Flies?": "y n y", "Swims?": "n ? y", "Legs?": "y y y"}
    assert answers(read(text, **{"yes-word": "tak"}).tree) == told
    assert "Flies: tak?" in answers(read(text, **{"yes-word": "neither"}).tree)


def test_the_command_names_every_missing_heading_at_once(sqlite_family, tmp_path):
    (file := tmp_path / "bare.csv").write_text("name,Column2,Column3\nowl,yes,no\nfox,no,yes\n")
    said = sqlite_family.run("tree", "import", file).output
    assert "(--heading 2=… --heading 3=…)" in said
