"""Answers in a terminal, in each language."""

import click
import pytest
from click.testing import CliRunner

from games.shared import catalogues
from games.shared.asking import answers, choose, confirm
from games.shared.language import current


def asked(code, question, typed):
    """Return the answer, and how many times it was asked for."""
    found = []
    before = current.set(catalogues.load(code))
    try:
        command = click.command("ask")(lambda: found.append(question("Well?")))
        output = CliRunner().invoke(command, input=typed, catch_exceptions=False).output
    finally:
        current.reset(before)
    return *found, output.count("Well?")


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("es", "si", True),
        ("es", "SÍ!", True),
        ("es", "si\u0301", True),
        ("es", "s", True),
        ("es", "no", False),
        ("es", "no se", None),
        ("es", "?", None),
        ("de", "weiss nicht", None),
        ("fr", "j", None),
        ("en_GB", "s", None),
    ],
)
def test_accents_and_capitals_do_not_matter(code, typed, meant):
    assert asked(code, lambda prompt: choose(prompt, answers()), f"{typed}\n") == (meant, 1)


def test_enter_alone_is_no_choice():
    assert asked("es", lambda prompt: choose(prompt, answers()), "\nsi\n") == (True, 2)


@pytest.mark.parametrize(
    ("code", "yes"), [("en_GB", "y"), ("en_GB", "YES"), ("de", "j"), ("es", "si"), ("fr", "oui")]
)
def test_confirming_takes_the_languages_own_yes_and_enter_means_no(code, yes):
    assert asked(code, confirm, f"{yes}\n") == (True, 1)
    assert asked(code, confirm, "n\n") == (False, 1)
    assert asked(code, confirm, "\n") == (False, 1)
    assert asked(code, confirm, f"?\n{yes}\n") == (True, 2)
