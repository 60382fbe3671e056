"""Comparing a tree with the file that a release saved from it."""

import json

PARTS = ("things", "questions", "nodes", "evidence", "history")


def rows_then_and_now(family, release):
    """By part, with only the columns that there were then."""
    then = json.loads((release / "pets.json").read_bytes())
    now = json.loads(family.run("tree", "export", "Pets").stdout)
    assert now["name"] == then["name"]
    widths = {part: len(then[part]["columns"]) for part in PARTS}
    return (
        {part: [row[:width] for row in saved[part]["rows"]] for part, width in widths.items()}
        for saved in (then, now)
    )


def who_did_what(rows):
    """A line's words are worked out afresh, but its time, player and kind stay."""
    return [row[:3] for row in rows["history"]]
