import pytest

from games.oxo.engine.board import Square
from games.oxo.store import api_games
from tests.support.data import every_row
from tests.support.oxo import API, DRAW, X_WINS, Player, squares


class Client:
    def __init__(self, app, kind="person"):
        self.http = app.test_client(use_cookies=False)
        self.created = self.http.get(f"{API}/{kind}").json
        self.url = f"{API}?gameId={self.created['id']}"

    def move(self, moves):
        """Return the last answer. The extra keys are the wrong ones that real clients send."""
        for x, y in squares(moves):
            body = {"x": x, "y": y, "number": 99, "playedBy": "AI", "gameId": None}
            answer = self.http.post(self.url, json=body)
        return answer


def test_a_new_game_has_no_moves_key_until_it_is_fetched(family):
    client = Client(family.app, "ai")
    assert client.created == {
        "id": client.created["id"],
        "status": "CREATED",
        "winner": "NOT_DEFINED_YET",
        "activeTurn": "PLAYER",
        "gameType": "AGAINST_AI",
    }
    assert client.http.get(client.url).json == {**client.created, "moves": []}
    assert client.move("11").json == {
        **client.created,
        "status": "IN_PROGRESS",
        "moves": [
            {"x": 1, "y": 1, "number": 1, "playedBy": "PLAYER"},
            {"x": 0, "y": 0, "number": 2, "playedBy": "AI"},
        ],
    }


def test_two_people_take_turns(family):
    client = Client(family.app)
    assert (client.created["gameType"], client.created["activeTurn"]) == (
        "AGAINST_HUMAN",
        "PLAYER_1",
    )
    assert client.move("11").json["activeTurn"] == "PLAYER_2"


@pytest.mark.parametrize(
    ("kind", "moves", "winner"),
    [
        ("ai", "11 00 20 02 01 21 12 10 22", "DRAW"),
        ("ai", "11 00 22 02 21 01", "AI"),
        ("person", "21 11 10 12 22 01 20", "PLAYER_1"),
        ("person", "11 00 10 01 12", "PLAYER_1"),
        ("person", "00 10 01 11 22 12", "PLAYER_2"),
        ("person", DRAW, "DRAW"),
    ],
)
def test_the_protocols_scenarios(sqlite_family, kind, moves, winner):
    sent = " ".join(moves.split()[::2]) if kind == "ai" else moves
    game = Client(sqlite_family.app, kind).move(sent).json
    assert " ".join(f"{move['x']}{move['y']}" for move in game["moves"]) == moves
    assert (game["status"], game["winner"]) == ("FINISHED", winner)
    assert "activeTurn" not in game


def test_errors_are_checked_in_the_protocols_order(family):
    client = Client(family.app)
    client.move(X_WINS)
    answers = [
        client.http.post(f"{API}?gameId=unknown", json={"x": 3, "y": 0}),
        client.http.post(f"{API}?gameId=unknown", json={"x": 0, "y": 0}),
        client.http.get(f"{API}?gameId=%00"),
        client.move("00"),
        client.move("22"),
        client.http.get(API),
    ]
    assert [answer.status_code for answer in answers] == [400, 404, 404, 400, 400, 400]
    causes = ["x: ", "no such game", "no such game", "taken", "over", "gameId: "]
    assert all(cause in each.json["message"] for cause, each in zip(causes, answers, strict=True))


def test_a_malformed_body_is_refused(sqlite_family):
    client = Client(sqlite_family.app)
    values = ["null", "true", '"1"', "1.5", "-1", "NaN", "9" * 5000]
    bodies = ["", "{", "null", "[]", b"\xff", '{"x": 1}', "[" * 50_000]
    for body in [*bodies, *(f'{{"x": {value}, "y": 1}}' for value in values)]:
        answer = client.http.post(client.url, data=body, content_type="application/json")
        assert answer.status_code == 400
        assert answer.json["message"].startswith(("The body", "x: ", "y: "))
    assert client.http.get(client.url).json["moves"] == []


def test_delete_answers_with_an_empty_body_every_time(family):
    client = Client(family.app)
    client.move("11")
    for url in (client.url, client.url, f"{API}?gameId=%00"):
        answer = client.http.delete(url)
        assert (answer.status_code, answer.data) == (200, b"")
    assert client.http.get(client.url).status_code == 404
    assert every_row(family.db)["oxo_move"] == []


@pytest.mark.parametrize("kind", ["ai", "person"])
def test_get_and_post_create_a_game_but_head_does_not(family, kind):
    http = family.app.test_client()
    for method in ("HEAD", "GET", "POST"):
        answer = http.open(f"{API}/{kind}", method=method)
        assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "no-store")
        assert "Set-Cookie" not in answer.headers
    assert len(every_row(family.db)["oxo_game"]) == 2


def test_creating_games_is_rate_limited_by_address(family):
    http = family.another_app(api_games_per_minute=2).test_client()
    answers = [http.get(f"{API}/{kind}") for kind in ("ai", "person", "ai")]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 1 <= int(answers[2].headers["Retry-After"]) <= 60
    assert http.get(f"{API}/ai", environ_base={"REMOTE_ADDR": "127.0.0.2"}).status_code == 200


@pytest.mark.parametrize("opponent", ["easy", "together", "apart"])
def test_the_api_cannot_see_move_in_or_delete_a_browsers_game(family, opponent):
    sam = family.browser(Player).become("Sam").start(opponent)
    before, url = every_row(family.db), f"{API}?gameId={sam.game_id}"
    http = family.app.test_client()
    assert http.get(url).status_code == 404
    assert http.post(url, json={"x": 1, "y": 1}).status_code == 404
    assert http.delete(url).status_code == 200
    assert every_row(family.db) == before


def test_an_api_game_can_be_watched_but_is_not_the_familys(family):
    client = Client(family.app, "ai")
    gran = family.browser(Player).open(f"/oxo/games/{client.created['id']}")
    client.move("11")
    assert gran.poll().status_code == 200
    assert "only watching" in gran.reload().tap("22").text("#problem")
    assert client.move("22 21").json["winner"] == "AI"
    assert "No games here yet" in gran.open("/oxo/history").text()
    assert "computer beat" not in gran.open("/").text()
    assert every_row(family.db)["oxo_tally"] == []


def test_stored_games_are_capped_until_some_are_deleted(family, monkeypatch):
    monkeypatch.setattr(api_games, "MAX_GAMES", 2)
    family.browser(Player).start("easy").tap("11")
    first, _ = Client(family.app), Client(family.app, "ai").move("11")
    refused = first.http.post(f"{API}/ai")
    assert (refused.status_code, "Delete some" in refused.json["message"]) == (409, True)
    first.http.delete(first.url)
    assert first.http.post(f"{API}/ai").status_code == 200

    assert (api_games.count(family.db), api_games.clear(family.db)) == (2, 2)
    left = every_row(family.db)
    assert (api_games.count(family.db), len(left["oxo_game"]), len(left["oxo_move"])) == (0, 1, 2)


@pytest.mark.parametrize("next_request", ["look", "move"])
def test_a_reply_that_was_never_saved_is_made_at_the_next_request(sqlite_family, next_request):
    client = Client(sqlite_family.app, "ai")
    api_games.play(sqlite_family.db, client.created["id"], Square(1, 1))
    answer = client.http.get(client.url) if next_request == "look" else client.move("22")
    assert answer.json["moves"][1] == {"x": 0, "y": 0, "number": 2, "playedBy": "AI"}
    assert answer.json["activeTurn"] == "PLAYER"


def test_the_spec_says_where_to_watch_a_game(sqlite_family):
    paths = sqlite_family.app.test_client().get("/openapi.json").json["paths"]
    assert "/oxo/games/ID" in paths[f"{API}/ai"]["post"]["description"]


def test_a_body_that_is_not_an_object_is_shown_what_to_send(sqlite_family):
    answer = sqlite_family.app.test_client().post(f"{API}?gameId=1", json=[1, 1])
    assert answer.status_code == 400
    assert '{"x": 1, "y": 1}' in answer.json["message"]
