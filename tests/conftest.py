import gc
import os
import shutil
import time
from pathlib import Path

import pytest
from filelock import FileLock

from games.data import open_database
from games.shared.settings import Settings
from tests.support import chance, postgres
from tests.support.family import Family
from tests.support.small import make_small

os.environ["LANGUAGE"] = "en_GB"  # Commands follow the system's language.

collect_ignore = ["support"]  # Looking for doctests would import `warm`, which is for servers.


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        return  # A worker inherits these.
    if hasattr(time, "tzset"):
        # A zone in which it is about noon, so that no day ends in the middle of a test.
        os.environ["TZ"] = f"NOON{time.gmtime().tm_hour - 12:+}"
        time.tzset()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests on PostgreSQL, of old releases' data and in a browser are slow, but for `smoke`."""
    for item in items:
        choices = item.callspec.params if hasattr(item, "callspec") else {}
        on_postgres = "cluster" in item.fixturenames or any(map(is_postgres, choices.values()))
        in_a_browser = "playwright" in item.fixturenames and not item.get_closest_marker("smoke")
        if on_postgres or in_a_browser or item.path.parent.name == "released":
            item.add_marker(pytest.mark.slow)


def is_postgres(choice):
    return isinstance(choice, str) and choice in ("postgres", "copied to PostgreSQL")


def pytest_collection_finish():
    gc.freeze()  # What is loaded by now lives to the end, so no collection need scan it.
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs everything, so there a skip means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _same_chance():
    chance.seed()


@pytest.fixture(scope="session")
def reference_data():
    folder = os.environ.get("PARLOUR_REFERENCE_DATA")
    if not folder:
        pytest.skip("PARLOUR_REFERENCE_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def cluster():
    programs = postgres.find_programs()
    if not programs:
        pytest.skip("PostgreSQL is not installed")
    cluster = postgres.Cluster(programs)
    yield cluster
    cluster.remove()


@pytest.fixture(scope="session")
def made_once(request, tmp_path_factory):
    """Call it for a folder that the first worker to ask has `make` fill. Copy it to change it."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if hasattr(request.config, "workerinput") else base

    def folder(name, make):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / name).exists():
                make(unfinished := tmp_path_factory.mktemp("unfinished"))
                unfinished.rename(shared / name)
        return shared / name

    return folder


@pytest.fixture(scope="session")
def starters_sqlite(made_once):
    """Copying a new data folder is far quicker than migrating and filling one for each test."""
    return made_once("starters", lambda folder: open_database(Settings(folder)).close())


@pytest.fixture(scope="session")
def small_sqlite(made_once):
    return made_once("small", make_small)


@pytest.fixture
def fresh_sqlite(request, small_sqlite):
    if request.node.get_closest_marker("starters"):
        return request.getfixturevalue("starters_sqlite")
    return small_sqlite


@pytest.fixture(scope="session")
def fresh_postgres(cluster, tmp_path_factory):
    url = cluster.new_database()
    open_database(Settings(tmp_path_factory.mktemp("unused"), url)).close()
    return url


@pytest.fixture
def sqlite_family(fresh_sqlite, tmp_path):
    family = Family(Settings(shutil.copytree(fresh_sqlite, tmp_path / "data")))
    yield family
    family.finish()


@pytest.fixture
def postgres_family(cluster, fresh_postgres, tmp_path):
    family = Family(Settings(tmp_path / "postgres", cluster.new_database(like=fresh_postgres)))
    yield family
    family.finish()
    cluster.drop(family.settings.database_url)


@pytest.fixture(params=["sqlite", "postgres"])
def family(request):
    """A new household, once on each database."""
    return request.getfixturevalue(f"{request.param}_family")


@pytest.fixture
def small_family(small_sqlite, tmp_path):
    family = Family(Settings(shutil.copytree(small_sqlite, tmp_path / "data")))
    yield family
    family.finish()
