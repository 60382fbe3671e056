"""Ultimate and five in a row, through their pages."""

import multiprocessing
from concurrent.futures import Future

import psutil
import pytest

from games.oxo import replies, thinking
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.state import GameState
from games.oxo.engine.ultimate import ULTIMATE
from games.oxo.store import matches
from tests.support.data import every_row
from tests.support.oxo import Player, two_devices
from tests.support.server import wait_until

X_MAKES_FIVE = "53 00 54 0a 55 a0 56 aa 57"
SWAP = {"HX-Request": "true"}


@pytest.fixture
def sam(sqlite_family):
    return sqlite_family.browser(Player)


@pytest.fixture
def slow_thinking(monkeypatch):
    """No search ends until the test calls what this returns."""
    jobs = []

    def hold(_thinkers, search, game):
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


def playable(person):
    return [each["value"] for each in person.page.select("#board button:not([aria-disabled])")]


def move_by_htmx(person, square):
    version = person.page.select_one("[name=version]")["value"]
    game = f"/oxo/games/{person.game_id}"
    person.post(f"{game}/moves", {"square": square, "version": version}, headers=SWAP)
    return game


def test_ultimate_lights_the_board_that_you_are_sent_to_and_says_why(sam):
    sam.open("/oxo?rules=ultimate&opponent=together")
    assert (len(sam.page.select(".smalls .open")), len(playable(sam))) == (9, 81)
    sam.tap("35")
    assert sam.text("#detail") == "X took a top right square, so O plays in the top right board."
    assert [each["class"] for each in sam.page.select(".smalls > div")][1:4] == [
        ["shut"],
        ["open"],
        ["shut"],
    ]
    assert playable(sam) == [f"{row},{column}" for row in (0, 1, 2) for column in (6, 7, 8)]
    assert "sent to another board" in sam.tap("44").text("#problem")


def test_a_won_board_is_marked_and_whoever_is_sent_there_goes_anywhere(sam):
    sam.start("together", rules="ultimate").tap("01 03 02 06 00")
    assert sam.has(".smalls .won .mark.X")
    assert "O was sent to a finished board" in sam.text("#detail")
    assert len(playable(sam)) == 81 - 9 - 2


def test_a_whole_game_of_ultimate_is_stored_move_by_move_and_scored(family):
    sam = family.browser(Player).become("Sam").start("medium", rules="ultimate").play_to_the_end()
    marks = 81 - sam.board.count(".")
    assert [move.number for move in every_row(family.db)["oxo_move"]] == [*range(1, marks + 1)]
    assert sum(map(int, sam.open("/oxo/scores?rules=ultimate").texts("tbody td"))) == 1


def test_a_mis_tap_in_five_in_a_row_only_aims(sam):
    sam.open("/oxo?rules=five&opponent=together").tap("00").tap("55")
    assert sam.page.select_one(".aimed")["value"] == "5,5"
    assert not sam.has(".last")
    assert sam.tap("55").headline == "Player O’s turn"
    assert "taken" in sam.tap("55").text("#problem")
    assert sam.aim_and_go("aa").board.replace(" ", "").replace(".", "") == "XO"


def test_five_in_a_row_on_two_devices_with_a_rematch(sqlite_family):
    mum, sam = two_devices(sqlite_family)
    sam.open(mum.start("apart", rules="five").path).click("Join the game")
    for number, move in enumerate(X_MAKES_FIVE.split()):
        (mum, sam)[number % 2].reload().aim_and_go(move)
    assert (mum.headline, mum.page.select_one(".strike path")["d"]) == ("You win!", "M3 5L7 5")
    mum.click("Rematch")
    assert len(playable(sam.reload().click("Join the rematch"))) == 121


def test_the_strongest_level_is_called_perfect_only_where_it_is(sam):
    sam.open("/oxo?opponent=perfect").click("Hint", rules="ultimate")
    assert sam.texts(".opponents button") == ["Easy", "Medium", "Hard", "2 players"]
    assert "Perfect" not in sam.text()
    assert sam.click("Hide hint", rules="classic").texts(".seat bdi") == ["You", "Perfect"]


def test_a_hint_says_whether_it_is_proof_or_opinion(sam):
    sam.start("together", rules="five").click("Hint")
    assert "only its opinion" in sam.text("#detail")
    sam.aim_and_go("53 00 54 0a 55 a0").click("Hint")
    assert "That is proved" in sam.text("#detail")
    assert sam.page.select_one(".win")["value"] in ("5,2", "5,6")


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
    sam.click("Take back")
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


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_thinker_that_is_killed_is_replaced():
    thinkers, game = thinking.Thinkers(1), GameState.new(ULTIMATE)
    others = set(multiprocessing.active_children())
    first = thinkers.answer(ComputerLevel.MEDIUM.choices, game, wait=True)
    [thinker] = set(multiprocessing.active_children()) - others
    thinker.kill()
    game = game.play(first[0])
    assert thinkers.answer(ComputerLevel.EASY.choices, game, wait=True) == game.legal_squares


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
