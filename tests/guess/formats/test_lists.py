"""Q:/A: text, Internal node/Leaf text and nested JSON."""

import json

import pytest

from games.guess.engine.formats import BadFile, read_tree, write_tree
from tests.support.tree_files import PETS, chain, outline

PLAIN = "Q:\nCan it fly?\nA:\nowl\nQ:\nDoes it purr?\nA:\ncat\nA:\nsea lion\n"
NESTED = {
    "question": "Can it fly?",
    "no": {"question": "Does it purr?", "yes": "cat", "no": "sea lion"},
    "yes": "owl",
}


def read(text):
    return read_tree(text if isinstance(text, bytes) else text.encode(), "Test")


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace(":\n", ":").replace("\n", "\r\n").strip(),
        PLAIN.replace(":\n", " :  ").replace("\n", "\r").lower(),
        PLAIN.replace("\n", " \n\n\t"),
        PLAIN.replace("Q:", "Internal node").replace("A:", "Leaf"),
        PLAIN.replace("owl", "Owl").replace("fly?", "fly"),
        "Our animals, by everyone\n\n" + PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        json.dumps(NESTED),
        json.dumps({"id": 1, **NESTED, "yes": {"animal": "owl", "yes": None}}, indent=2),
    ],
)
def test_every_way_of_saving_a_list_gives_the_same_tree(text):
    assert outline(read(text).tree) == (
        "Can it fly?",
        "an owl",
        ("Does it purr?", "a cat", "a sea lion"),
    )


def test_windows_text_and_leftovers_of_the_web_are_read():
    tree, _ = read("Q:Isn''t it &quot;sweet&quot; & cold?\nA:crème brûlée\nA:rice".encode("cp1252"))
    assert outline(tree) == ('Isn\'t it "sweet" & cold?', "a crème brûlée", "rice")


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Sam, Priya, Robin", "Sam, Priya, Robin"),
        ("Mum, Rex, goldfish", "Mum, Rex, a goldfish"),
        ("Cherry, Lemon, Ugli Fruit", "a cherry, a lemon, an ugli fruit"),
        ("Quokka, Axolotl, Zorse", "a quokka, an axolotl, a zorse"),
        ("an owl, chicken, Robin", "an owl, chicken, Robin"),
    ],
)
def test_names_are_worded_by_the_company_they_keep(written, said):
    tree, _ = read("Q:Tall?\nA:{}\nQ:Old?\nA:{}\nA:{}".format(*written.split(", ")))
    assert ", ".join(thing.name for thing in tree.things.values()) == said


def test_repeated_names_become_one_thing_and_are_reported():
    tree, report = read("Q:Big?\nA:cat\nQ:Pet?\nA:Cat\nA:leaf")
    assert outline(tree) == ("Big?", "a cat", ("Pet?", "a cat", "a leaf"))
    assert report.summary.startswith("Found 2 things and 2 questions")
    assert report.notes == ["Joined 1 repeated name, so that each thing is known just once."]


def test_text_is_saved_yes_side_first_and_loads_again():
    saved = write_tree(PETS, "qa")
    assert saved == b"Q:\nCan it fly?\nA:\nan owl\nQ:\nDoes it purr?\nA:\na cat\nA:\nRex\n"
    assert outline(read(saved).tree) == outline(PETS)


def test_names_that_look_like_markers_or_entities_survive_saving():
    tree, _ = read("Q:\nQ: &amp;lt; 3?\nA:\nLeaf\nQ:Old?\nA:\nA:\nA:a cat")
    assert outline(tree) == ("Q: &lt; 3?", "Leaf", ("Old?", "A:", "a cat"))
    assert read(write_tree(tree, "qa")).tree == tree


def test_a_chain_ten_thousand_deep_loads_and_saves():
    deep = chain(10_000)
    forks = (
        f'{{"question": "Is it number {n}?", "yes": "a thing {n}", "no": ' for n in range(10_000)
    )
    assert read("".join(forks) + '"a last thing"' + "}" * 10_000).tree.nodes == deep.nodes
    for format in ("qa", "json"):
        assert read(write_tree(deep, format)).tree.nodes == deep.nodes


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (PLAIN[:-12], "cut off.*“Does it purr\\?” on line 6 has nothing for “no”"),
        (PLAIN[:-9], "cut off: nothing follows “A:” on line 9"),
        (PLAIN + "A:\nfox", "Line 12: the tree is already whole"),
        (PLAIN.replace("A:\ncat", "cat"), "Line 7 should start with Q: or A:"),
        (PLAIN.replace("cat", "c" * 301), "Line 8: .* is too long"),
        (PLAIN.replace("cat", "c\0t"), "Line 8: .* control character"),
        ('{"question": "Big?",\n"yes": "cow"}', "branch is missing: “Big\\?” on line 1 .* “no”"),
        ('{"question": "Big?", "yes": "cow", "no": null}', "branch is missing"),
        ('{"question": "Big?", "yes": "cow", "yes": "ox"}', "“yes” is given twice"),
        ('{"question": "Big?", "yes": "cow", "no": "\\ud800"}', "control character"),
        ('{"question": "Big?",\n"yes": "cow" "no": "ant"}', "Line 2, column 14"),
        ('{"question": "Big?", "yes": ["cow"]}', "holds a list"),
        ('{"question": ' + "9" * 5000 + "}", "number too long"),
        ('{"colour": "red"}', "not a tree"),
    ],
)
def test_a_broken_list_is_refused_with_its_line_and_cause(text, why):
    with pytest.raises(BadFile, match=why):
        read(text)


def test_nested_json_cut_off_anywhere_is_refused_as_cut_off():
    text = json.dumps(NESTED)
    for length in range(1, len(text)):
        with pytest.raises(BadFile, match="cut off"):
            read(text[:length])
