import os
import re
import subprocess

import pytest

from games.shared.settings import Settings
from tests.support.data import every_row, player_names
from tests.support.family import Family
from tests.support.guess import GuessPlayer
from tests.support.household import live_a_little
from tests.support.postgres import find_programs
from tests.support.server import ROOT


@pytest.fixture
def moved(sqlite_family, cluster):
    """The same household, pointed at an empty PostgreSQL database."""
    family = Family(Settings(sqlite_family.settings.data_dir, cluster.new_database()))
    yield family
    family.close()


def as_sets(db):
    # The two databases sort text differently.
    return {name: {repr(tuple(row)) for row in rows} for name, rows in every_row(db).items()}


def test_one_command_moves_everything_and_play_goes_on(sqlite_family, moved):
    mum = live_a_little(sqlite_family)

    assert moved.run("copy").exit_code == 0

    assert as_sets(moved.db) == as_sets(sqlite_family.db)
    mum.client.application = moved.app
    assert mum.open("/").text("h1") == "What shall we play, Mum?"
    dad = moved.browser(GuessPlayer).become("Dad")
    assert "Now I know" in dad.play("pets", "No", "No", "No").teach("eel", "Is it wet?").prompt
    assert dad.post("/guess/trees", {"subject": "Dinosaurs"}).status == 200


def test_a_database_in_use_is_replaced_only_when_asked(sqlite_family, moved):
    sqlite_family.browser().become("Mum")
    moved.browser().become("Dad")

    assert "--replace" in moved.run("copy").output
    assert player_names(moved.app) == ["Dad"]

    assert moved.run("copy", "--replace").exit_code == 0
    assert player_names(moved.app) == ["Mum"]


def test_copy_says_what_it_needs(sqlite_family, postgres_family):
    assert "Set PARLOUR_DATABASE_URL" in sqlite_family.run("copy").output
    assert "nothing to copy" in postgres_family.run("copy").output


def test_the_documented_dump_and_restore_go_back(postgres_family, tmp_path):
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    dump, restore = re.findall("^pg_.*", manual, re.MULTILINE)
    environment = {
        "PATH": f"{find_programs()}{os.pathsep}{os.defpath}",
        **postgres_family.environment,
    }
    mum = live_a_little(postgres_family)
    before = every_row(postgres_family.db)

    subprocess.run(dump, shell=True, check=True, cwd=tmp_path, env=environment)
    mum.become("Somebody else")
    subprocess.run(restore, shell=True, check=True, cwd=tmp_path, env=environment)

    assert every_row(postgres_family.db) == before
