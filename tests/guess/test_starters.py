import csv
from itertools import combinations

import pytest

from games.guess.engine.starters import starter_trees
from games.guess.engine.wording import thing_key


@pytest.fixture(scope="module")
def trees():
    return {tree.name: tree for tree in starter_trees()}


@pytest.fixture(params=["Animals", "Food", "Around the house"])
def tree(request, trees):
    return trees[request.param]


def cells(tree):
    """Return {name: {question: answer}} for the cells that are not blank."""
    rows = {thing.name: {} for thing in tree.things.values()}
    for (thing, question), votes in tree.evidence.items():
        rows[tree.things[thing].name][tree.questions[question].text] = votes.yes > votes.no
    return rows


def test_animals_come_first_and_names_are_kept_as_they_are_said(trees):
    animals, food, _ = trees.values()
    assert len(animals.things) >= 200
    assert {("an owl", "🦉", 0), ("a T. rex", "🦖", 0)} <= set(animals.things.values())
    assert {"rice", "chips", "an egg"} <= cells(food).keys()


def test_every_two_things_are_told_apart_by_a_real_question(tree):
    rows = cells(tree)
    alike = [
        (one, other)
        for one, other in combinations(rows, 2)
        if not any(rows[other].get(q, answer) != answer for q, answer in rows[one].items())
    ]
    assert alike == []
    assert {question for row in rows.values() for question in row} == {
        each.text for each in tree.questions.values()
    }


ZOO_NAMES = {
    "boar": "wild boar",
    "calf": "cow",
    "cavy": "guinea pig",
    "fruitbat": "bat",
    "girl": "person",
    "gull": "seagull",
    "honeybee": "bee",
    "housefly": "fly",
    "parakeet": "budgie",
    "pitviper": "rattlesnake",
    "polecat": "ferret",
    "pony": "horse",
    "pussycat": "cat",
    "sealion": "sea lion",
    "seawasp": "jellyfish",
}
# Our question, and the column and values that mean Yes. The other columns ask something else.
ZOO_QUESTIONS = {
    "Does it have fur?": ("hair", "1"),
    "Does it have feathers?": ("feathers", "1"),
    "Does it lay eggs?": ("eggs", "1"),
    "Do its babies drink milk?": ("milk", "1"),
    "Can it fly?": ("airborne", "1"),
    "Does it live in water?": ("aquatic", "1"),
    "Does it hunt other animals?": ("predator", "1"),
    "Does it have teeth?": ("toothed", "1"),
    "Does it have bones?": ("backbone", "1"),
    "Can it breathe under water?": ("breathes", "0"),
    "Can it sting or poison you?": ("venomous", "1"),
    "Does it have flippers or fins?": ("fins", "1"),
    "Does it have a tail?": ("tail", "1"),
    "Does it have legs?": ("legs", "24568"),
    "Does it have four legs?": ("legs", "4"),
    "Does it have six legs?": ("legs", "6"),
    "Does it have eight legs or more?": ("legs", "8"),
    "Is it a bird?": ("type", "2"),
    "Is it a reptile?": ("type", "3"),
    "Is it a fish?": ("type", "4"),
}
WHY_WE_DISAGREE = {
    ("aardvark", "tail"): "It has a long, thick tail.",
    ("crab", "legs"): "It has ten legs, counting its pincers, and the file says four.",
    ("lobster", "legs"): "It has ten legs, counting its pincers, and the file says six.",
    ("lobster", "tail"): "Everyone calls its back end a tail.",
    ("squirrel", "legs"): "It runs on four legs, and the file says two.",
    ("kiwi", "tail"): "It has no tail feathers.",
    ("toad", "toothed"): "True toads have no teeth.",
    ("seahorse", "toothed"): "It has no teeth, and sucks its food in.",
    ("penguin", "fins"): "Our question includes flippers.",
    ("seagull", "aquatic"): "It lives by the water, not in it.",
    ("elephant", "hair"): "A few hairs are not fur.",
    ("person", "hair"): "Hair on the head is not fur.",
    ("fly", "hair"): "Bristles are not fur.",
    ("wasp", "hair"): "Bristles are not fur.",
}


def test_every_disagreement_with_the_uci_zoo_has_a_reason(trees, reference_data):
    ours = {thing_key(name): row for name, row in cells(trees["Animals"]).items()}
    with (reference_data / "guess" / "zoo.csv").open(encoding="utf-8") as file:
        zoo = [(ZOO_NAMES.get(r["animal name"], r["animal name"]), r) for r in csv.DictReader(file)]
    compared = [
        (name, column, ours[thing_key(name)][question] == (row[column] in yes))
        for name, row in zoo
        for question, (column, yes) in ZOO_QUESTIONS.items()
        if question in ours.get(thing_key(name), {})
    ]
    assert len(compared) > 1300
    assert {(name, column) for name, column, same in compared if not same} == set(WHY_WE_DISAGREE)
