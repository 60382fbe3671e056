"""What the starters know."""

import csv
from pathlib import Path

import pytest

from benchmarks.starters import starter_tree
from games.guess.core.engine.tree import BLANK, LEAST_YES, MAX_EMOJI, NO, YES
from games.guess.core.engine.wording import exact_name, question_text, thing_key
from games.guess.core.store.trees import every_tree
from games.guess.files.engine.branches import with_nodes
from games.guess.starters.engine.catalogue import STARTERS
from games.guess.starters.engine.source import packaged_source
from scripts.check_starters import faults
from tests.support.guess import ways

pytestmark = pytest.mark.starters

FIRST_TABLES = Path(__file__).parents[2] / "migrations" / "first_starters"


@pytest.fixture(scope="module")
def source():
    return packaged_source()


@pytest.fixture(scope="module")
def starters():
    return {slug: starter_tree(slug) for slug in STARTERS}


def cells(tree):
    """Return {name: {question: answer}} for the cells that are not blank."""
    return {
        thing.name: {
            question.text: cell >= LEAST_YES
            for question in tree.questions.values()
            for cell in [thing.cell(question.column)]
            if cell != BLANK
        }
        for thing in tree.things.values()
    }


def test_a_new_box_has_five_starters_of_the_sizes_in_the_docs(sqlite_family):
    listed = every_tree(sqlite_family.db)
    assert [each.slug for each in listed] == [
        "animals",
        "food",
        "around-the-house",
        "anything",
        "characters",
    ]
    for each, least in zip(listed, (650, 650, 650, 3400, 500), strict=True):
        assert each.size > least


@pytest.mark.parametrize("slug", STARTERS)
def test_the_source_has_no_faults(source, slug):
    assert faults(source, STARTERS[slug]) == []


def test_every_name_question_and_picture_is_fit_to_show(source):
    for thing in source.things():
        assert tuple(map(exact_name, thing.names)) == thing.names
    for question in source.vocabulary.questions:
        assert question_text(question.text) == question.text
    pictures = {each.emoji for each in (*source.things(), *source.vocabulary.questions)}
    assert [each for each in pictures if len(each) > MAX_EMOJI] == []


def test_it_knows_what_children_think_of(starters):
    animals = {thing.name: thing for thing in starters["animals"].things.values()}
    assert animals.keys() >= {"a unicorn", "a T. rex", "a poodle", "a fish", "a coyote"}
    assert (animals["an owl"].emoji, animals["an owl"].fame) == ("🦉", 3)
    assert "a ladybug" in animals["a ladybird"].other_names
    assert "a coyote" not in animals["a wolf"].other_names
    assert {thing.name for thing in starters["anything"].things.values()} >= {
        "a coyote",
        "pasta",
        "Lego",
    }


@pytest.mark.parametrize("slug", ["animals", "food", "around-the-house"])
def test_nothing_from_the_first_edition_is_lost(starters, slug):
    names = {thing.name for thing in starters[slug].things.values()}
    with (FIRST_TABLES / f"{slug}.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    assert {row[0] for row in rows} - names == set()


@pytest.mark.parametrize("slug", STARTERS)
def test_true_answers_to_real_questions_lead_to_every_thing(starters, slug):
    tree, opposite = with_nodes(starters[slug]), {True: NO, False: YES}
    assert [question.text for question in tree.questions.values() if not question.source] == []
    for number, way in ways(tree):
        thing = tree.things[number]
        assert all(thing.cell(tree.questions[q].column) != opposite[said] for q, said in way)


ZOO_NAMES = {
    "boar": "wild boar",
    "cavy": "guinea pig",
    "fruitbat": "bat",
    "girl": "person",
    "gull": "seagull",
    "honeybee": "bee",
    "housefly": "fly",
    "parakeet": "budgie",
    "pitviper": "rattlesnake",
    "pussycat": "cat",
    "sealion": "sea lion",
    "seawasp": "jellyfish",
    "vampire": "vampire bat",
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
    "Does it have a sting, or poison?": ("venomous", "1"),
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
FORAGERS = (
    *("aardvark", "wild boar", "catfish", "clam", "crayfish", "herring", "kiwi"),
    *("mole", "opossum", "platypus", "rhea", "starfish"),
)
WHY_WE_DISAGREE = {
    ("aardvark", "tail"): "It has a long, thick tail.",
    ("crab", "legs"): "It has ten legs, counting its pincers, and the file says four.",
    ("lobster", "legs"): "It has ten legs, counting its pincers, and the file says six.",
    ("lobster", "tail"): "Everyone calls its back end a tail.",
    ("squirrel", "legs"): "It runs on four legs, and the file says two.",
    ("kiwi", "tail"): "It has no tail feathers.",
    ("seahorse", "toothed"): "It has no teeth, and sucks its food in.",
    ("seagull", "aquatic"): "It lives by the water, not in it.",
    ("elephant", "hair"): "A few hairs are not fur.",
    ("person", "hair"): "Hair on the head is not fur.",
    ("fly", "hair"): "Bristles are not fur.",
    ("wasp", "hair"): "Bristles are not fur.",
    ("crayfish", "legs"): "It has ten legs, counting its pincers, and the file says six.",
    ("crayfish", "tail"): "Everyone calls its back end a tail.",
    ("penguin", "fins"): "Its wings are flippers.",
    ("seal", "tail"): "Everyone calls its back flippers a tail.",
    ("sea lion", "legs"): "Flippers are not legs.",
    ("carp", "toothed"): "Its only teeth are in its throat.",
    ("clam", "aquatic"): "It lives under water.",
    ("bear", "tail"): "It has a stubby one.",
    ("toad", "toothed"): "True toads have no teeth.",
    ("dogfish", "backbone"): "Its skeleton is gristle, not bone.",
    ("stingray", "backbone"): "Its skeleton is gristle, not bone.",
    **dict.fromkeys(
        ((name, "predator") for name in FORAGERS), "Eating grubs or scraps is not hunting."
    ),
}


def test_every_disagreement_with_the_uci_zoo_has_a_reason(starters, reference_data):
    ours = {thing_key(name): row for name, row in cells(starters["animals"]).items()}
    with (reference_data / "guess" / "zoo.csv").open(encoding="utf-8") as file:
        zoo = [(ZOO_NAMES.get(r["animal name"], r["animal name"]), r) for r in csv.DictReader(file)]
    compared = [
        (name, column, ours[thing_key(name)][question] == (row[column] in yes))
        for name, row in zoo
        for question, (column, yes) in ZOO_QUESTIONS.items()
        if question in ours.get(thing_key(name), {})
    ]
    assert len(compared) > 1700
    assert {(name, column) for name, column, same in compared if not same} == set(WHY_WE_DISAGREE)
