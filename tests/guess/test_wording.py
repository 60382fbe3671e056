import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.guess.engine.starters.editions import FIRST_TABLES, first_edition
from games.guess.engine.tree import MAX_TEXT
from games.guess.engine.wording import (
    exact_name,
    guess_text,
    question_key,
    question_text,
    thing_key,
    thing_name,
)
from games.shared.errors import Refused
from games.shared.messages import explain

SAID = {
    "owl": "an owl",
    "Owl": "an owl",
    " OWL! ": "an owl",
    "An owl": "an owl",
    "a owl": "an owl",
    "It was an owl.": "an owl",
    "a an elephant": "an elephant",
    "unicorn": "a unicorn",
    "umbrella": "an umbrella",
    "ewe": "a ewe",
    "hourglass": "an hourglass",
    "one-eyed monster": "a one-eyed monster",
    "éclair": "an éclair",
    "x-ray": "an x-ray",
    "T-rex": "a T-rex",
    "TV": "a TV",
    "UFO": "a UFO",
    "iPad": "an iPad",
    "3-toed sloth": "a 3-toed sloth",
    "a uakari": "a uakari",
    "a Labrador": "a Labrador",
    "Tasmanian devil": "a Tasmanian devil",
    "Polar bear": "a polar bear",
    "Grandma": "Grandma",
    "grandma": "Grandma",
    "Uncle Bob": "Uncle Bob",
    "nanny goat": "a nanny goat",
    "Harry Potter": "Harry Potter",
    "Peppa Pig": "Peppa Pig",
    "Pikachu": "Pikachu",
    "Rex": "Rex",
    "Priya": "Priya",
    "a Pikachu": "a Pikachu",
    "The Gruffalo": "the Gruffalo",
    "Axolotl": "an axolotl",
    "Quokka": "a quokka",
    "Blobfish": "a blobfish",
    "Tomatoes": "tomatoes",
    "James": "James",
    "Socks": "socks",
    "Snowy owl": "a snowy owl",
    "Guinea Pig": "a guinea pig",
    "Siberian Tiger": "a Siberian tiger",
    "T-Rex": "a T-Rex",
    "Sam's bike": "Sam's bike",
    "E.T.": "E.T.",
    "R2-D2": "R2-D2",
    "The moon": "the moon",
    "My bed": "my bed",
    "Rice": "rice",
    "fried rice": "fried rice",
    "rice cake": "a rice cake",
    "glass of milk": "a glass of milk",
    "scissors": "scissors",
    "octopus": "an octopus",
    "rhinoceros": "a rhinoceros",
    "triceratops": "a triceratops",
    "Кошка": "Кошка",
    "猫": "猫",
    "🦄": "🦄",
}


@pytest.mark.parametrize(("typed", "said"), SAID.items())
def test_a_name_is_said_as_people_say_it(typed, said):
    assert thing_name(typed) == said
    assert thing_name(said) == said


def test_every_starter_thing_is_said_the_same_with_a_capital():
    names = [thing.name for slug in FIRST_TABLES for thing in first_edition(slug).things]
    bare = [re.sub("^an? ", "", name) for name in names if name.islower()]
    assert [name for name in bare if thing_name(name.title()) != thing_name(name)] == []


def test_the_rule_can_be_overruled():
    assert guess_text(exact_name(" Robin ")) == "Is it Robin?"


@pytest.mark.parametrize(
    "spellings",
    [
        ("Cat", "a cat", " CAT ", "the cat", "cat."),
        ("sea lion", "Sea-lion", "a sea\u00a0 lion"),
        ("Sam's bike", "sam’s bike"),
        ("Straße", "STRASSE"),
        ("café", "cafe\u0301"),
        ("\u2764", "\u2764\ufe0f"),
    ],
)
def test_spellings_of_one_thing_share_a_key(spellings):
    assert len({thing_key(name) for name in spellings}) == 1


def test_different_things_have_different_keys():
    names = ["C", "C++", "C#", "a", "the", "🐱", "🐶", "猫", "犬", "?", "!", "1", "-1", "1.5", "15"]
    names += ["\ufdfa" * 299 + "x", "\ufdfa" * 299 + "y"]
    keys = {thing_key(name) for name in names}
    assert len(keys) == len(names)
    assert all(0 < len(key) <= MAX_TEXT for key in keys)


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("does it hoot", "Does it hoot?"),
        ("Does it hoot ?? ", "Does it hoot?"),
        ("Does it hoot.", "Does it hoot?"),
        ("Does it hoot?!", "Does it hoot?"),
        ("DOES IT HOOT", "Does it hoot?"),
        ("Does it say 你好", "Does it say 你好?"),
        ("iPad or not", "iPad or not?"),
        ("¿Vuela?", "¿Vuela?"),
        ("会飞吗", "会飞吗\uff1f"),
        ("会飞吗\uff1f\uff1f", "会飞吗\uff1f"),
        ("هل يطير؟", "هل يطير؟"),
        ("Πετάει\u037e", "Πετάει;"),
    ],
)
def test_a_question_ends_with_one_mark(typed, asked):
    assert question_text(typed) == asked
    assert question_key(typed) == question_key(asked)


@pytest.mark.parametrize(
    ("say", "typed", "why"),
    [
        (thing_name, " \u200b ", "blank"),
        (thing_name, "x" * 301, "too long"),
        (thing_name, "c\0t", "control character"),
        (question_text, " ?? ", "blank"),
        (question_text, "x" * 300, "too long"),
    ],
)
def test_bad_text_is_refused_in_a_sentence(say, typed, why):
    with pytest.raises(Refused) as refusal:
        say(typed)
    assert why in explain(refusal.value)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.text("aAn ?.'-\u200bé8"))
def test_any_text_is_refused_or_has_a_key(typed):
    for say, key in ((thing_name, thing_key), (question_text, question_key)):
        try:
            said = say(typed)
        except Refused:
            continue
        assert 0 < len(said) <= MAX_TEXT
        assert 0 < len(key(said)) <= MAX_TEXT
