"""Q:/A: text, Internal node/Leaf text and nested JSON."""

import json
import re

import pytest

from games.guess.files.engine import write_tree
from tests.support.reading import notes, read, refusal
from tests.support.tree_files import PETS, chain, outline

PLAIN = "Q:\nCan it fly?\nA:\nowl\nQ:\nDoes it purr?\nA:\ncat\nA:\nsea lion\n"
NESTED = {
    "question": "Can it fly?",
    "no": {"question": "Does it purr?", "yes": "cat", "no": "sea lion"},
    "yes": "owl",
}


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
        PLAIN.replace("owl", "owl."),
        json.dumps(NESTED),
        f"```json\n{json.dumps(NESTED)}\n```\n",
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
    "text",
    [
        '{"question":"Can it fly?","yes":{"prediction":"owl"},"no":{"prediction":"cat"}}',
        '{"value":"Can it fly?","yes":{"value":"owl","yes":null,"no":null},"no":{"value":"cat"}}',
        '{"q":"Can it fly?","by":"Sam","yesNode":{"type":"leaf","x":"owl"},"no_node":"cat"}',
        '{"text":"Can it fly","true":{"question":"owl"},"false":"cat","tags":[["a"]],"n":2}',
        '{"title":"Pets","root":{"ask":"Can it fly?","yes":"owl","yes_label":"Yep","no":"cat"}}',
        '[{"question":"Can it fly?","yes":"owl","no":"cat"}]',
        '{"Can it fly?":{"yes":"owl","no":"cat"}}',
        '{"trees":[{"text":"Can it fly","yes":{"name":"owl"},"no":{"name":"cat"}}]}',
    ],
)
def test_nested_json_needs_only_clear_sides(text):
    assert outline(read(text).tree) == ("Can it fly?", "an owl", "a cat")


FORK = '{"q": "Big?", "yes": "cow", "no": "ant"}'


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ('{"id": "a", "q": "Big?", "yes": "cow", "no": "ant", "maybe": null, "plays": 3}', []),
        (
            '{"q": "Big?", "yes": "cow", "no": "ant", "maybe": "pig"}',
            ["1 part of the file: “maybe”"],
        ),
        (
            '{"q": "Big?", "yes": "cow", "no": {"name": "ant", "or": ["bee"]}}',
            ["1 part of the file: “or”"],
        ),
        (
            f'{{"title": "Ours", "farm": {FORK},\n"by": "Mum"}}',
            ["2 parts of the file, such as “title”"],
        ),
    ],
)
def test_what_nested_json_holds_besides_its_tree_is_reported(text, left_out):
    assert notes(text) == [f"Left out {part}." for part in left_out]


def test_the_sides_of_nested_json_show_its_language():
    assert read('{"frage": "Ist er groß?", "ja": "Jörg", "nein": "Uwe"}').tree.language == "de"


def test_repeated_names_become_one_thing_and_are_reported():
    text = "Q:Big?\nA:cat\nQ:Pet?\nA:Cat\nA:leaf"
    assert outline(read(text).tree) == ("Big?", "a cat", ("Pet?", "a cat", "a leaf"))
    assert notes(text) == [
        "Joined 1 repeated name, “a cat”, so that each thing is known just once."
    ]


def test_the_commonest_spelling_of_a_name_is_kept():
    text = "Q:Big?\nA:ZORSE\nQ:Pet?\nA:zorse\nA:zorse"
    assert outline(read(text).tree) == ("Big?", "a zorse", ("Pet?", "a zorse", "a zorse"))


def test_text_is_saved_yes_side_first_and_loads_again():
    saved = write_tree(PETS, "qa")
    assert saved == b"Q:\nCan it fly?\nA:\nan owl\nQ:\nDoes it purr?\nA:\na cat\nA:\nRex\n"
    assert outline(read(saved).tree) == outline(PETS)


def test_names_that_look_like_markers_or_entities_survive_saving():
    tree, _ = read("Q:\nQ: &amp;lt; 3?\nA:\nLeaf\nQ:Old?\nA:\nA:\nA:a cat")
    assert outline(tree) == ("Q: &lt; 3?", "Leaf", ("Old?", "A:", "a cat"))
    assert read(write_tree(tree, "qa")).tree == tree


def test_nested_json_loads_as_deep_as_its_limit():
    text = '{"question": "Big?", "yes": "cow", "no": ' * 499 + '"ant"' + "}" * 499
    assert len(read(text).tree.nodes) == 999


def test_a_chain_ten_thousand_deep_loads_and_saves():
    deep = chain(10_000)
    forks = (
        f'{{"question": "Is it number {n}?", "yes": "a thing {n}", "no": ' for n in range(10_000)
    )
    nested = "".join(forks) + '"a last thing"' + "}" * 10_000
    assert "500 levels is the most" in refusal(nested)
    for format in ("qa", "json"):
        assert read(write_tree(deep, format)).tree.nodes == deep.nodes


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (PLAIN[:-12], "Line 6: .*cut off.*“Does it purr\\?” has nothing for “no”"),
        (PLAIN[:-9], "Line 9: The file is cut off"),
        (PLAIN + "A:\nfox", "Line 12: The tree is already whole"),
        (PLAIN.replace("A:\ncat", "cat"), "Line 7: “cat” should start with Q: or A:"),
        (PLAIN.replace("cat", "c" * 301), "Line 8: .* is too long"),
        (PLAIN.replace("cat", "c\0t"), "Line 8: .* control character"),
        ('{"question": "Big?",\n"yes": "cow"}', "branch is missing: “Big\\?” .* “no”"),
        ('{"question": "Big?", "yes": "cow", "no": null}', "branch is missing"),
        ('{"question": "Big?", "yes": "cow", "yes": "ox"}', "“yes” is given twice"),
        ('{"question": "Big?", "yes": "cow", "no": "\\ud800"}', "control character"),
        ('{"question": "Big?",\n"yes": "cow" "no": "ant"}', 'Line 2: .* broken .* at “"no'),
        ('{"question": "Big?", "yes": ["cow"]}', "branch is missing"),
        ('{"question": "Big?", "left": "cow", "right": "ant"}', "called left and right"),
        (
            '{"q": "Big?", "yes": {"en": "cow", "de": "Kuh"}, "no": "ant"}',
            "At “Big\\? → yes”: .* which of “en, de”",
        ),
        ('{"question": ' + "9" * 5000 + "}", "number too long"),
        (f"[{FORK},\n{FORK}]", "The tree is already whole"),
        ('[{"q": "Big?", "yes": 1, "no": 2}, {"q": "cow"}, {"q": "ant"}]', "not a tree"),
        ('{"colour": "red"}', "not a tree"),
    ],
)
def test_a_broken_list_is_refused_with_its_line_and_cause(text, why):
    assert re.search(why, refusal(text))


def test_nested_json_cut_off_anywhere_is_refused_as_cut_off():
    text = json.dumps(NESTED)
    for length in range(1, len(text)):
        assert "cut off" in refusal(text[:length])
