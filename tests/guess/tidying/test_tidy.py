import gzip

import pytest

from games.guess.files.engine import read_tree, write_tree
from tests.support.guess import GuessPlayer, contents, plant, stored
from tests.support.tree_files import PETS, chain, outline


def reword(tab, text="Has it got wings"):
    return tab.open("/guess/pets/questions/1").click("Reword", text=text)


def rename(tab, name="a kitten"):
    return tab.visit("pets", "cat").click("Rename", name=name, emoji="🐱")


def swap(tab):
    return tab.open("/guess/pets/questions/2").click("Swap Yes and No")


def forget(tab, name="cat"):
    return tab.visit("pets", name).click("Forget")


def merge(tab):
    return tab.visit("pets", "cat").click("Look", merge="re").click("Merge into Rex")


def teach(tab):
    return tab.play("pets", "No", "Yes", "No").teach("lion", "Does it roar?")


PURR = ("Does it purr?", "a cat", "Rex")
EDITS = [
    (reword, ("Has it got wings?", "an owl", PURR), "reworded “Can it fly?” as"),
    (rename, ("Can it fly?", "an owl", ("Does it purr?", "a kitten", "Rex")), "renamed “🐈 a cat”"),
    (swap, ("Can it fly?", "an owl", ("Does it purr?", "Rex", "a cat")), "swapped the answers"),
    (forget, ("Can it fly?", "an owl", "Rex"), "made me forget a cat"),
    (merge, ("Can it fly?", "an owl", "Rex"), "merged a cat into Rex"),
    (
        teach,
        ("Can it fly?", "an owl", ("Does it purr?", ("Does it roar?", "a lion", "a cat"), "Rex")),
        "taught me a lion",
    ),
]


@pytest.mark.parametrize(("edit", "after", "summary"), EDITS, ids=[e[0].__name__ for e in EDITS])
def test_an_edit_is_in_the_history_and_can_be_put_back_once(family, kitchen, edit, after, summary):
    edit(kitchen.become("Dad"))
    edited = stored(family, "pets")
    assert outline(edited) == after
    assert outline(read_tree(write_tree(edited, "json"), "").tree) == after
    form = kitchen.open("/guess/pets/history").page
    assert f"🦊 Dad {summary}" in kitchen.text("#history li")
    kitchen.click("Put back")
    assert contents(stored(family, "pets")) == contents(PETS)
    kitchen.page = form
    kitchen.as_second_tab()
    assert "already been put back" in kitchen.click("Put back").text("#problem")


@pytest.mark.parametrize(
    ("edit", "prompt"),
    [
        (reword, "Is it a cat?"),
        (rename, "Is it a kitten?"),
        (swap, "Is it Rex?"),
        (forget, "Is it Rex?"),
        (merge, "Is it Rex?"),
        (teach, "Does it roar?"),
    ],
)
def test_a_round_in_progress_survives(kitchen, sofa, edit, prompt):
    sofa.play("pets", "No", "Yes")
    edit(kitchen)
    assert sofa.reload().prompt == prompt
    assert sofa.answers[0].endswith("? No")


def test_keep_trying_knows_of_a_change_made_through_another_server(family, kitchen):
    address = kitchen.play("pets", "No", "Yes", "No", "Keep trying").path
    elsewhere = GuessPlayer(family.server().url)
    forget(elsewhere, "owl")
    assert kitchen.open(address).prompt == "Is it Rex?"
    forget(elsewhere, "Rex")
    assert "run out of ideas" in kitchen.reload().prompt


def test_yes_to_a_thing_that_was_just_forgotten_carries_on(kitchen, sofa):
    sofa.play("pets", "No", "Yes")
    forget(kitchen)
    assert sofa.click("Yes").prompt == "Is it Rex?"
    assert "changed the tree" in sofa.text("#problem")


def test_a_stale_edit_changes_nothing_and_keeps_the_typed_text(kitchen, sofa):
    sofa.open("/guess/pets/questions/1")
    reword(kitchen)
    assert "changed it to “Has it got wings?”" in sofa.click("Reword", text="Flies").text(
        "#problem"
    )
    assert sofa.field("text") == "Flies"
    assert sofa.click("Reword").text("h1") == "Flies?"


def test_a_rename_of_a_forgotten_thing_shows_the_history_and_the_typed_text(kitchen, sofa):
    sofa.visit("pets", "cat")
    forget(kitchen)
    sofa.click("Rename", name="a tabby")
    assert "made me forget a cat" in sofa.text("#history")
    assert "You typed: a tabby" in sofa.text()


def test_two_people_who_swap_one_question_swap_it_once(family, kitchen, sofa):
    sofa.open("/guess/pets/questions/2")
    swap(kitchen)
    assert "already swapped" in sofa.click("Swap Yes and No").text("#problem")
    assert outline(stored(family, "pets"))[2] == ("Does it purr?", "Rex", "a cat")


def test_renaming_to_a_known_name_offers_a_merge(family, kitchen):
    assert "I already know an owl" in rename(kitchen, "OWL").text("#problem")
    assert "I find it in 2 places" in kitchen.click("merge them").text("#ways")
    kitchen.click("Take away place 2")
    assert outline(stored(family, "pets")) == ("Can it fly?", "an owl", "Rex")


def test_questions_merge_unless_one_follows_the_other(family, kitchen):
    assert "one of these after the other" in reword(kitchen, "does it purr").click("merge").text()
    kitchen.play("pets", "Yes", "No").teach("flying cat", "Is it purring?")
    before = stored(family, "pets")
    kitchen.open("/guess/pets/questions/2").click("Reword", text="is it purring").click("merge")
    assert "I ask it in 2 places" in kitchen.text()
    assert stored(family, "pets").evidence.keys() != before.evidence.keys()
    kitchen.click("Put back")
    assert contents(stored(family, "pets")) == contents(before)


def test_a_thing_is_put_back_even_when_its_neighbours_have_gone(family, kitchen):
    forget(kitchen)
    forget(kitchen, "Rex").click("Put back: made me forget a cat")
    assert outline(stored(family, "pets")) == ("Can it fly?", "an owl", "a cat")


def test_forgetting_everything_leaves_an_empty_tree_that_can_be_put_back(family, kitchen):
    for name in ("cat", "Rex", "owl"):
        forget(kitchen, name)
    assert kitchen.play("pets").prompt == "I don’t know anything yet."
    assert stored(family, "pets").questions == {}
    for name in ("an owl", "Rex", "a cat"):
        kitchen.open("/guess/pets/history").click(f"Put back: made me forget {name}")
    assert contents(stored(family, "pets")) == contents(PETS)


def test_a_things_page_says_what_is_known(kitchen):
    kitchen.visit("pets", "owl")
    assert kitchen.text("#story") == "It came with the tree. Played 3 times."
    assert [fact.get_text() for fact in kitchen.page.select(".facts a")] == [
        each.text for each in PETS.questions.values()
    ]
    kitchen.click("Change to Yes: Does it purr?")
    assert kitchen.text(".facts summary") == "I would say Yes to these"
    assert "Does it purr?" in kitchen.text(".facts")


@pytest.mark.starters
def test_a_things_page_stays_light_and_can_show_more(family):
    tab = family.browser(GuessPlayer).visit("animals", "owl")
    fragment = tab.client.get(tab.path, headers={"HX-Request": "true"})
    assert len(gzip.compress(fragment.data)) < 4096
    first = len(tab.page.select(".facts li"))
    assert len(tab.click("Show more").page.select(".facts li")) > first


@pytest.mark.slow
def test_a_chain_ten_thousand_deep_is_played_shown_and_edited(family):
    tree = chain(10_000)
    tab, slug = family.browser(GuessPlayer), plant(family, tree)
    fork = next(node for node in tree.nodes if node.question == 10_000)
    tab.open(f"/guess/{slug}?round=0123456789ab.9999-{fork.id}.{fork.question}n")
    assert tab.prompt == "Is it a last thing?"
    assert tab.say("No", "Keep trying").can("No")
    tab.click("Back").draft("worm", "Is it number 5?")
    assert "on the way here" in tab.text("#problem")
    tab.click("Next", question="Does it wriggle?").click("Remember it")
    assert "more answers as well" in tab.visit(slug, "worm").text()
    assert "Go further back" in tab.click("Show me the way").text("#picture")
    tab.open(f"/guess/{slug}/questions/1").click("Swap Yes and No").click("Put back")
    tab.visit(slug, "last thing").click("Forget").click("Put back")
    assert len(stored(family, slug).nodes) == len(tree.nodes) + 2


@pytest.mark.starters
def test_trees_are_renamed_archived_and_restored_under_a_round(kitchen, sofa):
    sofa.play("pets", "No")
    kitchen.open("/guess/trees").click("Rename Pets", name="food")
    assert "already called “food”" in kitchen.text("#tree-pets #problem")
    kitchen.click("Rename Pets", name="Our pets").click("Archive Our pets")
    assert not kitchen.page.select("#tree-pets")
    assert sofa.click("Yes").text("h1") == "Our pets (archived)"
    assert kitchen.click("Restore Our pets").text("#tree-pets h2") == "Our pets"


@pytest.mark.starters
def test_guess_starts_on_the_first_tree_that_is_not_archived(kitchen):
    kitchen.open("/guess/trees").click("Archive Animals")
    assert kitchen.open("/guess").text("h1") == "Food"
    for name in ("Food", "Around the house", "Anything", "Characters", "Pets"):
        kitchen.open("/guess/trees").click(f"Archive {name}")
    assert "6 archived trees" in kitchen.open("/guess").text()


@pytest.mark.parametrize(
    ("typed", "path"),
    [("PETS", "pets-2"), ("Trees", "trees-2"), ("恐竜", "tree"), ("Café", "cafe")],
)
def test_a_new_tree_gets_an_address_of_its_own(kitchen, typed, path):
    assert kitchen.open("/guess/trees").click("Start", subject=typed).path == f"/guess/{path}"


@pytest.mark.starters
def test_a_long_history_is_read_a_page_at_a_time(sqlite_family):
    question = min(stored(sqlite_family, "food").questions)
    tab = sqlite_family.browser(GuessPlayer).open(f"/guess/food/questions/{question}")
    for number in range(31):
        tab.click("Reword", text=f"Wording {number}")
    assert "Wording 30" in tab.click("History").text("#history li")
    assert len(tab.click("Older").page.select("#history li")) == 1
