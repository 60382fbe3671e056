"""How a file's names are said, and in which language."""

import pytest

from games.guess.files.engine.naming import NameStyle
from tests.support.reading import answers, doubts, names, read


def as_text(written):
    *others, last = written.split(", ")
    return "".join(f"Q:Number {at}?\nA:{name}\n" for at, name in enumerate(others)) + f"A:{last}"


def as_table(written):
    rows = (f"{name},{at % 2}\n" for at, name in enumerate(written.split(", ")))
    return "name,Is it odd?\n" + "".join(rows)


@pytest.mark.parametrize("file_of", [as_text, as_table])
@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Uncle Ray, Sarah, Wren, Robin, Baby Leo", None),
        ("Mina Torvik, Otto Brandvold, Rolf Berry", None),
        ("Rex, Biscuit, Pepper, Tilly", None),
        ("an owl, chicken, Robin", None),
        ("eine Katze, ein Hund", None),
        ("Mum, Rex, goldfish", "Mum, Rex, a goldfish"),
        ("Rex, cat, dog, owl, hen, fox", "Rex, a cat, a dog, an owl, a hen, a fox"),
        ("zorse, rice, scissors", "a zorse, rice, scissors"),
        ("Cat, OWL, Sea Lion, Rice, Zorblax", "a cat, an owl, a sea lion, rice, a zorblax"),
    ],
)
def test_names_are_kept_unless_lower_case_or_nearly_all_known(file_of, written, said):
    assert ", ".join(names(read(file_of(written)).tree)) == (said or written)


@pytest.mark.parametrize(
    ("language", "wording", "said"),
    [
        ("en", NameStyle.AS_WRITTEN, ["Blue Zorse", "orc", "German Shepherd"]),
        ("en", NameStyle.KINDS, ["a blue zorse", "an orc", "a German shepherd"]),
        ("de", NameStyle.KINDS, ["Blue Zorse", "orc", "German Shepherd"]),
        ("fr", NameStyle.KINDS, ["blue zorse", "orc", "german shepherd"]),
    ],
)
def test_the_person_has_the_last_word(language, wording, said):
    file = as_text("Blue Zorse, orc, German Shepherd")
    assert names(read(file, language=language, names=wording).tree) == said


@pytest.mark.parametrize(
    ("text", "language", "said", "question"),
    [
        ("nombre,¿Vuela?\nBúho,sí\nCanelo,no\n", "es", ["Búho", "Canelo"], "¿Vuela?"),
        (
            "ser,Tiene alas\naguila,1\nleon,0\n",
            "es",
            ["un aguila", "un leon"],
            "¿Tiene alas?",
        ),
        ("Tier;Fliegt es?\nEule;ja\nMinka;nein\n", "de", ["Eule", "Minka"], "Fliegt es?"),
        ("bête;vole\nun hibou;OUI\nun chat;Non\n", "fr", ["un hibou", "un chat"], "Vole\u00a0?"),
        (
            "nombre,vuela\ngallina,1\noso_dormido,0\n",
            "es",
            ["una gallina", "oso dormido"],
            "¿Vuela?",
        ),
    ],
)
def test_a_table_shows_its_language_and_gets_no_english_article(text, language, said, question):
    tree, _ = read(text)
    assert (tree.language, names(tree), answers(tree)) == (language, said, {question: "y n"})


@pytest.mark.parametrize(
    ("written", "results"),
    [
        ("Mum, Dad, Tiger", ["Mum, Dad, Tiger", "a mum, a dad, a tiger"]),
        ("Cat, Dog, Zorblax", ["a cat, a dog, a zorblax", "Cat, Dog, Zorblax"]),
    ],
)
def test_names_that_could_be_said_either_way_are_asked_about(written, results):
    assert doubts(as_table(written)) == {"How are the names said?": results}


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Name,Brille\nOma,1\nUwe,0\n", "de"),
        ("Name,Brille\nMina,yes\nUwe,no\n", "en"),
        ("name,flies\nowl,1\ncat,0\n", "en"),
        ('{"question": "¿Tu animal nada?", "yes": "Nemo", "no": "Simba"}', "es"),
    ],
)
def test_a_tree_is_in_the_language_of_the_page_unless_the_file_says_otherwise(text, language):
    assert read(text, page="de").tree.language == language


def test_a_file_in_two_languages_is_asked_about():
    text = "name,Can it sing?\nMina,ja\nUwe,nein\n"
    assert doubts(text) == {"Which language is it in?": ["English", "Deutsch"]}


@pytest.mark.parametrize(
    ("encoding", "name"), [("mac-roman", "Jörg"), ("cp850", "Jörg"), ("windows-1251", "Мина")]
)
def test_a_file_that_is_not_unicode_or_plainly_from_windows_is_asked_about(encoding, name):
    data = as_table(f"{name}, Uwe").encode(encoding)
    [spellings] = doubts(data).values()
    assert name in spellings
    assert len(set(spellings)) == len(spellings) > 1
    assert names(read(data, encoding=encoding).tree) == [name, "Uwe"]
