"""Finding a thing by its name."""

from games.guess.browsing.engine.suggestions import things
from games.guess.core.engine.tree import NO, YES, Question, Thing
from games.guess.core.store.knowledge import recall
from tests.support.guess import plant
from tests.support.guesser import table

THINGS = [
    Thing("un éléphant de mer"),
    Thing("un éléphant", "🐘"),
    Thing("ein Seelöwe"),
    Thing("ein Löwe"),
    Thing("a ladybird", other_names=("a bug",)),
    Thing("a bug"),
    Thing("une pâte"),
    Thing("du pâté"),
]


def test_accents_may_be_left_out_and_an_exact_name_comes_first(small_family):
    rows = (bytes(YES if number >> bit & 1 else NO for bit in range(3)) for number in range(8))
    with_rows = [thing._replace(table=row) for thing, row in zip(THINGS, rows, strict=True)]
    questions = [Question(f"Bit {bit}?", column=bit) for bit in range(3)]
    slug = plant(small_family, table("Words", with_rows, questions))
    expected = {
        "elephant": ["un éléphant", "un éléphant de mer"],
        "🐘": ["un éléphant"],
        "Loewe": ["ein Löwe", "ein Seelöwe"],
        "lowe": ["ein Löwe", "ein Seelöwe"],
        "bug": ["a bug", "a ladybird"],
        "pâté": ["du pâté", "une pâte"],
        "pâte": ["une pâte", "du pâté"],
    }
    found = {typed: things(recall(small_family.db, slug).belief, typed) for typed in expected}
    assert {typed: [each.name for each in found[typed]] for typed in found} == expected
