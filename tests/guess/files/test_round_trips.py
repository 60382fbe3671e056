"""Whatever Parlour saves, it loads, the same."""

import csv
import io
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.draft import ROOT, Draft
from games.guess.core.engine.tree import MAX_TEXT, YES, Lesson, Line, Mention, Thing, Tree, Votes
from games.guess.core.engine.wording import exact_name, question_key
from games.guess.files.engine import write_tree
from games.guess.files.engine.refusals import EmptyTree, Measure, TooBig
from games.shared.errors import Refused
from tests.support.reading import answers, names, read
from tests.support.tree_files import PETS, chain, outline

AWKWARD = [
    *("Sarah", "Tom", "Rex", "Tiger", "a tiger", "cat", "Cat", "CAT", "sea_lion", "eine Katze"),
    *("yes", "no", "x", "1", "?", "-", "Total", "name", "emoji", "other names", "Leaf", "A:"),
    *("Q: big", "&amp;", "it''s", "=1+1", "'=1", "a;=b", 'say "hi"', "a,b", "a|b", "c\\", "<b>"),
    *("Is it big?", "IS IT BIG?", "price", "parlour names=as-written language=de", '{"a'),
    *("Rex (1)", "Rex (2)", "kind of", "n/a", "Column2", "Mum", "2. fur"),
]


def is_stored_as_it_is(text):
    try:
        return exact_name(text) == text
    except Refused:
        return False


texts = st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=6).filter(is_stored_as_it_is)
things = st.builds(
    Thing,
    name=texts,
    emoji=st.sampled_from(["", "🦉", "\ue600", "=A1", "??"]),
    plays=st.integers(0, 9),
    other_names=st.lists(texts, max_size=2, unique=True).map(tuple),
    fame=st.integers(0, 3),
    source=st.sampled_from(["", "owl"]),
    table=st.lists(st.integers(0, YES), max_size=3).map(bytes),
    kind_of=st.none(),
    photo=st.just(""),
    subjects=st.just(()),
)
languages = st.sampled_from([("en", ""), ("en", ""), ("de", ""), ("und", "Is het …, toch?")])


@st.composite
def trees(draw):
    leaves = draw(st.lists(things, min_size=1, max_size=4))
    leaves[1:] = [
        thing._replace(kind_of=draw(st.none() | st.integers(1, at)))
        for at, thing in enumerate(leaves[1:], 1)
    ]
    size = len(leaves) - 1
    asked = draw(st.lists(texts, min_size=size, max_size=size, unique_by=question_key))
    has_table = bool(asked) and draw(st.booleans())
    if not has_table:
        leaves = [thing._replace(table=b"") for thing in leaves]
    draft, slot = Draft(), ROOT
    draft.things.update(enumerate(leaves, 1))
    for number, text in enumerate(asked, 1):
        yes, slot = draft.fork(slot, draft.question(text))
        # A table's, or a lesson's.
        column = number - 1 if has_table and (number == 1 or draw(st.booleans())) else None
        draft.questions[number] = draft.questions[number]._replace(column=column, agreed=number)
        draft.leaf(yes, number)
    draft.leaf(slot, len(leaves))
    mentions = (Mention("name", leaves[0].name, thing=1),)
    history = (Line(datetime(2026, 3, 1, tzinfo=UTC), draw(texts), "teach", "", 1, mentions),)
    language, sentence = draw(languages)
    pairs = st.tuples(st.integers(1, len(leaves)), st.integers(1, max(size, 1)))
    votes = st.builds(Votes, st.integers(0, 30), st.integers(0, 30))
    corrected = draw(st.dictionaries(pairs, st.booleans(), max_size=size))
    return replace(
        draft.tree("Test"),
        nodes=() if has_table else draft.nodes,
        evidence=draw(st.dictionaries(pairs, votes, max_size=size)),
        lessons=(Lesson(1, {1: True}, 1, 2),) if asked and draw(st.booleans()) else (),
        corrections=corrected if has_table else {},
        history=history,
        language=language,
        guess_sentence=sentence,
    )


quickly = settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


@quickly
@given(trees())
def test_json_gives_back_everything(tree):
    assert read(write_tree(tree, "json")).tree == tree


@quickly
@given(trees())
def test_text_gives_back_the_shape_and_every_letter(tree):
    loaded, _ = read(write_tree(tree, "qa"))
    assert (outline(loaded), sorted(names(loaded))) == (outline(tree), sorted(names(tree)))
    assert (loaded.language, loaded.guess_sentence) == (tree.language, tree.guess_sentence)


@quickly
@given(trees())
def test_a_table_gives_back_every_thing_and_believes_what_it_did(tree):
    loaded, _ = read(write_tree(tree, "csv"))
    assert names(loaded) == names(tree)
    for before, after in zip(tree.things.values(), loaded.things.values(), strict=True):
        assert (after.emoji, after.other_names) == (before.emoji, before.other_names)
        assert after.kind_of == before.kind_of
    assert list(answers(loaded)) == [question.text for question in tree.questions.values()]
    before, after = Belief(tree), Belief(loaded)
    for thing in tree.things:
        assert after.row(thing)[: len(tree.questions)].tolist() == before.row(thing).tolist()
    assert (loaded.language, loaded.guess_sentence) == (tree.language, tree.guess_sentence)


def test_a_question_that_reads_like_a_signature_stays_a_question():
    signature = "parlour names=as-written language="
    tree, _ = read(f"name,{signature}de,{signature}en\nAnn,yes,\nBo,no,\n")
    assert (answers(tree), tree.language) == ({f"{signature}de": "y n"}, "en")


def cells(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_a_saved_table_holds_what_paths_and_games_say():
    assert cells(write_tree(PETS, "csv")) == [
        ["name", "emoji", "Can it fly?", "Does it purr?"],
        ["an owl", "🦉", "yes", "0.2"],
        ["a cat", "🐈", "no", "yes"],
        ["Rex", "", "no", "no"],
    ]


def test_a_saved_table_keeps_chances_and_blanks():
    tree, _ = read("name,Big?,Wild?\ncow,1,0.25\nant,0,\n")
    assert answers(read(write_tree(tree, "csv")).tree) == {"Big?": "y n", "Wild?": "25 ?"}


def test_games_can_outvote_a_loaded_answer_in_a_saved_table():
    tree, _ = read("name,Big?,Wild?\ncow,y,n\nant,n,n\n")
    played = replace(tree, evidence={(1, 2): Votes(2, 0), (2, 2): Votes(20, 0)})
    assert [row[-1] for row in cells(write_tree(played, "csv"))] == ["Wild?", "0.2", "0.71"]


def test_a_thing_on_both_sides_of_a_question_could_be_either():
    tree, _ = read("Q:Big?\nA:cat\nQ:Pet?\nA:cat\nA:ant")
    assert cells(write_tree(tree, "csv"))[1] == ["a cat", "", "0.5", "yes"]


def test_a_file_is_signed_only_where_its_names_would_be_changed():
    def called(*three):
        return replace(PETS, things=dict(enumerate(map(Thing, three), 1)))

    assert write_tree(called("Sarah", "Tom", "Rex"), "qa").startswith(b"Q:")
    signed = write_tree(called("Tiger", "Owl", "Duck"), "qa")
    assert signed.startswith(b"parlour names=as-written language=en\nQ:")


@pytest.mark.parametrize("format", ["json", "qa", "csv"])
@pytest.mark.parametrize(
    "three", [("Sam", "Tom", "Sam"), ("Sam", "Sam", "Sam (2)"), ("S" * MAX_TEXT,) * 3]
)
def test_things_with_one_name_stay_apart(three, format):
    tree = replace(PETS, things=dict(enumerate(map(Thing, three), 1)))
    loaded, _ = read(write_tree(tree, format))
    assert (names(loaded), outline(loaded)) == (list(three), outline(tree))


def test_text_numbers_a_namesake_but_not_another_way_to_one_thing():
    text = (
        "parlour names=as-written language=en\nQ:\nTall?\nA:\nSam\nQ:\nOld?\nA:\nSam (2)\nA:\nSam\n"
    )
    tree, reading = read(text)
    assert reading.notes == {}
    assert (names(tree), write_tree(tree, "qa").decode()) == (["Sam", "Sam"], text)


@pytest.mark.parametrize("formula", ["=1+1", "+sum(A1)", "-2", "@A1", "'=1", "A;=1+1", '"=1'])
def test_a_spreadsheet_finds_no_formula(formula):
    questions = {**PETS.questions, 1: PETS.questions[1]._replace(text=f"{formula}?")}
    things = {**PETS.things, 1: Thing(formula, formula, other_names=(formula,))}
    saved = write_tree(replace(PETS, things=things, questions=questions), "csv")
    pieces = [piece for row in cells(saved) for cell in row for piece in cell.split(";")]
    assert not [piece for piece in pieces if piece.startswith(("=", "+", "-", "@"))]
    assert read(saved).tree.things[1][:4] == things[1][:4]


def test_a_deep_chain_is_a_table_until_the_table_would_be_too_big():
    deep = chain(60)
    assert names(read(write_tree(deep, "csv")).tree) == names(deep)
    with pytest.raises(TooBig) as refused:
        write_tree(chain(10_000), "csv")
    assert refused.value.measure is Measure.CELLS


def test_text_that_would_be_too_big_to_load_is_not_saved():
    deep = chain(42_000)
    long = {number: Thing("🦉" * MAX_TEXT) for number in deep.things}
    with pytest.raises(TooBig) as refused:
        write_tree(replace(deep, things=long), "qa")
    assert refused.value.measure is Measure.BYTES


@pytest.mark.parametrize("format", ["csv", "qa"])
def test_only_json_can_hold_an_empty_tree(format):
    with pytest.raises(EmptyTree):
        write_tree(Tree("Nothing yet"), format)


def test_a_column_can_be_added_after_a_saved_tables_signature():
    text = "name,Big?,parlour names=as-written language=en,Wild?\nTiger,no,,no\nDuck,no,,yes\n"
    assert outline(read(text).tree) == ("Wild?", "Duck", "Tiger")
