"""The format that the starters are written in, and the command that checks it."""

import re
from pathlib import Path

import pytest

from games.guess.core.engine.tree import BLANK, NO, YES
from games.guess.starters.engine.catalogue import STARTERS
from games.guess.starters.engine.lines import SourceError
from games.guess.starters.engine.source import read_source
from scripts import check_starters

DOCS = Path(__file__).parents[2] / "docs" / "starter-text.md"
QUESTIONS = "fly 🕊️ 3 Can it fly?\nswims 🏊 2 Does it swim?"


def source(things, questions=QUESTIONS):
    return read_source({"questions.txt": questions}, {"things.txt": things})


def answers(source):
    return {thing.key: list(thing.answers) for thing in source.things()}


def test_the_example_in_the_docs_means_what_they_say():
    questions, things = re.findall(r"```text\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    birds = source(things, questions)
    assert answers(birds) == {
        "duck": [YES, YES, BLANK, YES],
        "mallard": [YES, YES, NO, YES],
        "penguin": [NO + 25, YES, YES, NO + 75],
    }
    assert [(each.names, each.emoji, each.fame, each.kind_of) for each in birds.things()] == [
        (("a duck", "a ducky"), "🦆", 2, ""),
        (("a mallard",), "🐦", 0, "duck"),
        (("a penguin",), "🐧", 3, ""),
    ]


def test_a_heading_and_a_shorthand_may_build_on_one_in_a_later_file():
    questions = {"a": "duck-like = airborne swims", "b": f"{QUESTIONS}\nairborne = fly"}
    things = {"a": "[bird < animal] : duck-like\n  a duck\n    a chick : -fly", "b": "[animal] 🐾"}
    read = read_source(questions, things)
    assert answers(read) == {"duck": [YES, YES], "chick": [NO, YES]}
    assert [thing.emoji for thing in read.things(frozenset({"animal"}))] == ["🐾", "🐾"]


def test_a_thing_may_be_a_kind_of_one_that_is_a_kind():
    horses = source("a Shetland pony < pony\na pony 🐴 ** < horse (big) : swims\na horse (big)")
    assert [(each.key, each.emoji, each.fame, each.kind_of) for each in horses.things()] == [
        ("shetland pony", "", 0, "pony"),
        ("pony", "🐴", 2, "horse (big)"),
        ("horse (big)", "", 0, ""),
    ]


def test_a_bracket_tells_two_things_of_one_name_apart_and_is_not_shown():
    bats = source("a bat 🦇 : fly\na bat (sport) 🏏\na T. rex 🦖\nthe number 7 7️⃣").things()
    assert [(thing.key, thing.names[0], thing.emoji) for thing in bats] == [
        ("bat", "a bat", "🦇"),
        ("bat (sport)", "a bat", "🏏"),
        ("t. rex", "a T. rex", "🦖"),
        ("number 7", "the number 7", "7️⃣"),
    ]


@pytest.mark.parametrize(
    ("things", "more_questions", "message"),
    [
        ("# Birds\nan owl : flys", "", "things.txt:2: “flys” is not a fact; try"),
        ("an owl\nan owl", "", "things.txt:2: “owl” is already at things.txt:1"),
        ("[bird < beast]", "", "there is no heading called “beast”"),
        ("[a < b]\n[b < a]", "", "this heading is inside itself"),
        ("[Bird]", "", "a heading is written"),
        ("a poodle < dog", "", "things.txt:1: there is no thing called “dog”"),
        ("a hen < chicken\na chicken < hen", "", "this is a kind of itself"),
        ("an owl ****", "", "up to three stars"),
        ("an owl | ", "", "a name is blank"),
        ("[bird]\n\tan owl", "", "things.txt:2: use spaces"),
        ("", "fly 🕊️ 3 Does it fly?", "questions.txt:3: the key “fly” is already taken"),
        ("", "hoots 🦉 4 Does it hoot?", "expected “key picture clarity Question?”"),
        ("", "one = other\nother = one", "“other” is not a fact"),
    ],
)
def test_a_mistake_is_named_with_its_place(things, more_questions, message):
    with pytest.raises(SourceError, match=re.escape(message)):
        source(things, f"{QUESTIONS}\n{more_questions}")


def test_the_check_finds_each_kind_of_fault():
    faulty = source("[bird] : fly\n  an owl 🦉 : fly\n  a crow | an owl : ~swims")
    assert check_starters.faults(faulty) == [
        "things.txt:2: owl repeats “fly”",
        "“owl” is a name at things.txt:2 and things.txt:3",
        "things.txt:3: crow has no picture",
        "nothing says yes to “swims”",
        "things.txt:3: owl / crow: NOT TOLD APART",
    ]


def test_a_kind_needs_only_an_answer_that_its_thing_leaves_blank():
    birds = "a duck 🦆 : ~fly swims\n  a mallard < duck : fly\na hen 🐔"
    assert check_starters.faults(source(birds)) == []
    assert check_starters.faults(
        source(birds.replace("~fly", "fly").replace(" : fly\n", "\n"))
    ) == ["things.txt:2: duck / mallard: NOT TOLD APART"]


def test_a_common_kind_must_not_rule_out_its_thing():
    birds = "a duck 🦆 : fly swims\na duckling 🐤 ** < duck : swims"
    assert check_starters.faults(source(birds)) == [
        "things.txt:2: duckling contradicts duck on fly"
    ]
    assert check_starters.faults(source(birds.replace("fly", "fly?"))) == []


def test_a_question_that_a_starter_leaves_out_tells_nothing_apart():
    birds = source("an owl 🦉 : fly\na duck 🦆 : fly swims")
    starter = STARTERS["anything"]._replace(leaves_out=frozenset({"swims"}))
    assert check_starters.faults(birds) == []
    assert check_starters.faults(birds, starter) == ["things.txt:2: owl / duck: NOT TOLD APART"]


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("--thing ladybug", r"a ladybird 🐞 \(things/animals/bugs.txt:\d+\)\n  yes: .*six-legs"),
        ("--question moos", r"moos: Does it moo\?\n  yes: cow, "),
        ("animals --close 1", r"\w+ / \w+: only [a-z-]+\n"),
    ],
)
def test_the_command_shows_what_the_source_says(arguments, shown, capsys):
    assert check_starters.main(arguments.split()) == 0
    assert re.search(shown, capsys.readouterr().out)
