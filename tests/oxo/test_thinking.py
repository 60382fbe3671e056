"""Long searches happen apart from requests and from the database's lock."""

import multiprocessing
from concurrent.futures import Future, ThreadPoolExecutor

import psutil
import pytest

from games.oxo import replies, thinking
from games.oxo.engine.players import easy
from games.oxo.engine.state import GameState
from games.oxo.engine.ultimate import ULTIMATE
from games.oxo.store import matches
from tests.support.data import every_row
from tests.support.oxo import X_MAKES_FIVE, Player, squares
from tests.support.server import wait_until

SWAP = {"HX-Request": "true"}
THINK_ONCE = """
from games.oxo import thinking
from games.oxo.engine import players, rules, state
thinking.MOVES.answer(players.easy, state.GameState.new(rules.FIVE), wait=True)
"""


@pytest.fixture
def slow_thinking(monkeypatch):
    """No search ends until the test calls what this returns."""
    jobs = []

    def hold(_thinkers, _pool, search, game):
        jobs.append((Future(), search, game))
        return jobs[-1][0]

    def finish():
        for job, search, game in jobs:
            if not job.done():
                job.set_result(search(game))

    monkeypatch.setattr(thinking.Thinkers, "_submit", hold)
    for name in ("MOVES", "REVIEWS"):
        monkeypatch.setattr(thinking, name, thinking.Thinkers(1))
    return finish


def move_by_htmx(person, square):
    version = person.page.select_one("[name=version]")["value"]
    game = f"/oxo/games/{person.game_id}"
    person.post(f"{game}/moves", {"square": square, "version": version}, headers=SWAP)
    return game


def test_a_move_is_saved_and_shown_while_the_computer_thinks(sqlite_family, sam, slow_thinking):
    move_by_htmx(sam.start("hard", rules="ultimate"), "4,4")
    assert (sam.headline, len(every_row(sqlite_family.db)["oxo_move"])) == ("Thinking…", 1)
    assert sam.poll().status_code == 204
    assert sqlite_family.browser(Player).start("easy").tap("11").headline == "Your turn"
    slow_thinking()
    assert "Your turn" in sam.poll().text


def test_a_reply_to_a_move_that_was_taken_back_is_dropped(sqlite_family, sam, slow_thinking):
    move_by_htmx(sam.start("hard", rules="ultimate"), "4,4")
    seen = matches.load(sqlite_family.db, sam.game_id)
    sam.click("Take back").click("Yes, take back")
    slow_thinking()
    assert replies.advance(sqlite_family.db, seen).game.moves == ()
    assert every_row(sqlite_family.db)["oxo_move"] == []


def test_a_server_killed_before_its_reply_leaves_no_thinker_and_replies_at_the_next_look(
    sqlite_family,
):
    server = sqlite_family.server()
    sam = Player(server.url).start("hard", rules="ultimate")
    game = move_by_htmx(sam, "4,4")
    [worker] = server.workers
    thinkers = worker.children()
    assert thinkers
    worker.kill()
    wait_until(lambda: not any(map(is_alive, thinkers)))
    server.kill()
    assert len(every_row(sqlite_family.db)["oxo_move"]) == 1
    assert sqlite_family.browser(Player).open(game).board.count("O") == 1


def test_a_worker_process_that_has_been_thinking_can_exit():
    worker = multiprocessing.get_context("spawn").Process(target=exec, args=(THINK_ONCE, {}))
    worker.start()
    worker.join(60)
    worker.kill()
    assert worker.exitcode == 0


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_thinker_that_is_killed_while_four_games_wait_is_replaced_by_just_one():
    thinkers, others = thinking.Thinkers(1), set(multiprocessing.active_children())
    games = [GameState.new(ULTIMATE, played=[square]) for square in squares("00 11 22 33")]

    def ours():
        return set(multiprocessing.active_children()) - others

    with ThreadPoolExecutor(len(games)) as requests:
        answers = [requests.submit(thinkers.answer, easy, game, wait=True) for game in games]
        wait_until(ours)
        [killed] = ours()
        killed.kill()
    assert [answer.result() for answer in answers] == [game.legal_squares for game in games]
    assert len(ours() - {killed}) == 1


def test_two_computers_move_one_at_a_time(sam):
    sam.open("/oxo").click("Watch two computers", rules="five", x="medium", o="easy")
    assert [121 - sam.reload().board.count(".") for _ in range(3)] == [2, 3, 4]


def test_a_replay_opens_before_the_game_has_been_analysed(sam, slow_thinking):
    sam.start("together", rules="five").aim_and_go(X_MAKES_FIVE).click("Replay")
    assert "looking through the game" in sam.text("#coach")
    assert sam.click("Previous move").headline == "Move 8 of 9"
    assert sam.poll().status_code == 204

    slow_thinking()
    assert sam.poll().status_code == 200
    sam.click("Last move").click("O had lost for sure")
    assert "It is proved that X can now force a win" in sam.text("#coach")
    assert sam.click("Try that move again").texts(".seat bdi") == ["Hard", "You"]
