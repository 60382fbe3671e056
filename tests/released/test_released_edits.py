"""Each kind of change that release 1.0 kept in a history reads as it did, and can be put back."""

import shutil
from pathlib import Path

from games.shared.settings import Settings
from tests.support.family import Family
from tests.support.guess import GuessPlayer, stored
from tests.support.tree_files import outline

NEWEST_FIRST = [
    "renamed the tree “Pets” as “Our pets”",
    "made me forget a bat",
    "merged a cat into Fido",
    "renamed “Rex” as “🐕 Fido”",
    "said that “Can it fly?” is Yes for an owl",
    "swapped the answers to “Can it fly?”",
    "merged “Does it purr?” into “Is it purring?”",
    "taught me a bee, with the question “Is it purring?”",
    "took away one way to a cat",
    "taught me another way to find a cat, with the question “Does it miaow?”",
]


def test_every_old_change_is_put_back(tmp_path):
    shutil.copy(Path(__file__).parent / "1.0-edits/parlour.db", tmp_path)
    family = Family(Settings(tmp_path))
    tab = family.browser(GuessPlayer).open("/guess/pets/history")
    for summary in NEWEST_FIRST:
        # He was the fox when he made them, and is the panda now.
        assert f"🐼 Dad {summary}" in tab.text("#history")
        assert tab.click(f"Put back: {summary}").status == 200
    tree = stored(family, "pets")
    family.close()
    assert tree.name == "Pets"
    assert outline(tree) == (
        "Can it fly?",
        ("Is it furry?", "a bat", "an owl"),
        ("Does it purr?", "a cat", "Rex"),
    )
