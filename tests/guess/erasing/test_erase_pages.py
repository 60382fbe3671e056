"""A cruel lesson about a classmate, and a grown-up who erases it."""

import json
from dataclasses import replace
from functools import partial
from io import BytesIO

import pytest
from sqlalchemy import select

from games.guess.core.store import history
from games.guess.ending.store import left
from games.guess.files.store.loading import export_tree, import_tree
from games.guess.files.store.uploads import Upload, Uploads
from games.guess.playing.engine.round import Round
from games.guess.tidying import store as edits
from games.shared.players.models import Player
from tests.support.erasing import pages_holding, tables_holding, traces
from tests.support.grown_ups import files_holding, grown_up, phone
from tests.support.guess import GuessPlayer, plant, stored
from tests.support.mystery import Asker, thing_called, think_of
from tests.support.pages import without_tokens
from tests.support.photos import colour_at, plain
from tests.support.tree_files import PETS, outline

CRUEL = ("Quentin", "guff")
LESSONS = "/grown-ups/guess/lessons"
AS_IT_CAME = ("Can it fly?", "an owl", ("Does it purr?", "a cat", "Rex"))


def taught_cruelly(family):
    plant(family, PETS)
    tab = grown_up(family, GuessPlayer).become("Amy")
    return tab.play("pets", "No", "No", "No").teach("Quentin", "Does it guff?")


@pytest.fixture
def tab(small_family):
    return taught_cruelly(small_family)


def erase_lesson(tab, words):
    done = tab.open(LESSONS).click(f"Erase: {words}").click("Erase for good")
    assert done.text("h1") == "Erased for good"


def change(family, name, edit, /, **fields):
    thing = thing_called(family, "pets", name)
    return history.make(family.db, "pets", None, lambda it: edit(it, thing, **fields))


def test_a_lesson_that_was_put_back_is_everywhere_until_it_is_erased(family):
    tab = taught_cruelly(family)
    tab.open("/guess/pets/history").click("Put back: taught me Quentin")
    saved = export_tree(family.db, "pets", "json").data
    Uploads(family.settings.data_dir).keep(Upload(saved, "pets.json"))
    before = traces(family, tab, "pets", *CRUEL)
    assert {"/", "/guess/pets/history", "/guess/pets/save/json", "thing"} <= before

    tab.open(LESSONS).click("Erase: taught me Quentin")
    assert tab.text("#goes").startswith(
        "The name “Quentin” The words “Does it guff?” 2 lines of history"
    )
    assert tables_holding(family, *CRUEL) == {"thing", "question"}
    assert tab.click("Erase for good").text("h1") == "Erased for good"
    assert traces(family, tab, "pets", *CRUEL) == set()
    assert outline(stored(family, "pets")) == AS_IT_CAME


def test_every_name_wording_and_photo_that_a_thing_has_had_goes(family):
    tab, photo = taught_cruelly(family), plain("red")
    tab.visit("pets", "Quentin").click("Use this photo", photo=(BytesIO(photo), "1.jpg"))
    photo = tab.client.get(tab.page.select_one("main img")["src"]).data
    change(family, "Quentin", edits.set_other_names, was="", names=["Stinkwort"])
    change(family, "Quentin", edits.set_other_names, was="Stinkwort", names=["Pongo"])
    change(family, "Quentin", edits.rename, was="Quentin", name="Whiffy", emoji="💩")
    tab.visit("pets", "Whiffy").click("Does it guff?").click("Reword", text="Does it whuff?")
    tab.play("pets", "Yes", "No").teach("Zorbo", "Is it Whiffy’s twin?")
    change(family, "Zorbo", edits.merge_things, into=thing_called(family, "pets", "Whiffy"))
    words = (*CRUEL, "Stinkwort", "Pongo", "Whiffy", "whuff", "Zorbo")

    tab.visit("pets", "Whiffy").click("Erase it for good")
    assert all(word in tab.text("#goes") for word in (*words, "1 photo"))
    tab.click("Erase for good")
    assert traces(family, tab, "pets", *words) == set()
    assert tables_holding(family, "JFIF") == set()
    assert not any(photo[-60:] in f.read_bytes() for f in family.settings.data_dir.glob("*.db*"))
    assert outline(stored(family, "pets")) == AS_IT_CAME


def test_a_lesson_below_it_survives_and_can_be_found_and_put_back(small_family, tab):
    tab.play("pets", "No", "No", "Yes", "No").teach("a slug", "Is it slimy?")
    erase_lesson(tab, "taught me Quentin")
    assert traces(small_family, tab, "pets", *CRUEL) == set()
    by_name = ("Is it a slug rather than something else?", "a slug", "Rex")
    assert outline(stored(small_family, "pets"))[2][2] == by_name
    assert "Is it slimy?" in tab.visit("pets", "a slug").text()
    tab.open("/guess/pets/history").click("Put back: taught me a slug")
    assert outline(stored(small_family, "pets")) == AS_IT_CAME


def test_a_thing_merged_into_another_goes_and_leaves_the_other(small_family, tab):
    tab.visit("pets", "Quentin").click("Use this photo", photo=(BytesIO(plain("red")), "1.jpg"))
    owl = thing_called(small_family, "pets", "an owl")
    change(small_family, "Quentin", edits.merge_things, into=owl)
    erase_lesson(tab, "taught me Quentin")
    assert traces(small_family, tab, "pets", *CRUEL) == set()
    assert tables_holding(small_family, "JFIF") == set()
    assert outline(stored(small_family, "pets")) == AS_IT_CAME


def test_a_question_that_the_tree_already_had_stays(small_family, tab):
    tab.play("pets", "Yes", "No").teach("Zorbo", "Does it purr?")
    erase_lesson(tab, "taught me Zorbo")
    assert outline(stored(small_family, "pets"))[:2] == ("Can it fly?", "an owl")
    assert outline(stored(small_family, "pets"))[2][0] == "Does it purr?"


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ({}, "Is it a bat rather than something else?"),
        ({"keep_questions": "on"}, "Does it bite QUENTIN?"),
    ],
)
def test_another_question_with_its_name_goes_unless_it_is_kept(small_family, tab, typed, asked):
    tab.play("pets", "Yes", "No").teach("a bat", "Does it bite QUENTIN?")
    tab.open(LESSONS).click("Erase: taught me Quentin")
    assert tab.text("#naming") == "Does it bite QUENTIN?"
    tab.click("Erase for good", **typed)
    assert outline(stored(small_family, "pets"))[1] == (asked, "a bat", "an owl")
    assert bool(tables_holding(small_family, "Quentin")) is bool(typed)
    assert tab.open("/guess/pets/history").click("Put back: taught me a bat").status == 200


def test_another_thing_with_the_name_in_its_own_stays_and_is_pointed_out(small_family, tab):
    tab.play("pets", "Yes", "No").teach("Quentin Blake", "Does it draw?")
    tab.open(LESSONS).click("Erase: taught me Quentin,")
    assert "“Quentin Blake”" in tab.text("#stays")
    tab.click("Erase for good")
    assert "Quentin Blake, with the question “Does it draw?”" in tab.open(LESSONS).text()


@pytest.mark.parametrize("how", ["taught", "put back", "another name", "a longer name"])
def test_another_tree_that_holds_the_name_is_pointed_out(small_family, tab, how):
    slug = plant(small_family, replace(PETS, name="Zoo"))
    if how == "another name":
        tab.visit(slug, "Rex").click("Save the names", names="quentin")
    else:
        name = "Quentin Blake" if how == "a longer name" else "Quentin"
        tab.play(slug, "Yes", "No").teach(name, "Does it draw?")
    if how == "put back":
        tab.open(f"/guess/{slug}/history").click("Put back: taught me Quentin")

    tab.open(LESSONS).click("Erase: taught me Quentin, with the question “Does it guff?”")

    assert ("The same name is in “Zoo”" in tab.text("#stays")) == (how != "a longer name")


def test_a_thing_forgotten_from_under_it_comes_back_by_name(small_family, tab):
    tab.play("pets", "No", "No", "No", "No").teach("a pony", "Does it neigh?")
    lines = [change(small_family, name, edits.forget) for name in ("a pony", "Rex")]
    erase_lesson(tab, "taught me Quentin")
    assert traces(small_family, tab, "pets", *CRUEL) == set()
    for line in reversed(lines):
        history.put_back(small_family.db, "pets", None, line)
    names = {thing.name for thing in stored(small_family, "pets").things.values()}
    assert names == {"an owl", "a cat", "Rex", "a pony"}


EDITS = {
    "renamed “🐈 a cat”": lambda tab: tab.visit("pets", "a cat").click("Rename", name="Zorbo"),
    "renamed “🐈 a cat” as “Zorbo a": lambda tab: tab.visit("pets", "a cat").click(
        "Rename", emoji="Zorbo"
    ),
    "said that a cat": lambda tab: tab.visit("pets", "a cat").click("Save the", names="Zorbo"),
    "reworded": lambda tab: (
        tab.visit("pets", "a cat").click("Does it purr?").click("Reword", text="Is Zorbo dim?")
    ),
    "renamed the tree": lambda tab: tab.open("/guess/trees").click("Rename Pets", name="Zorbo"),
    "told me to guess": lambda tab: tab.open("/guess/trees").click(
        "Change the language of Pets", language="und", sentence="Zorbo is ...?"
    ),
    "taught me another way": lambda tab: tab.play("pets", "Yes", "No").teach(
        "a cat", "Is it Zorbo?"
    ),
}


@pytest.mark.parametrize("loaded", [False, True])
@pytest.mark.parametrize("lesson", EDITS)
def test_erasing_a_lesson_about_a_known_thing_leaves_the_thing(small_family, lesson, loaded):
    family, slug = small_family, plant(small_family, PETS)
    tab = EDITS[lesson](grown_up(family, GuessPlayer))
    assert tables_holding(family, "Zorbo")
    if loaded:
        saved = export_tree(family.db, slug, "json").data
        tab.open(f"/grown-ups/guess/{slug}/erase-tree").click("Erase for good")
        reload(family, saved)
    erase_lesson(tab, lesson)
    assert tables_holding(family, "Zorbo") == set()
    tree = stored(family, "pets")
    assert (tree.name, tree.language, tree.things.keys()) == ("Pets", "en", PETS.things.keys())
    if loaded and lesson == "taught me another way":  # A file's leaves stay.
        assert outline(tree)[1] == ("Is it a cat rather than something else?", "a cat", "an owl")
    else:
        assert outline(tree) == AS_IT_CAME


def reload(family, saved):
    return import_tree(family.db, None, Upload(saved, "pets.json")).slug


def reword(family, *texts):
    for text in texts:
        was = stored(family, "pets").questions[2].text
        history.make(family.db, "pets", None, partial(edits.reword, question=2, was=was, text=text))


def test_a_later_rewording_is_said_to_stay_and_can_be_erased_in_its_turn(small_family, tab):
    reword(small_family, "Is Zorbo dim?", "Is Whiffy dim?")
    tab.open(LESSONS).click("Erase: reworded “Does it purr?”")
    assert tab.text("#stays") == "“Is Whiffy dim?” stays in play."
    tab.click("Erase for good")
    assert tables_holding(small_family, "Zorbo") == set()
    tab.open(LESSONS).click("Erase: reworded “Does it purr?” as “Is Whiffy dim?”")
    assert tab.text("#stays") == "“Is Whiffy dim?” becomes “Does it purr?”."
    tab.click("Erase for good")
    assert tables_holding(small_family, "Whiffy") == set()


def test_rewordings_that_were_mended_by_hand_go_line_by_line(small_family, tab):
    reword(small_family, "Is Zorbo dim?", "Is Whiffy dim?", "Does it miaow?")
    for old in "Is Zorbo dim?", "Does it purr?":
        erase_lesson(tab, f"reworded “{old}”")
    assert traces(small_family, tab, "pets", "Zorbo", "Whiffy") == set()
    tab.open("/guess/pets/history").click("Put back: reworded “Does it purr?” as “Does it miaow?”")
    assert stored(small_family, "pets").questions[2].text == "Does it purr?"


def test_a_later_name_that_repeats_the_words_goes_too(small_family, tab):
    change(small_family, "Rex", edits.rename, was="Rex", name="Zorbo", emoji="")
    change(small_family, "Zorbo", edits.rename, was="Zorbo", name="Big Zorbo", emoji="🐕")
    tab.open(LESSONS).click("Erase: renamed “Rex”")
    assert tab.text("#stays") == "“Big Zorbo” becomes “Rex”."
    tab.click("Erase for good")
    assert tables_holding(small_family, "Zorbo") == set()
    assert "renamed “Rex” as “🐕 Rex”" in tab.open(LESSONS).text()


@pytest.mark.parametrize(("renamed", "slug"), [("", "our-tree"), ("Dinosaurs", "dinosaurs")])
def test_a_trees_first_name_leaves_its_history_and_address(family, renamed, slug):
    tab = grown_up(family, GuessPlayer).open("/guess/trees").click("Start", subject="Zorbo stinks")
    if renamed:
        tab.open("/guess/trees").click("Rename Zorbo stinks", name=renamed)
    tab.open(LESSONS).click("Erase: started this tree")
    assert "a new address" in tab.text("#stays")
    tab.click("Erase for good")
    assert traces(family, tab, slug, "Zorbo") == set()
    assert stored(family, slug).name == (renamed or "Our tree")


def test_words_in_another_things_picture_and_a_link_to_its_kind_go(small_family, tab):
    quentin = thing_called(small_family, "pets", "Quentin")
    change(small_family, "a cat", edits.set_kind, was=None, of=quentin)
    change(small_family, "a cat", edits.rename, was="🐈 a cat", name="a cat", emoji="quentin!")
    tab.open(LESSONS).click("Erase: taught me Quentin")
    assert "“quentin!” becomes “🐈”." in tab.text("#stays")
    tab.click("Erase for good")
    assert tables_holding(small_family, *CRUEL) == set()
    assert stored(small_family, "pets").things[2] == PETS.things[2]


def test_questions_that_parlour_made_in_an_erased_guess_sentence_are_made_again(small_family, tab):
    tab.play("pets", "No", "No", "Yes", "No").teach("a slug", "Is it slimy?")
    EDITS["told me to guess"](tab)
    erase_lesson(tab, "taught me Quentin")
    assert outline(stored(small_family, "pets"))[2][2][0] == "Zorbo is a slug?"
    erase_lesson(tab, "told me to guess")
    assert tables_holding(small_family, "Zorbo") == set()
    assert (
        outline(stored(small_family, "pets"))[2][2][0] == "Is it a slug rather than something else?"
    )


def colours(tab, where):
    return [colour_at(tab.client.get(img["src"]).data) for img in tab.page.select(f"{where} img")]


def test_each_photo_is_seen_before_it_goes_or_comes_back(small_family, tab):
    for colour in ("red", "blue", "lime"):
        tab.visit("pets", "a cat").click("Use this photo", photo=(BytesIO(plain(colour)), "1.jpg"))
    assert colours(tab.open(LESSONS), "#lessons") == ["lime", "blue", "red"]
    hidden = tab.page.select("#lessons img")[1]["src"]
    assert phone(small_family).open(hidden).status == 403
    tab.click("Erase: put a photo")
    assert (colours(tab, "#goes"), colours(tab, "#stays")) == (["lime"], ["blue"])
    tab.click("Erase for good").open(LESSONS).click("Erase: put a photo")
    assert (colours(tab, "#goes"), colours(tab, "#stays")) == (["blue"], ["red"])
    tab.click("Erase for good")
    assert colours(tab.visit("pets", "a cat"), ".portrait") == ["red"]
    assert tables_holding(small_family, hidden.split("/")[-1].removesuffix(".jpg")) == set()


def test_a_photo_that_came_in_a_file_is_shown_on_the_line_that_brought_it(small_family, tab):
    for colour in ("red", "blue"):
        tab.visit("pets", "a cat").click("Use this photo", photo=(BytesIO(plain(colour)), "1.jpg"))
    saved = export_tree(small_family.db, "pets", "json").data
    tab.open("/grown-ups/guess/pets/erase-tree").click("Erase for good")
    reload(small_family, saved)
    tab.visit("pets", "a cat").click("Use this photo", photo=(BytesIO(plain("lime")), "1.jpg"))
    assert colours(tab.open(LESSONS), "#lessons") == ["lime", "blue"]
    tab.open(tab.page.select("#lessons .button")[1]["href"]).click("Erase for good")
    assert colours(tab.open(LESSONS), "#lessons") == ["lime"]


def test_history_from_a_file_is_erased_though_it_has_no_ids(small_family, tab):
    change(small_family, "Quentin", edits.rename, was="Quentin", name="Whiffy", emoji="")
    change(small_family, "Whiffy", edits.forget)
    saved = export_tree(small_family.db, "pets", "json").data
    tab.open("/grown-ups/guess/trees").click("Erase Pets").click("Erase for good")
    slug = reload(small_family, saved)
    erase_lesson(tab, "taught me Whiffy")
    assert traces(small_family, tab, slug, *CRUEL, "Whiffy") == set()
    assert len(json.loads(export_tree(small_family.db, slug, "json").data)["history"]["rows"]) == 2


@pytest.mark.starters
def test_the_days_animal_goes_from_rounds_and_stickers(family, monkeypatch):
    think_of(monkeypatch, family, "animals", "a giraffe")
    child = family.browser(Asker).become("Amy").open("/guess/daily").type("giraffe")
    child.open("/guess/animals/ask").type("giraffe")
    assert child.stickers() == ["a giraffe"]
    assert family.run("tree", "erase", "Animals", "giraffe", "--yes").exit_code == 0
    assert tables_holding(family, "giraffe") == set()
    assert child.stickers() == []
    assert [child.open(page).status for page in ("/guess/daily", "/guess/animals/ask")] == [200] * 2


def test_nothing_goes_that_was_not_shown(small_family, tab):
    tab.open(LESSONS).click("Erase: taught me Quentin")
    change(small_family, "Quentin", edits.set_other_names, was="", names=["Pongo"])
    assert tab.click("Erase for good").status == 409
    assert "Pongo" in tab.text("#goes")
    twin = tab.twin()
    assert [each.click("Erase for good").text("h1") for each in (tab, twin)] == [
        "Erased for good"
    ] * 2


@pytest.mark.parametrize("page", ["erase?thing=3", "erase-tree"])
def test_nothing_is_erased_until_there_is_a_pin(small_family, page):
    plant(small_family, PETS)
    tab = small_family.browser().open(f"/grown-ups/guess/pets/{page}").click("Erase for good")
    assert (tab.status, outline(stored(small_family, "pets"))) == (403, AS_IT_CAME)


def test_a_whole_tree_goes(family):
    tab = taught_cruelly(family)
    tab.visit("pets", "Quentin").click("Use this photo", photo=(BytesIO(plain("red")), "1.jpg"))
    tab.open("/grown-ups/guess/trees").click("Erase Pets")
    assert tab.text("#goes") == "4 things 3 questions 1 photo 4 lines of history 1 sticker"
    tab.click("Erase for good")
    assert tables_holding(family, *CRUEL, "JFIF", "'pets'") == set()
    assert files_holding("Quentin", family.settings.data_dir) == []
    assert pages_holding(tab, "pets", "Quentin") == set()
    assert tab.open("/guess/pets").status == 404


def test_a_page_that_asked_about_one_tree_does_not_erase_the_next_at_its_address(small_family, tab):
    old = grown_up(small_family).open("/grown-ups/guess/pets/erase-tree")
    tab.open("/grown-ups/guess/pets/erase-tree").click("Erase for good")
    plant(small_family, PETS)
    assert old.click("Erase for good").status == 409
    assert outline(stored(small_family, "pets")) == AS_IT_CAME


def test_a_lesson_that_was_left_for_a_grown_up_goes_with_its_tree(small_family, tab):
    with small_family.db.read() as session:
        child = session.scalars(select(Player)).first()
    left.leave(small_family.db, "pets", child, Round())
    assert tables_holding(small_family, "'lesson'") == {"challenge"}
    tab.open("/grown-ups/guess/pets/erase-tree").click("Erase for good")
    assert tables_holding(small_family, "'lesson'") == set()


@pytest.mark.starters
def test_all_that_was_done_in_the_starters_goes_and_they_are_as_new(family):
    tab, new = grown_up(family, GuessPlayer), stored(family, "food")
    tab.visit("animals", "owl").click("Rename", name="Quentin")
    tab.visit("food", "apple").click("Forget")
    tab.open("/guess/trees").click("Rename Food", name="Guff")

    tab.open("/grown-ups/guess/trees").click("Erase The starter trees").click("Erase for good")

    assert tables_holding(family, *CRUEL) == set()
    food = stored(family, "food")
    assert (food.name, food.history, len(food.things)) == ("Food", (), len(new.things))


def test_recent_lessons_are_from_every_tree_and_only_a_grown_up_is_offered_erase(small_family, tab):
    tab.open("/guess/trees").click("Start", subject="Dinosaurs")
    lines = tab.open("/grown-ups").click("Recent lessons").page.select("#lessons p")
    assert [" ".join(line.get_text().split()).split(" · ")[0] for line in lines[:2]] == [
        "🦊 Amy started this tree Dinosaurs",
        "🦊 Amy taught me Quentin, with the question “Does it guff?” Pets",
    ]
    assert "Erase" in tab.open("/guess/pets/history").text()
    child = phone(small_family)
    assert "Erase" not in child.open("/guess/pets/history").text()
    assert "Erase" not in child.open("/guess/pets/things/1").text()


def test_rounds_that_were_under_way_carry_on_without_it(small_family, tab, monkeypatch):
    think_of(monkeypatch, small_family, "pets", "Rex")
    asker = small_family.browser(Asker).become("Ben").open("/guess/pets/ask")
    asker.type("Does it guff?").type("Quentin")
    player = small_family.browser(GuessPlayer).play("pets", "No", "No", "Yes")
    assert all("guff" in each.text() for each in (asker, player))
    erase_lesson(tab, "taught me Quentin")
    for each in (asker, player):
        assert each.reload().status == 200
        assert not any(word.encode() in without_tokens(each.response) for word in CRUEL)
