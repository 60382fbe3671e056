"""What a child types gets a true answer, or a question back."""

import csv
from functools import cache

import pytest

from benchmarks.starters import starter_tree
from games.guess.core.engine.belief import Belief
from games.guess.core.engine.names import Names
from games.guess.starters.engine.asking import EITHER_ANSWER, packaged_ways
from games.guess.starters.engine.source import packaged_source
from games.guess.you_ask.engine import answers
from games.guess.you_ask.engine.game import Action, Move
from games.guess.you_ask.engine.phrasebook import Phrasebook, Wording
from games.guess.you_ask.engine.secrets import secret_of
from games.guess.you_ask.engine.sizes import ladder
from games.guess.you_ask.engine.understanding import understand
from tests.support.mystery import Asker, think_of


@cache
def starter(slug, language):
    belief = Belief(starter_tree(slug, language))
    wordings = [Wording(id, it.text, it.source) for id, it in belief.questions.items()]
    return belief, Phrasebook(language, wordings), Names.of(belief)


def reply(slug, name, typed, language="en"):
    belief, phrasebook, names = starter(slug, language)
    secret, meant = secret_of(belief, names.called(name)[0]), understand(typed, phrasebook, names)
    if not (move := meant.clear and answers.choose(belief, secret, meant)):
        return "asks" if meant.choices else "unknown"
    action, _, answer = answers.clue(belief, secret, move)
    if action is Action.GUESS and answer:
        return "found"
    return {True: "yes", False: "no", None: "unsure"}[answer]


CASES = {
    "no word is dropped": [
        ("anything", "duck", "does it have for legs", "no"),
        ("anything", "cow", "it has for legs", "yes"),
        ("anything", "motorbike", "has it got for wheels", "no"),
        ("animals", "goose", "has it got to legs", "yes"),
        ("animals", "fox", "does it only eat meat", "asks"),
        ("animals", "cow", "does it only eat meat", "no"),
        ("animals", "robin", "is it all brown", "asks"),
    ],
    "only what carries over": [
        ("characters", "Cinderella", "is she a princess", "yes"),
        ("characters", "Cinderella", "is it a wizard", "no"),
        ("animals", "walrus", "does it live at the south pole", "asks"),
        ("animals", "camel", "does it live at the south pole", "no"),
        ("animals", "shark", "does it live in the ocean", "yes"),
        ("animals", "seagull", "does it live in the ocean", "no"),
        ("animals", "wolf", "does it bark", "asks"),
        ("anything", "spoon", "can i hold it", "yes"),
        ("animals", "Pinguin", "lebt es am Nordpol", "asks", "de"),
        ("characters", "Cenicienta", "es un príncipe", "no", "es"),
        ("characters", "Cendrillon", "c'est un prince", "no", "fr"),
    ],
    "order counts": [
        ("animals", "horse", "is a cat bigger than it", "no"),
        ("animals", "ant", "is a sheep bigger than it", "yes"),
        ("animals", "whale", "am i bigger than it", "no"),
        ("animals", "horse", "is a hare faster than it", "unknown"),
        ("animals", "shark", "is there water in it", "asks"),
        ("animals", "Pferd", "ist eine Katze größer als es", "no", "de"),
        ("animals", "caballo", "un gato es más grande que él", "no", "es"),
        ("animals", "cheval", "un chat est plus grand que lui", "no", "fr"),
    ],
    "sizes": [
        ("animals", "bear", "is it bigger than a dog", "yes"),
        ("animals", "rabbit", "is it bigger than a dog", "no"),
        ("animals", "chihuahua", "is it smaller than a fox", "yes"),
        ("animals", "lion", "is it bigger than a tiger", "unsure"),
    ],
    "spelt as it sounds": [
        ("animals", "bear", "duz it hav fer", "yes"),
        ("animals", "tiger", "dus it hav klaws", "yes"),
        ("animals", "swan", "is it wyte", "yes"),
        ("animals", "pig", "has it got a kurly tail", "yes"),
    ],
    "other forms of a name": [
        ("anything", "knife", "knives", "found"),
        ("animals", "ostrich", "ostriches", "found"),
        ("animals", "Maus", "Mäuse", "found", "de"),
        ("animals", "león", "leones", "found", "es"),
        ("animals", "cheval", "chevaux", "found", "fr"),
    ],
    "nothing fits": [
        ("animals", "bear", "does it wear shoes", "unknown"),
        ("animals", "bear", "does it make things", "unknown"),
        ("anything", "bottle", "can i smash it", "unknown"),
    ],
}


@pytest.mark.parametrize("kind", CASES)
def test_each_kind_of_question(kind):
    given = [(*case[:3], reply(*case[:3], *case[4:]), *case[4:]) for case in CASES[kind]]
    assert given == CASES[kind]


def test_childrens_questions_are_never_answered_falsely_and_mostly_at_once(reference_data):
    with (reference_data / "typed/questions.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    said = [(reply(it["tree"], it["secret"], it["typed"]), it["right"], it["typed"]) for it in rows]
    assert [each for each in said if f"not {each[0]}" == each[1]] == []
    covered = [each for each in said if not each[1].startswith("not ")]
    assert [it for it in covered if it[0] not in (it[1], "asks", "unsure", "unknown")] == []
    assert sum(given == right for given, right, _ in covered) >= 0.9 * len(covered)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.slow
def test_no_narrower_or_wider_way_is_taken_for_its_question(language):
    belief, phrasebook, names = starter("anything", language)
    ids = {question.source: id for id, question in belief.questions.items()}
    taken = [
        way.text
        for key, ways in packaged_ways(language).items()
        for way in ways
        if way.carries != EITHER_ANSWER
        for meant in [understand(way.text, phrasebook, names)]
        for move in [Move(Action.OPPOSITE if way.is_opposite else Action.ASK, ids[key])]
        if move in meant.clear and meant.only.get(move) not in way.carries
    ]
    assert taken == []


def test_the_ladder_of_sizes_names_real_things_and_agrees_with_their_answers():
    assert ladder().keys() <= {thing.key for thing in packaged_source().things()}
    belief, _, names = starter("anything", "en")
    ids = {question.source: id for id, question in belief.questions.items()}
    for other in "cat", "car", "house":
        by_ladder = answers.leanings(belief, Move(Action.BIGGER, names.called(other)[0]))
        by_answer = answers.leanings(belief, Move(Action.ASK, ids[f"bigger-than-{other}"]))
        assert (by_ladder * by_answer >= 0).all()


@pytest.mark.starters
@pytest.mark.parametrize(
    ("secret", "typed", "said", "sort"),
    [
        ("a mum", "is it an animal", "It depends", "unsure"),
        ("a wasp", "does it eat meat", "It depends", "unsure"),
        ("a circus", "does it make people laugh", "Usually", "yes"),
        ("Elsa", "is it real", "Not really", "no"),
    ],
)
def test_an_answer_that_is_not_flat_says_so(sqlite_family, monkeypatch, secret, typed, said, sort):
    think_of(monkeypatch, sqlite_family, "anything", secret)
    child = sqlite_family.browser(Asker).open("/guess/anything/ask").type(typed)
    assert child.text(f"#prompt .reply.{sort}") == f"{said}."
    assert child.answers[0].endswith(said)


@pytest.mark.starters
def test_where_no_answer_carries_over_the_turn_is_free_and_the_question_is_offered(
    sqlite_family, monkeypatch
):
    think_of(monkeypatch, sqlite_family, "animals", "a penguin")
    child = sqlite_family.browser(Asker).open("/guess/animals/ask").type("is it in the arctic")
    assert (child.prompt, child.answers) == ("Do you mean this?", [])
    assert child.click("snowy").prompt == "Does it live where it is snowy? Yes!"
