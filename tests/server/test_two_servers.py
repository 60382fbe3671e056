"""Separate servers on one database. Fifty teachers are in tests/guess/test_many_teachers.py."""

import shutil
from itertools import cycle

import requests
from sqlalchemy import func, select

from games.guess.core.models import TreeRow
from games.guess.starters.engine.catalogue import STARTERS
from games.shared.settings import Settings
from tests.support.oxo import API, DRAW, Player, at_once, squares
from tests.support.pages import Browser
from tests.support.server import ROOT


def two_servers(family):
    return [server.wait() for server in [family.server(started=False) for _ in range(2)]]


def test_two_servers_started_at_once_on_a_new_database_set_it_up_once(family, request):
    if family.settings.database_url:
        url = request.getfixturevalue("cluster").new_database()
        family.settings = Settings(family.settings.data_dir, url)
    else:
        shutil.rmtree(family.settings.data_dir)

    first, second = two_servers(family)

    with family.db.read() as session:
        assert session.scalar(select(func.count()).select_from(TreeRow)) == len(STARTERS)
    # A form from one is good on the other only if they agreed on the secret.
    mum = Player(first.url).open("/oxo")
    mum.url = second.url
    assert mum.tap("11").board[5] == "X"
    assert "Traceback" not in first.output + second.output


def test_two_servers_started_at_once_on_an_old_database_upgrade_it_once(sqlite_family):
    shutil.copy(ROOT / "tests/released/1.0/parlour.db", sqlite_family.settings.data_dir)
    two_servers(sqlite_family)
    assert len(list(sqlite_family.settings.backups_dir.glob("before-upgrade-*"))) == 1


def test_of_racing_moves_sent_to_either_server_exactly_one_wins(postgres_family):
    urls = [server.url + API for server in two_servers(postgres_family)]
    game = {"gameId": requests.get(f"{urls[0]}/person").json()["id"]}
    for x, y in squares(DRAW):
        answers = at_once(
            lambda url, x=x, y=y: requests.post(url, params=game, json={"x": x, "y": y}), urls * 4
        )
        assert sorted(answer.status_code for answer in answers) == [200] + [400] * 7
    ended = requests.get(urls[1], params=game).json()
    assert (ended["winner"], len(ended["moves"])) == ("DRAW", 9)


def test_of_different_squares_tapped_at_once_on_one_board_exactly_one_is_taken(postgres_family):
    servers = two_servers(postgres_family)
    player = Player(servers[0].url).start("together")
    fields = {field["name"]: field["value"] for field in player.page.select("#moves input")}

    def tap(aim):
        server, (row, column) = aim
        data = {**fields, "square": f"{row},{column}"}
        url = f"{server.url}{player.path}/moves"
        return requests.post(url, data, cookies=player.client.cookies).status_code

    assert sorted(at_once(tap, list(zip(cycle(servers), squares(DRAW))))) == [200] + [409] * 8
    assert player.reload().board.count(".") == 8


def test_both_recover_when_postgres_restarts(postgres_family, cluster):
    during, after = (Browser(each.url).open("/players") for each in two_servers(postgres_family))
    cluster.stop()
    try:
        during.click("That’s me", name="Mum")
        assert (during.status, "cannot reach" in during.text()) == (503, True)
    finally:
        cluster.start()
    assert during.click("Try again").text("h1") == "What shall we play, Mum?"
    assert after.click("That’s me", name="Dad").text("h1") == "What shall we play, Dad?"
