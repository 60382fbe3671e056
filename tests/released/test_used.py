"""Folders that two players used at random through each release's own pages.

Each has lessons in several starters and languages. `held.json` is what that release then showed:
the lessons that still brought their things, and each tree's names, photos and lines of history.
"""

import json
import lzma
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from games.guess.core.models import ChangeRow
from games.guess.core.store import history
from games.guess.core.store.knowledge import recall
from games.guess.core.store.trees import tree_label
from games.shared.settings import Settings
from tests.support.family import Family
from tests.support.guess import LABELS, stored, ways
from tests.support.meddler import first_guess
from tests.support.mystery import Asker
from tests.support.pages import Browser
from tests.support.server import posix_only

FOLDERS = sorted(Path(__file__).parent.glob("*-used"))
# In each migration, while the starters' text is stored, and while the trees are arranged.
KILLED_AT = [
    *(
        "CREATE TABLE change",
        "INSERT INTO change",
        "DROP TABLE lesson",
        "DELETE FROM given_edition",
    ),
    *("DROP TABLE erased_starter", "INSERT INTO starter_text", "UPDATE tree SET .*drawn"),
]
KILL = """
import os, re, signal, sqlalchemy
@sqlalchemy.event.listens_for(sqlalchemy.Engine, "after_cursor_execute")
def kill(connection, cursor, statement, *others):
    if re.match({!r}, statement.strip().replace('"', "")):
        os.kill(os.getpid(), signal.SIGKILL)
"""
ANSWERS = {label: answer for answer, label in LABELS.items()}


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def used(request, tmp_path):
    packed = (request.param / "parlour.db.xz").read_bytes()
    (tmp_path / "parlour.db").write_bytes(lzma.decompress(packed))
    with closing(Family(Settings(tmp_path))) as family:
        yield family, json.loads((request.param / "held.json").read_bytes())


def guess_after(family, slug, name, answers):
    """A question whose words have changed since gets the answer that the lesson has for it.

    Those releases let a lesson ignore a later correction, which now changes its answer.
    """
    tree, belief = recall(family.db, slug)[2:]
    [thing] = [id for id, it in tree.things.items() if name in it.name]
    its = {q: a for it in tree.lessons if it.thing == thing for q, a in it.answers.items()}
    said = {
        id: ANSWERS[answers[it.text]] for id, it in tree.questions.items() if it.text in answers
    }
    corrected = {q: answer for (about, q), answer in tree.corrections.items() if about == thing}
    guess = first_guess(belief, thing, its | said | corrected)[1]
    return name if guess == thing else guess and tree.things[guess].name


def assert_holds(family, held):
    lessons = held["lessons"]
    assert [guess_after(family, **it) for it in lessons] == [it["name"] for it in lessons]
    for slug, old in held["trees"].items():
        tree = stored(family, slug)
        names = {name for it in tree.things.values() for name in (it.name, *it.other_names)}
        assert names >= set(old["names"]), slug
        assert len(tree.photos) >= old["photos"]
        assert len(tree.history) >= old["lines"]
    for name, count in held.get("stickers", {}).items():
        player = family.browser(Asker).open("/players").click(name)
        assert len(player.open("/players/me").page.select(".stickers a.won")) == count
        secrets = player.open("/").page.select("a[href^='/guess/hide/']")
        assert [player.open(it["href"]).status for it in secrets] == [200] * held["secrets"][name]


def test_what_the_family_made_is_there_and_still_works(used):
    assert_holds(*used)


@pytest.mark.slow
def test_it_comes_across_to_postgresql_too(used, cluster, tmp_path_factory):
    old, held = used
    with closing(Family(Settings(tmp_path_factory.mktemp("new"), cluster.new_database()))) as new:
        assert new.run("copy", old.settings.default_database).exit_code == 0
        assert_holds(new, held)


@pytest.mark.slow
@posix_only
def test_an_upgrade_that_is_killed_at_any_step_is_finished_at_the_next_start(used):
    family, held = used
    for statement in KILLED_AT:
        start = f"{KILL.format(statement)}\nfrom games.cli import parlour; parlour()"
        command = [sys.executable, "-c", start, "tree", "list"]
        ended = subprocess.run(command, env=os.environ | family.environment, check=False)
        assert ended.returncode == -signal.SIGKILL, statement
    server = family.server()
    for game in "guess/animals", "oxo", "knight":
        assert Browser(server.url).open(f"/{game}").status == 200
    assert_holds(family, held)


@pytest.mark.slow
@pytest.mark.starters
def test_putting_every_change_back_leaves_the_starters_as_new(used, sqlite_family):
    family, held = used
    for slug in held["trees"]:
        with family.db.read() as session:
            lines = history.newest_lines(session, tree_label(session, slug), limit=1000)
            rows = session.scalars(
                select(ChangeRow).filter_by(tree_id=tree_label(session, slug).memory_id)
            )
            change_of = {row.line: row.switches or row.line for row in rows}
        entries = recall(family.db, slug).memory.entries
        last = {change_of[it.number]: it.number for it in lines if it.can_be_put_back}
        for change in sorted(last, reverse=True):
            if entries[change].is_on:
                history.put_back(family.db, slug, None, last[change])
    new, left = (stored(each, "anything").things.values() for each in (sqlite_family, family))
    assert {it[:2] for it in left if it.source} == {it[:2] for it in new}
    ours = {name for tree in held["trees"].values() for name in tree["names"]}
    assert ours & {name for it in left for name in (it.name, *it.other_names)} == set()
    assert ways(stored(family, "ours")) == []


def test_there_are_no_lessons_but_the_familys(used):
    family, _ = used
    tree = stored(family, "anything")
    made = [it for it in tree.history if it.kind.startswith(("teach", "correct"))]
    assert len(tree.lessons) <= len(made)
