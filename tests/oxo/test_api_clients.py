"""Other people's tools, against a real server."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.support.oxo import API, DRAW, at_once, squares
from tests.support.screens import installed

DOCS = Path(__file__).parents[2] / "docs/api.md"


def test_each_move_sent_by_eight_clients_at_once_is_made_once(family):
    base = family.server("--workers", "2").url + API
    url = f"{base}?gameId={requests.get(f'{base}/person').json()['id']}"
    for x, y in squares(DRAW):
        answers = at_once(lambda body: requests.post(url, json=body), [{"x": x, "y": y}] * 8)
        assert sorted(answer.status_code for answer in answers) == [200, *[400] * 7]
    game = requests.get(url).json()
    assert (game["winner"], len(game["moves"])) == ("DRAW", 9)


def test_the_postman_collection_works_once_its_game_id_is_filled_in(sqlite_family, reference_data):
    server = sqlite_family.server()
    collection = json.loads((reference_data / "oxo/client.postman_collection.json").read_text())
    answers = []
    for request in (item["request"] for item in collection["item"]):
        url = server.url + API + request["url"]["raw"].partition(API)[2]
        if "gameId" in url:
            url = f"{url.partition('=')[0]}={answers[1].json()['id']}"
        body = request.get("body", {}).get("raw")
        headers = {"Content-Type": "application/json"} if body else {}
        answers.append(requests.request(request["method"], url, data=body, headers=headers))
    assert [answer.status_code for answer in answers] == [200] * 5
    assert len(answers[3].json()["moves"]) == 2
    assert requests.get(answers[2].url).status_code == 404


def test_the_curl_examples_print_what_the_docs_say(sqlite_family):
    installed("curl")
    server = sqlite_family.server()
    lines = "".join(re.findall(r"```console\n(.*?)```", DOCS.read_text(), re.DOTALL)).splitlines()
    script = "\n".join(line[2:] for line in lines if line.startswith("$ "))
    expected = "".join(line for line in lines if not line.startswith("$ "))
    command = [installed("sh"), "-ec", script.replace("http://127.0.0.1:8080", server.url)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def without_ids(text):
        return re.sub(r"[0-9a-f]{24}|\s", "", text)

    assert script.count("curl") == 5
    assert without_ids(printed) == without_ids(expected)


@pytest.mark.slow
def test_schemathesis_finds_no_breach_of_the_spec(sqlite_family, tmp_path):
    server = sqlite_family.server(PARLOUR_API_GAMES_PER_MINUTE="100000")
    spec = f"{server.url}/openapi.json"
    assert list(requests.get(spec).json()["paths"]) == [API, f"{API}/ai", f"{API}/person"]
    options = ["--max-examples=25", "--seed=1", "--no-color", "--suppress-health-check=all"]
    # The protocol answers 400 to a well-formed move on a taken square.
    options.append("--exclude-checks=positive_data_acceptance")
    command = [sys.executable, "-m", "schemathesis.cli", "run", spec, *options]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tested: 7" in result.stdout
