"""The files that give the starters' words in other languages, and the command that checks them."""

import re

import pytest

from games.guess.starters.engine.source import packaged_source
from games.guess.starters.engine.words import packaged_words, word_codes
from scripts import starter_words


@pytest.fixture(scope="module")
def source():
    return packaged_source()


@pytest.mark.parametrize("code", word_codes())
def test_every_language_is_complete_and_has_no_faults(source, code):
    assert starter_words.faults(source, code) == []


def test_american_english_changes_only_what_differs(source):
    words = packaged_words("en_US", source)
    assert words.names("ladybird")[:2] == ["a ladybug", "a ladybird"]
    assert [words.names(key)[0] for key in ("chips", "sweets", "owl")] == [
        "fries",
        "candy",
        "an owl",
    ]
    assert words.question("animals", "changes-colour") == "Can it change color?"
    spoken = [words.names(thing.key)[0] for thing in source.things()]
    spoken += [words.question("anything", each.key) for each in source.vocabulary.questions]
    assert [text for text in spoken if re.search(r"(col|arm|harb)our|grey\b|tre\b", text)] == []


def test_the_form_for_a_new_language_gives_the_english_and_each_things_kind(capsys):
    assert starter_words.main(["nl", "--missing"]) == 0
    form = capsys.readouterr().out
    assert form.startswith("[language]\nguess =  # Is it …?\n[starters]\nanimals =  # Animals\n")
    assert "\nanimals/farm =  # Does it live on a farm?\n" in form
    assert re.search(r"\n# animal > mammal.*\nbat =  # a bat\n", form)


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("[things]\nowl =  # an owl", "missing; list them with `nl --missing`"),
        ("[things]\nowls = uilen", "words/nl/words.txt:2: “owls” is not among the source's things"),
        ("[things]\nowl = uil\nowl = oehoe", "“owl” is already at words/nl/words.txt:2"),
        ("[things]\nowl = uil | Uil", "“owl” has the same name twice"),
        ("[things]\nowl = |", "“owl” needs a name"),
        ("[things]\nowl = uil\nbarn owl = uil", "“uil” stands for the things barn owl and owl"),
        ("[questions]\nfly = Ja?\nfood/red = Ja?", "“ja” stands for the questions fly and red"),
        ("[language]\nguess = Is het?", "“guess” needs one … where the name goes"),
    ],
)
def test_the_check_finds_each_kind_of_fault(add_words, lines, fault, capsys):
    add_words("nl", lines)
    assert starter_words.main(["nl"]) == 1
    assert fault in capsys.readouterr().out


def test_a_bracket_lets_two_things_share_a_name(add_words, source):
    add_words("de_AT", "[things]\nowl = eine Katze (Vogel)")
    assert starter_words.faults(source, "de_AT") == []
    words = packaged_words("de_AT", source)
    assert words.names("owl")[0] == words.names("cat")[0] == "eine Katze"
