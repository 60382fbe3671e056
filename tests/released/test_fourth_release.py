"""What release 4.0 stored opens whole."""

import json
from pathlib import Path

import pytest

from tests.released.saved import rows_then_and_now, who_did_what
from tests.support.guess import stored
from tests.support.mystery import Asker
from tests.support.photos import colour_at

RELEASE = Path(__file__).parent / "4.0"


def assert_has_the_whole_tree(family):
    then, now = rows_then_and_now(family, RELEASE)
    assert [now[part] for part in ("things", "questions", "nodes", "evidence")] == [
        then[part] for part in ("things", "questions", "nodes", "evidence")
    ]
    assert who_did_what(now) == who_did_what(then)
    tree, saved = stored(family, "pets"), json.loads((RELEASE / "pets.json").read_bytes())
    assert len(tree.lessons) == len(saved["lessons"]["rows"]) > 0
    assert list(map(colour_at, tree.photos.values())) == ["red"]


def test_an_exported_tree_loads_whole(family):
    assert family.run("tree", "import", RELEASE / "pets.json").exit_code == 0
    assert_has_the_whole_tree(family)


@pytest.mark.starters
def test_a_database_keeps_what_was_taught(reopened):
    things = stored(reopened, "anything").things
    assert [things[it.kind_of].source for it in things.values() if it.name == "Biscuit"] == ["dog"]
    names = {thing.name for thing in stored(reopened, "pets").things.values()}
    assert ("a bat" in names, "a lion" in names) == (True, False)


def test_a_taught_secret_can_be_found(own_copy):
    hidden = own_copy.browser(Asker).open("/players").click("Mum").open("/guess/hide")
    secret = hidden.click("For Sam").path
    sam = own_copy.browser(Asker).open("/players").click("Sam").open(secret)
    assert sam.type("is it from mars").type("zorblax").prompt == "Yes! It’s Zorblax!"
