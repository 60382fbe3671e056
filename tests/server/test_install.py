"""Parlour as other people get it: installed, and run far from this checkout."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager

import pytest
import yaml

from tests.support.pages import Browser
from tests.support.screens import installed
from tests.support.server import ROOT, Server, copy_code, wait_until

pytestmark = pytest.mark.install


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture
def programs(tmp_path):
    """The program folder of an empty virtual environment."""
    venv.create(tmp_path / "venv", with_pip=True)
    return tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")


@contextmanager
def running(server):
    try:
        yield server.start()
    finally:
        server.kill()


def assert_serves_all_three_games(browser):
    assert browser.open("/guess").click("Yes").text("#prompt").endswith("?")
    assert browser.open("/oxo").page.select("[data-grid] button")
    assert "6 moves" in browser.open("/knight?from=a1&to=h8").text()
    for page in ("/", "/guess", "/oxo", "/knight", "/swagger-ui/"):
        for file in browser.open(page).page.select("script[src], link[href]"):
            assert browser.open(file.get("src") or file["href"]).status == 200


def assert_speaks_german(browser):
    page = browser.open("/", headers={"Accept-Language": "de"})
    assert "Was spielen wir?" in page.text()


def built_wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize(
    "source", [built_wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"]
)
def test_an_installed_parlour_serves_from_any_folder(source, programs, tmp_path):
    run(programs / "pip", "install", source(tmp_path))
    assert "3 moves" in run(programs / "parlour", "knight", "3,3", "4,3", cwd=tmp_path)
    german = {**os.environ, "LANGUAGE": "de"}
    assert "Geschafft" in run(programs / "parlour", "knight", "a1", "h8", cwd=tmp_path, env=german)
    environment = {"PARLOUR_DATA_DIR": str(tmp_path / "data")}
    with running(Server(environment, command=[programs / "parlour"], cwd=tmp_path)) as server:
        assert_serves_all_three_games(Browser(server.url))
        assert_speaks_german(Browser(server.url))


def test_the_run_script_installs_once_and_then_needs_no_internet(tmp_path):
    run("git", "clone", "--quiet", ROOT, tmp_path / "clone")
    script = [sys.executable, tmp_path / "clone/scripts/run.py"]
    assert json.loads(run(*script, "knight", "a1", "h8", "--json", cwd=tmp_path))["moves"] == 6
    offline = {"PARLOUR_DATA_DIR": str(tmp_path / "data"), "PIP_NO_INDEX": "1"}
    with running(Server(offline, command=script, cwd=tmp_path)) as server:
        assert_serves_all_three_games(Browser(server.url))


def test_the_containers_steps_work_outside_a_container(programs, cluster, tmp_path):
    compose = yaml.safe_load(run(installed("docker-compose"), "config", cwd=ROOT))
    assert "PARLOUR_DATABASE_URL" in compose["services"]["parlour"]["environment"]
    assert "/data" in str(compose["services"]["parlour"]["volumes"])

    dockerfile = (ROOT / "Dockerfile").read_text().replace("/src", str(tmp_path / "src"))
    steps = [line.split(" ", 1) for line in dockerfile.splitlines() if line]
    (tmp_path / "src").mkdir()
    for instruction, rest in steps:
        if instruction == "COPY":
            *patterns, target = rest.split()
            for source in (found for pattern in patterns for found in ROOT.glob(pattern)):
                (copy_code if source.is_dir() else shutil.copy)(source, target)
        elif rest.startswith("pip "):
            run(programs / "pip", *shlex.split(rest)[1:])

    last = dict(steps)
    assert last["USER"] != "root"
    program, _serve, *arguments = json.loads(last["CMD"])
    environment = {"PARLOUR_DATABASE_URL": cluster.new_database()}
    server = Server(environment, *arguments, command=[programs / program], cwd=tmp_path)
    health = last["HEALTHCHECK"].partition("CMD ")[2].replace("8080", str(server.port))
    python, *check = json.loads(health)
    with running(server):
        run(programs / python, *check)
        code = wait_until(lambda: server.output.partition("Family code: ")[2][:9])
        assert_serves_all_three_games(Browser(server.url).open(f"/?code={code}"))
    assert subprocess.run([programs / python, *check], capture_output=True).returncode != 0
