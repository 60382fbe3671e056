"""A child's own words find the question that they asked, and no other."""

from collections import defaultdict
from functools import cache

import pytest

from benchmarks.starters import starter_tree
from games.guess.core.engine.names import Names
from games.guess.starters.engine.asking import EITHER_ANSWER, packaged_ways
from games.guess.you_ask.engine.game import OF_A_THING, Action
from games.guess.you_ask.engine.grammar import grammar_of
from games.guess.you_ask.engine.phrasebook import Phrasebook, Wording
from games.guess.you_ask.engine.understanding import Trouble, understand

LANGUAGES = "en", "de", "es", "fr"


class Ear:
    """It gives each meaning as a key: "fly", "opposite make-believe" or "guess lion"."""

    def __init__(self, language, questions, things):
        self.questions, self.things = questions, things
        wordings = [Wording(id, *question) for id, question in enumerate(questions)]
        self.phrasebook = Phrasebook(language, wordings)
        self.names = Names(dict(enumerate(names for names, _ in things)))

    def __call__(self, typed):
        clear, choices, trouble, *_ = understand(typed, self.phrasebook, self.names)
        return [*map(self.key, clear)], [*map(self.key, choices)], trouble

    def key(self, move):
        if move.action is Action.LETTER:
            return f"letter {chr(move.subject)}"
        words, key = (self.things if move.action in OF_A_THING else self.questions)[move.subject]
        return f"{move.action} {key or words}".removeprefix("ask ")


@cache
def starter(language="en", slug="animals"):
    tree = starter_tree(slug, language)
    questions = [(each.text, each.source) for each in tree.questions.values()]
    things = [((each.name, *each.other_names), each.source) for each in tree.things.values()]
    return Ear(language[:2], questions, things)


def familys(language, *questions, things=()):
    return Ear(language, [(text, "") for text in questions], [([name], name) for name in things])


CLEAR = {
    "en": {
        "can it fly": "fly",
        "flies?": "fly",
        "IS IT STRIPY": "stripes",
        "has it got fethers": "feathers",
        "has it got 4 legs": "four-legs",
        "is its tail long": "long-tail",
        "is it dangrous": "dangerous",
        "dose it live in the ocean": "sea",
        "is this animal a carnivore": "eats-meat",
        "is it colorful": "bright",
        "is it imaginary": "make-believe",
        "does it live in the rainforest": "jungle",
        "does it hibernate": "hibernates",
        "does it have gills": "gills",
        "is it slow": "slow",
        "is it hairy": "fur",
        "is it bigger than me": "bigger-than-you",
        "is it real": "opposite make-believe",
        "is it smaller than a cat": "opposite bigger-than-cat",
        "does it have no legs": "opposite legs",
        "does it eat people": "eats-people",
        "do people eat it": "eat",
        "can you eat it": "eat",
        "is it consumed by humans": "eat",
        "is it still alive": "opposite extinct",
        "does it have a long sticky tongue": "long-tongue",
        "does it hop or jump": "hops",
        "does it hiss when it's angry": "hisses",
        "does it live in a cage most of the time": "cage",
        "is it usually covered in feathers": "feathers",
        "is it a dinasour": "dinosaur",
        "is it a pheonix": "guess phoenix",
        "is it a bird": "bird",
        "is it a fly": "guess fly",
        "it's a lion": "guess lion",
        "I think it is a LION!": "guess lion",
        "dolfin": "guess dolphin",
        "hipopotamus": "guess hippo",
        "t rex": "guess t. rex",
        "hippos": "guess hippo",
        "is it bigger than an elephant": "bigger elephant",
        "smaller than a jiraffe?": "smaller giraffe",
        "does it start with b": "letter b",
        "does its name begin with the letter A": "letter a",
    },
    "de": {
        "fliegt es": "fly",
        "ist es giftig": "stings",
        "hat es flugel": "wings",
        "ist es ein Fleischfresser": "eats-meat",
        "kann es Gras fressen": "eats-grass",
        "frisst es Menschen": "eats-people",
        "frisst es Fische": "eats-fish",
        "fressen es Menschen": "eat",
        "hat es in der Regel Streifen auf dem Rücken": "stripes",
        "kann man es essen": "eat",
        "lebt es im Regenwald": "jungle",
        "gibt es das wirklich": "opposite make-believe",
        "ist es kleiner als eine Katze": "opposite bigger-than-cat",
        "Loewe": "guess lion",
        "ist es ein lowe": "guess lion",
        "ist es groesser als ein Hund": "bigger dog",
        "fängt es mit B an": "letter b",
    },
    "es": {
        "vuela": "fly",
        "¿tiene pelo?": "fur",
        "tiene uñas": "claws",
        "es un pajaro": "bird",
        "vive en el oceano": "sea",
        "come personas": "eats-people",
        "se puede comer": "eat",
        "se lo come la gente": "eat",
        "por lo general es capaz de volar": "fly",
        "es real": "opposite make-believe",
        "es pequeño": "opposite bigger-than-cat",
        "es un leon": "guess lion",
        "es un pato": "guess duck",
        "es mas grande que un perro": "bigger dog",
        "empieza por la letra a": "letter a",
    },
    "fr": {
        "il a des poils": "fur",
        "est-ce qu'il vole ?": "fly",
        "a-t-il des ailes": "wings",
        "il vit dans l'océan": "sea",
        "il pond des oeufs": "eggs",
        "est-il rapide": "runs-fast",
        "il mange les gens": "eats-people",
        "est-ce que ça se mange": "eat",
        "en général il est couvert de poils": "fur",
        "c'est réel": "opposite make-believe",
        "c'est un lion ?": "guess lion",
        "elephant": "guess elephant",
        "est-ce que c'est l'éléphant": "guess elephant",
        "c'est plus petit qu'un chien": "smaller dog",
        "ça commence par un b": "letter b",
    },
    "en_US": {"is it gray": "grey", "is it a ladybug": "guess ladybird", "is it a bug": "bug"},
}


@pytest.mark.parametrize("language", CLEAR)
def test_what_is_clear_is_understood_at_once(language):
    heard = {typed: starter(language)(typed)[0] for typed in CLEAR[language]}
    assert [it for it, meant in CLEAR[language].items() if meant not in heard[it][-2:]] == []


@pytest.mark.parametrize(
    "typed",
    ["does it like jazz", "do fish eat it", "does it eat mice", "tell", "is it", "???", "a " * 99],
)
def test_it_would_rather_not_know_than_match_wildly(typed):
    assert starter()(typed) == ([], [], None)


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("en", "is it hunted by people"),
        ("en", "do people attack it"),
        ("en", "is it a hunted animal"),
        ("de", "fressen Fische es"),
        ("de", "fressen es Fische"),
        ("de", "können Fische es fressen"),
        ("de", "jagt man es"),
        ("es", "se lo comen los peces"),
        ("es", "es comido por peces"),
        ("fr", "il est mangé par les poissons"),
    ],
)
def test_what_is_done_to_it_is_not_taken_for_what_it_does(language, typed):
    assert starter(language)(typed)[0] == []


def test_a_word_that_describes_is_no_slip_for_a_name():
    ear = familys("en", things=["a sow", "a fairy", "a pail"])
    assert ear("is it slow") == ear("is it hairy") == ([], [], None)
    assert ear("is it pale") == ([], ["guess a pail"], None)


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("does it moo or quack", {"moos", "quacks"}),
        ("is it black or white", {"black", "white"}),
        ("does it have blue feathers", {"blue", "feathers"}),
        ("fly", {"fly", "guess fly"}),
        ("does it have a tale", {"tail"}),
        ("lyon", {"guess lion"}),
    ],
)
def test_real_doubt_is_put_to_the_child(typed, choices):
    clear, offered, _ = starter()(typed)
    assert (clear, set(offered) >= choices) == ([], True)


def test_the_article_tells_a_colour_from_a_fruit_and_size_suits_the_subject():
    food = starter("en", "food")
    heard = [food(typed)[0] for typed in ("is it orange", "is it an orange", "is it big")]
    assert heard == [["guess orange", "orange"], ["guess orange"], ["two-fists"]]


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("en", "What colour is it"),
        ("en", "how many legs does it have"),
        ("de", "welche Farbe hat es"),
        ("es", "¿De qué color es?"),
        ("fr", "il est de quelle couleur"),
        ("fr", "il mange quoi ?"),
    ],
)
def test_an_open_question_is_noticed(language, typed):
    assert starter(language)(typed) == ([], [], Trouble.OPEN)


@pytest.mark.parametrize(
    ("language", "known", "typed"),
    [
        ("en", "Does it like baths?", "doesn't it like baths"),
        ("en", "Does it have no collar?", "has it got a collar"),
        ("de", "Hat es Flügel?", "hat es keine flugel"),
        ("es", "¿Puede volar?", "no puede volar"),
        ("fr", "Est-ce qu’il vole\u00a0?", "il ne vole pas"),
    ],
)
def test_a_negation_is_never_answered_the_wrong_way_round(language, known, typed):
    assert familys(language, known)(typed) == ([], [known], Trouble.NEGATED)


def test_a_familys_own_questions_match_by_their_words():
    sofa, fur, vliegen = "Does it snore on our sofa?", "Does it have fur?", "Kan het vliegen?"
    ear = familys("en", sofa, fur)
    assert (ear("snores on our sofa")[0], ear("is it furry")[0]) == ([sofa], [fur])
    assert ear("does it snore") == ([], [sofa], None)
    dutch = familys("nl", vliegen, "Kan het zwemmen?", things=["Rex"])
    assert (dutch("kan het vliegen")[0], dutch("rex")[0]) == ([vliegen], ["guess Rex"])
    assert dutch("vliegen")[1] == [vliegen]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_way_of_asking_means_two_things(language):
    grammar, meanings = grammar_of(language), defaultdict(set)
    for key, ways in packaged_ways(language).items():
        assert all(way.text.endswith("?") for way in [it for it in ways if it.is_opposite][:1]), key
        for text, is_opposite, carries, _ in ways[1:]:
            assert grammar.gist(text).roots, text
            if carries == EITHER_ANSWER:
                meanings[grammar.gist(text)].add((key, is_opposite))
    assert [keys for keys in meanings.values() if len(keys) > 1] == []


def test_every_question_finds_itself():
    ear = starter()
    assert [key for text, key in ear.questions[::10] if ear(text.lower())[0][-1:] != [key]] == []
