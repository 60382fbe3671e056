import pytest

from games.guess.files.engine import read_tree
from games.guess.shelf.store import start_tree
from tests.support.guess import stored
from tests.support.tree_files import PETS, outline


@pytest.fixture
def family(sqlite_family):
    return sqlite_family


def play(family, *lines, tree="pets"):
    result = family.run("guess", tree, typed="".join(f"{line}\n" for line in lines))
    assert result.exit_code == 0, result.output
    return result.output


def test_it_asks_again_after_anything_but_an_answer(family, pets):
    output = play(family, "", "maybe", "\x1b[2J", " YES ", "back", "?", "y", "y", "quit")
    assert output.count("Please type one of these: yes, no, not sure.") == 3
    assert "Is it an owl?" in output
    assert "I got it!" in output
    assert stored(family, pets).things[2].plays == 1


def test_a_lesson_in_the_terminal_is_known_in_the_browser(family, kitchen):
    lesson = ["owl", "4", "bat", "", "can it fly", "y", "is it furry", "y", "y"]
    output = play(family, "y", "n", "teach me", *lesson, "play again", "y", "y", "y", "q")
    assert "You told me it is not an owl" in output
    assert "I already ask “Can it fly?”" in output
    assert "Is it a bat?" in output
    assert kitchen.play("pets", "Yes", "Yes").prompt == "Is it a bat?"


def test_a_wrong_preview_can_be_reworded(family, pets):
    play(
        family, "y", "n", "t", "tweety", "1", "Is it yellow", "n", "n", "Tweety", "", "y", "y", "q"
    )
    assert outline(stored(family, pets))[1] == ("Is it yellow?", "Tweety", "an owl")


def test_a_near_miss_leads_to_where_the_paths_parted_and_a_correction(family, pets):
    output = play(family, "y", "n", "t", "catt", "1", "n", "y", "q")
    assert "We went different ways at “Can it fly?”" in output
    assert stored(family, pets).corrections == {(2, 1): True}
    assert stored(family, pets).things.keys() == PETS.things.keys()


def test_keep_trying_finds_it_after_a_slip(family, pets):
    output = play(family, "n", "y", "n", "keep trying", "y", "n", "n", "q")
    assert "I got it!" in output
    assert "You said" in output


def test_an_empty_tree_is_taught_and_saved(family, tmp_path):
    start_tree(family.db, None, "Our family")
    file, nowhere = tmp_path / "ours.json", tmp_path / "missing" / "ours.json"
    saving = ["save", nowhere, "save", file, "save", file, "no"]
    output = play(family, "grandma", "2", "y", *saving, "quit", tree="our FAMILY")
    assert "It was not saved." in output
    assert output.count("Saved ") == 1
    assert outline(read_tree(file.read_bytes(), "").tree) == "Grandma"


@pytest.mark.starters
def test_it_plays_animals_unless_told_otherwise_and_stops_when_input_ends(sqlite_family):
    assert "Animals: think of one" in sqlite_family.run("guess", typed="").output


def test_a_name_that_no_tree_has_is_offered_as_a_new_one(sqlite_family):
    declined = sqlite_family.run("guess", "Dragons", typed="\n")
    assert (declined.exit_code, "no tree with that name" in declined.output) == (1, True)
    assert "Dragons" not in sqlite_family.run("tree", "list").output

    started = sqlite_family.run("guess", "Dragons", typed="yes\n").output
    assert "There is no tree called “Dragons”. Start an empty one?" in started
    assert "I don’t know anything yet." in started
    assert "Start an empty one?" not in sqlite_family.run("guess", "dragons", typed="").output


def test_a_full_tree_says_so_instead_of_asking_for_ever(family, pets, monkeypatch):
    monkeypatch.setattr("games.guess.core.store.editor.MAX_NODES", 6)
    result = family.run("guess", pets, typed="y\nn\nt\nbat\n\nIs it furry\ny\ny\n")
    assert "This tree is full" in result.output


def test_the_terminal_asks_how_a_name_is_said_and_offers_a_known_thing(family, pets):
    output = play(family, "y", "n", "t", "Cat", "9", "2", "Is it furry", "y", "y", "q")
    assert "1. Is it a cat? (the one that I know)\n  2. Is it Cat? (a different one)" in output
    assert "Please type a number from 1 to 6." in output
    assert outline(stored(family, pets))[1] == ("Is it furry?", "Cat", "an owl")


def test_the_preview_lists_the_answers_and_one_can_be_changed(family, pets):
    slip = ["y", "n", "t", "a fish", "Does it swim", "y"]
    output = play(family, *slip, "change", "1", "n", "", "y", "y", "q")
    assert "to find a fish next time:\n  Can it fly? yes\n" in output
    assert outline(stored(family, pets))[2][2] == ("Does it swim?", "a fish", "Rex")
