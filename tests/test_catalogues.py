"""Every catalogue is whole and fits the code. `python -m scripts.translations` updates them."""

import ast
import re

import pytest
from babel.messages import Catalog

from games.shared.catalogues import codes, forms, placeholders, read
from scripts.translations import as_file, is_translated, is_variant, marked_messages, update
from tests.support.server import ROOT

BRITISH = re.compile(
    r"\b(noughts|draws?|drew|drawn|ladybirds?|football|(un)?tick(ed)?|cancell(ed|ing)|centres?"
    r"|(col|fav|neighb|behavi|hon)our\w*|(recogn|organ|apolog|custom)is\w+|grey|maths|mum"
    r"|catalogues?|licences?|practis\w+|programmes?|whilst|straight away|full stop|way round)\b",
    re.I,
)


@pytest.fixture(scope="module")
def marked():
    return marked_messages()


@pytest.fixture(scope="module", params=codes()[1:])
def catalogue(request):
    return read(request.param)


def entries(catalogue):
    return {(each.context, forms(each.id)): each for each in catalogue if each.id}


def fixed_parts(text):
    """A plural's form may spell out its number, as in "Played once"."""
    return placeholders(text) - {"%(num)s"}, sorted(re.findall(r"<[^>]*>", text))


def fits(message, plural_forms):
    english, translated = forms(message.id), forms(message.string)
    if len(translated) != (plural_forms if message.pluralizable else 1):
        return False
    if ("%(num)s" in english[-1]) != ("%(num)s" in translated[-1]):
        return False
    allowed = [fixed_parts(each) for each in english]
    return all(fixed_parts(each) in allowed for each in translated)


def catalogue_of(english, translated):
    catalogue = Catalog("de")
    catalogue.add(english, translated)
    return catalogue


def test_the_promised_languages_are_there():
    assert {"en_GB", "en_US", "de", "es", "fr"} <= set(codes())


def test_nothing_is_missing_or_fuzzy(catalogue, marked):
    found = entries(catalogue)
    wanted = found if is_variant(str(catalogue.locale)) else entries(marked)
    assert [key for key in wanted if key not in found or not is_translated(found[key])] == []


def test_nothing_is_stale(catalogue, marked):
    assert entries(catalogue).keys() - entries(marked).keys() == set()


def test_placeholders_tags_and_plurals_match_the_english(catalogue):
    translated = filter(is_translated, entries(catalogue).values())
    assert [each.string for each in translated if not fits(each, catalogue.num_plurals)] == []


@pytest.mark.parametrize(
    ("english", "translated"),
    [
        ("Hi %(name)s", "Hallo"),
        ("Hi %(name)s", "Hallo %(nmae)s"),
        ("Hi %(name)s", "Hallo %(name)"),
        ("Sure", "100 % sicher"),
        ("It is <b>on</b>", "Es ist <b>an"),
        (("%(num)s hop", "%(num)s hops"), ("%(num)s Sprung",)),
        (("%(num)s hop", "%(num)s hops"), ("Ein Sprung", "Sprünge")),
    ],
)
def test_a_mismatch_is_noticed(english, translated):
    [message] = entries(catalogue_of(english, translated)).values()
    assert not fits(message, 2)


def test_american_english_has_no_british_word(marked):
    american = entries(read("en_US"))
    shown = [american[key].string if key in american else key[1] for key in entries(marked)]
    texts = [re.sub(r"%\(\w+\)s", "", text) for each in shown for text in forms(each)]
    assert [text for text in texts if BRITISH.search(text)] == []


def test_american_english_lists_only_what_differs():
    assert [each.id for each in read("en_US") if forms(each.id) == forms(each.string)] == []


def test_every_sentence_marked_in_python_is_extracted(marked):
    """Babel passes over a call that is inside an f-string."""
    literals = {
        call.args[call.func.id == "pgettext"].value
        for file in (ROOT / "games").rglob("*.py")
        if "games.shared.language" in (source := file.read_text("utf-8"))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "ngettext", "pgettext")
        and isinstance(call.args[call.func.id == "pgettext"], ast.Constant)
    }
    assert "x is the row and y is the column." in literals
    assert literals - {english[0] for _context, english in entries(marked)} == set()


def test_a_reworded_message_keeps_its_translation_as_a_hint():
    catalogue = catalogue_of("That square is taken.", "Dieses Feld ist besetzt.")
    update(catalogue, catalogue_of("That square is already taken.", ""))
    [message] = entries(catalogue).values()
    assert message.string == "Dieses Feld ist besetzt."
    assert not is_translated(message)


def test_updating_twice_gives_the_same_file_with_no_dates_or_blanks_to_fill_in(marked):
    catalogue = read("en_US")
    update(catalogue, marked)
    first = as_file(catalogue)
    update(catalogue, marked)
    assert as_file(catalogue) == first
    assert not re.search(rb"FULL NAME|EMAIL|VERSION|Date:", first)
