"""What the starters tell a child is true, and their words mean what a child means."""

import re

import pytest

from games.guess.core.engine.tree import BLANK, LEAST_YES, MOST_NO
from games.guess.core.engine.wording import thing_key
from games.guess.starters.engine.catalogue import STARTERS
from games.guess.starters.engine.source import packaged_source
from games.guess.starters.engine.words import packaged_words


@pytest.fixture(scope="module")
def source():
    return packaged_source()


@pytest.fixture(scope="module")
def says(source):
    things = {thing.key: thing for thing in source.things()}
    columns = {question.key: at for at, question in enumerate(source.vocabulary.questions)}

    def answer(thing, question):
        cell = things[thing].answers[columns[question]]
        return "depends" if cell == BLANK else "yes" if cell >= LEAST_YES else "no"

    return answer


@pytest.mark.parametrize(
    ("thing", "question", "answer"),
    [
        ("whale", "fish", "no"),
        ("penguin", "feathers", "yes"),
        ("monkey", "america", "yes"),
        ("parrot", "america", "yes"),
        ("carrot", "underground", "yes"),
        ("cat", "jumps", "yes"),
        ("cat", "fuzzy", "yes"),
        ("postbox", "yellow", "depends"),
        ("skin", "black", "depends"),
        ("pirate", "woman", "depends"),
        ("mum", "grown-ups", "depends"),
        ("musician", "instrument", "no"),
        ("mouse", "rodent", "yes"),
        ("rabbit", "rodent", "no"),
        ("koala", "marsupial", "yes"),
        ("sheep", "horns", "depends"),
        ("rose", "yellow", "depends"),
        ("dad", "america", "depends"),
        ("bus", "white", "depends"),
        ("doll", "long-hair", "depends"),
        ("jellyfish", "see-through", "yes"),
        ("superman", "runs-fast", "yes"),
        ("rainbow", "heavy", "no"),
        ("ghost", "heavy", "no"),
        ("priest", "religion", "yes"),
    ],
)
def test_it_states_what_is_true(says, thing, question, answer):
    assert says(thing, question) == answer


def test_only_food_is_a_countrys_food(source):
    asked = enumerate(source.vocabulary.questions)
    cuisines = [at for at, each in asked if re.fullmatch(r"Is it [A-Z].* food\?", each.text)]
    assert len(cuisines) == 5
    others = [thing for thing in source.things() if "food" not in thing.headings]
    assert [
        each.key for each in others for at in cuisines if not 0 < each.answers[at] <= MOST_NO
    ] == []


def test_either_answer_to_alive_real_or_made_is_forgiven_for_a_character(source, says):
    characters = [thing.key for thing in source.things(frozenset({"character"}))]
    assert len(characters) >= 400
    assert {"pikachu", "elsa", "bluey", "easter bunny"} <= set(characters)
    assert {says(each, "character") for each in characters} == {"yes"}
    assert says("elsa", "make-believe") == says("harry potter", "make-believe") != "depends"
    questions = ("alive", "man-made")
    assert {says(each, question) for each in characters for question in questions} == {"depends"}


@pytest.mark.parametrize("slug", STARTERS)
def test_a_kinds_everyday_thing_is_in_its_starter(source, slug):
    things = source.things(STARTERS[slug].headings)
    parents = {thing.kind_of for thing in things} - {""}
    assert parents
    assert parents <= {thing.key for thing in things}


def test_there_are_kinds_to_teach_famous_people_among(source):
    assert {"singer", "footballer", "actor", "youtuber"} <= {t.kind_of for t in source.things()}


def test_three_stars_are_rare(source):
    assert 100 < sum(thing.fame == 3 for thing in source.things()) < 170


@pytest.mark.parametrize(
    ("code", "name", "meant"),
    [
        ("en", "a tyre", {"tyre"}),
        ("en", "oil", {"oil"}),
        ("de", "eine Schildkröte", {"tortoise", "turtle"}),
        ("de", "ein Hirsch", {"deer", "stag"}),
        ("fr", "un cerf", {"deer", "stag"}),
        ("fr", "une poule", {"chicken", "hen"}),
        ("es", "una gallina", {"chicken", "hen"}),
        ("de", "Aschenputtel", {"cinderella"}),
        ("es", "Bob Esponja", {"spongebob"}),
        ("fr", "Dark Vador", {"darth vader"}),
    ],
)
def test_a_name_finds_all_that_it_means_and_nothing_else(source, code, name, meant):
    words = packaged_words(code, source)
    names = {thing.key: map(thing_key, words.names(thing.key)) for thing in source.things()}
    assert {key for key, own in names.items() if thing_key(name) in own} == meant
