"""`scripts/run.py` on a computer that is not as new as it was."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT, free_port, posix_only

pytestmark = pytest.mark.install


@pytest.fixture
def checkout(tmp_path):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "tests", "docs")
    return shutil.copytree(ROOT, tmp_path / "Zoë in Łódź", ignore=ignored)


def run(checkout, **environment):
    command = [sys.executable, checkout / "scripts/run.py", "knight", "a1", "h8", "--json"]
    options = {"env": os.environ | environment, "cwd": checkout.parent}
    return subprocess.run(command, capture_output=True, text=True, errors="replace", **options)


@posix_only
def test_it_works_from_any_folder_and_after_python_is_upgraded(checkout):
    assert json.loads(run(checkout).stdout)["moves"] == 6

    # As on Windows, the computer's own encoding is not UTF-8.
    again = run(checkout, LC_ALL="C", PYTHONCOERCECLOCALE="0", PIP_NO_INDEX="1")
    assert (json.loads(again.stdout)["moves"], again.stderr) == (6, "")

    # The libraries are in a folder named for a version that has gone.
    [libraries] = checkout.glob(".venv/lib/python3.*")
    libraries.rename(libraries.with_name("python3.10"))
    assert json.loads(run(checkout).stdout)["moves"] == 6


def test_an_install_with_an_extra_serves_a_start_without_it(checkout):
    with_postgres = run(checkout, PARLOUR_DATABASE_URL="postgresql://localhost/parlour")
    assert "Installing" in with_postgres.stderr

    without = run(checkout, PIP_NO_INDEX="1")
    assert (json.loads(without.stdout)["moves"], without.stderr) == (6, "")


def test_only_a_failed_connection_is_blamed_on_being_offline(checkout, tmp_path):
    nowhere = {"PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": "", "PIP_EXTRA_INDEX_URL": ""}
    index = f"http://127.0.0.1:{free_port()}"
    offline = run(checkout, **nowhere, PIP_INDEX_URL=index, PIP_RETRIES="1").stderr
    assert "online?" in offline

    no_wheel = run(checkout, **nowhere, PIP_INDEX_URL=tmp_path.as_uri()).stderr
    assert ("online?" in no_wheel, "no ready-made version" in no_wheel) == (False, True)
