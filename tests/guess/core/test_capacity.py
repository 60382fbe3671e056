"""Every tree that Parlour can hold saves as JSON that loads again."""

import random
from dataclasses import replace

import pytest

from games.guess.core.engine.tree import MAX_NUMBER, MAX_TEXT, Mention, Question, Thing, Tree, Votes
from games.guess.core.store import capacity
from games.guess.core.store.transfer import add_tree
from games.guess.core.store.trees import tree_label
from games.guess.files.engine import recognising, write_tree
from games.guess.files.engine.refusals import MAX_BYTES
from games.guess.files.store.loading import export_tree, import_tree
from games.guess.files.store.uploads import Upload
from tests.support.guess import GuessPlayer, plant
from tests.support.tree_files import PETS, chain

WIDEST = "🦉" * MAX_TEXT
FULLEST = replace(
    PETS,
    things={
        at: Thing(WIDEST, "🦉" * 16, MAX_NUMBER, ('"' * MAX_TEXT,) * 20, 3, WIDEST, b"e" * 9000)
        for at in PETS.things
    },
    questions={
        at: Question(f"{at}{WIDEST[1:]}", "🦉" * 16, at, 3, MAX_NUMBER, MAX_NUMBER, WIDEST)
        for at in PETS.questions
    },
    history=[
        PETS.history[1]._replace(
            who=WIDEST, summary=WIDEST, mentions=(Mention("name", WIDEST),) * 9
        )
    ]
    * 20,
)
BAREST = replace(
    chain(200),
    evidence={(at, at): Votes(MAX_NUMBER, MAX_NUMBER) for at in range(1, 200)},
    history=[PETS.history[1]._replace(who="", kind="a", summary="")] * 2000,
)


def size(family, slug):
    with family.db.read() as session:
        return capacity.size_when_saved(session, tree_label(session, slug).id)


def test_a_tree_is_never_bigger_when_saved_than_it_was_measured(family):
    for tree in (FULLEST, BAREST, Tree("Empty", starter=WIDEST)):
        with family.db.write() as session:
            slug = add_tree(session, tree, None)
        assert len(export_tree(family.db, slug, "json").data) <= size(family, slug)


def test_a_tree_learns_until_it_is_full_and_then_still_loads(sqlite_family, monkeypatch):
    plant(sqlite_family, PETS)
    most = size(sqlite_family, "pets") + 8_000
    for module in (capacity, recognising):
        monkeypatch.setattr(module, "MAX_TREE_BYTES", most)
    plant(sqlite_family, replace(PETS, name="Full"))
    tab, learnt = sqlite_family.browser(GuessPlayer), 0
    while "too big to save" not in _teach(tab, learnt).text():
        learnt += 1
        assert learnt < 10
    assert learnt > 1
    saved = export_tree(sqlite_family.db, "full", "json").data
    assert (
        len(import_tree(sqlite_family.db, None, Upload(saved, "")).loaded.tree.things) == 3 + learnt
    )


def _teach(tab, number):
    tab.play("full", "Yes", *["No"] * number, "No")
    return tab.teach(f"beast {number}", f"Is it number {number}?")


def saves_and_loads_again(family, data):
    slug = import_tree(family.db, None, Upload(data, "big")).slug
    saved = export_tree(family.db, slug, "json").data
    return saved, import_tree(family.db, None, Upload(saved, "")).loaded.tree


@pytest.mark.slow
def test_the_biggest_text_saves_as_json_that_loads(sqlite_family):
    tree = chain(80_000)
    things = {at: Thing(f"A thing {at} ".ljust(MAX_TEXT, '"')) for at in tree.things}
    questions = {at: Question(f"Is {at} ".ljust(MAX_TEXT - 1, "z") + "?") for at in tree.questions}
    text = write_tree(replace(tree, things=things, questions=questions), "qa")
    saved, again = saves_and_loads_again(sqlite_family, text)
    assert len(saved) > MAX_BYTES > len(text) > 45_000_000
    assert again.things == things


@pytest.mark.slow
def test_a_table_of_a_million_answers_and_one_more_lesson_loads_from_every_format(sqlite_family):
    chance = random.Random(1)
    lines = ["name," + ",".join(f"Is it {number}?" for number in range(200))]
    lines += (f"Beast {number}," + ",".join(chance.choices("yn", k=200)) for number in range(5000))
    table = import_tree(
        sqlite_family.db, None, Upload("\n".join(lines).encode(), "big")
    ).loaded.tree
    tab = sqlite_family.browser(GuessPlayer).open("/guess/big")
    while "Teach me" not in tab.text():
        tab.click("No")
    tab.teach("zorse", "Is it stripy?")
    for format in ("json", "qa", "csv"):
        saved = export_tree(sqlite_family.db, "big", format).data
        again = import_tree(sqlite_family.db, None, Upload(saved, "again")).loaded.tree
        assert len(again.things) == len(table.things) + 1
