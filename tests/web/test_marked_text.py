"""Every template, in every state that it has, leaves its words to gettext."""

import re

import pytest
from bs4 import BeautifulSoup
from jinja2 import Environment

from games.shared.resources import TEMPLATES
from tests.support.words import unmarked

FILES = sorted(str(file.relative_to(TEMPLATES)) for file in TEMPLATES.rglob("*.*"))


def literal_html(source):
    source = source.replace("{% block boost %}false", "")  # The value of an attribute.
    return "".join(
        text if kind == "data" else " " * kind.endswith("_begin")
        for _, kind, text in Environment().lex(source)
    )


def test_no_template_has_words_of_its_own():
    found = {}
    for name in FILES:
        html = literal_html((TEMPLATES / name).read_text("utf-8"))
        if words := unmarked(BeautifulSoup(f"<div>{html}</div>", "html.parser")):
            found[name] = words
    assert len(FILES) > 40
    assert found == {}


@pytest.mark.parametrize("html", ["<p>{{ n }} moves</p>", '<a aria-label="Go back">{{ x }}</a>'])
def test_the_check_sees_words_that_are_left_unmarked(html):
    [words] = unmarked(BeautifulSoup(literal_html(html), "html.parser"))
    assert re.fullmatch("moves|Go back", words)
