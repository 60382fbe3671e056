"""Nothing relies on what Safari 15.4 lacks. Every iOS 15 device can run that."""

import re

import pytest

from games.shared.resources import STATIC

# What merely adds polish where it is known, such as `text-wrap`, is not listed.
TOO_NEW = {
    "css": {
        r"color-mix\(": "a { color: color-mix(in srgb, red, blue) }",
        r"light-dark\(|\(from ": "a { color: rgb(from red r g b) }",
        r"\dcq(w|h|i|b|min|max)\b": "a { width: 50cqw }",
        r"@(container|property|scope|starting-style)\b": "@container (min-width: 1px) {}",
        r"@media[^{]*[<>]": "@media (width < 30rem) {}",
        r"overflow(-[xy])?: *clip\b": "a { overflow: clip }",
        r"\bsubgrid\b": "a { grid-template-rows: subgrid }",
        r"\dr?lh\b": "a { height: 2lh }",
        r"(^|[{};\s])&": "a { &:hover { color: red } }",
    },
    "js": {
        r"AbortSignal\.(timeout|any)\b": "AbortSignal.timeout(1)",
        r"\.(requestSubmit|showPicker|showPopover|checkVisibility)\(": "form.requestSubmit()",
        r"\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync)\(": "all.toSorted()",
        r"\brequestIdleCallback\(|URL\.(canParse|parse)\(": "requestIdleCallback(go)",
        r"\(\?<[=!]": "/(?<=a)b/",
        r"\bstatic *\{": "class A { static {} }",
    },
}


def too_new(text, kind):
    return [pattern for pattern in TOO_NEW[kind] if re.search(pattern, text)]


@pytest.mark.parametrize("kind", TOO_NEW)
def test_no_file_that_a_game_loads_is_too_new(kind):
    files = [*STATIC.glob(f"{kind}/*.{kind}"), *STATIC.glob(f"vendor/htmx/*.{kind}")]
    found = {file.name: too_new(file.read_text("utf-8"), kind) for file in files}
    assert len(found) > 5
    assert {name: patterns for name, patterns in found.items() if patterns} == {}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_the_check_sees_each_thing_that_it_looks_for(kind):
    for pattern, example in TOO_NEW[kind].items():
        assert too_new(example, kind) == [pattern]
