"""One device: against the computer, or two people side by side."""

import gzip

import pytest
from sqlalchemy import event

from tests.support.data import every_row
from tests.support.oxo import DRAW, X_WINS


def test_the_first_page_is_a_board_but_stores_nothing_until_it_is_tapped(sqlite_family, sam):
    assert sam.open("/oxo").board == "... ... ..."
    sam.click("Perfect").click("Hint")
    assert every_row(sqlite_family.db)["oxo_game"] == []

    sam.tap("00")
    assert sam.board == sam.reload().board == "X.. .O. ..."
    assert sam.page.select_one(".last")["aria-label"] == "Row 2, column 2: O, last move"
    assert [(move.number, move.square) for move in every_row(sqlite_family.db)["oxo_move"]] == [
        (1, 0),
        (2, 4),
    ]


def test_a_win_is_struck_through_and_a_full_board_is_a_draw(sam):
    assert sam.start("together").tap(X_WINS).headline == "Player X wins!"
    assert sam.page.select_one(".strike path")["d"] == "M0 0L2 0"
    assert sam.start("together").tap(DRAW).headline == "It’s a draw!"
    assert not sam.has(".strike")


def test_the_other_rule_sets(sam):
    assert sam.start("together", rules="misere").tap(X_WINS).headline == "Player O wins!"
    assert "Player X made a line" in sam.text()
    assert sam.start("together", rules="4x4").tap(X_WINS).headline == "Player O’s turn"
    assert sam.tap("12 03").board == "XXXX OOO. .... ...."


@pytest.mark.parametrize(
    ("played", "square", "why"), [("11 00", "11", "taken"), (X_WINS, "22", "over")]
)
def test_an_illegal_move_changes_nothing_and_says_why(sqlite_family, sam, played, square, why):
    sam.start("together").tap(played)
    before = every_row(sqlite_family.db)
    assert why in sam.tap(square).text("#problem")
    assert every_row(sqlite_family.db) == before


@pytest.mark.parametrize("played", ["", "00"])
def test_a_move_sent_twice_counts_once(sqlite_family, sam, played):
    page = sam.open("/oxo?opponent=together").tap(played).page
    sam.tap("11")
    before, board = every_row(sqlite_family.db), sam.board
    sam.page = page
    assert sam.tap("11").status == 200
    assert (every_row(sqlite_family.db), sam.board) == (before, board)


def test_a_move_and_a_solved_reply_are_one_commit_however_often_it_is_sent(sqlite_family, sam):
    twin, commits = sam.start("perfect").twin(), []
    event.listen(sqlite_family.db.engine, "commit", commits.append)
    board = sam.tap("00").board
    assert (twin.tap("00").status, twin.board, len(commits)) == (200, "X.. .O. ...", 1)
    assert board == twin.board


@pytest.mark.parametrize("press", ["Row 3, column 3", "Row 2, column 2", "Take back"])
def test_a_tab_that_is_behind_changes_nothing(sam, press):
    page = sam.start("perfect").tap("00").page
    board = sam.tap("01").board
    sam.page = page
    assert "already moved on" in sam.as_second_tab().click(press).text("#problem")
    assert sam.board == board


@pytest.mark.parametrize("press", ["Row 1, column 1", "Play on two devices", "Start"])
def test_every_way_of_starting_uses_the_chosen_rules(sam, press):
    sam.open("/oxo").click("Easy", rules="misere").click("Hint").click(press)
    assert sam.text("#detail") == "Three in a row loses."
    assert sam.open("/oxo").click(press, rules="misere").text("#detail") == "Three in a row loses."


@pytest.mark.parametrize("press", ["Row 1, column 1", "Start"])
def test_every_way_of_starting_seats_the_chosen_friend(sqlite_family, sam, press):
    sqlite_family.browser().become("Kit")
    sam.open("/oxo").click("2 players").click(press, friend="1")
    assert sam.texts(".seat bdi") == ["Guest", "Kit"]


def test_a_tap_on_a_board_that_the_choices_have_outdated_only_starts_the_game(sam):
    assert "X" not in sam.open("/oxo").click("Row 3, column 3", rules="4x4").board
    assert "X" not in sam.open("/oxo").click("Row 3, column 3", first="o").board
    assert sam.open("/oxo?first=o&opponent=together").tap("00").board == "O.. ... ..."


def test_the_computer_can_start_and_varies_its_opening(sam):
    openings = {sam.start("perfect", first="o").board for _ in range(12)}
    assert all(board.count("O") == 1 and "X" not in board for board in openings)
    assert len(openings) > 1


def test_a_rematch_swaps_who_starts_and_keeps_the_rules(sam):
    sam.start("perfect", rules="misere").click("Give up")
    assert sam.headline == "Perfect computer wins!"
    assert sam.click("Rematch").board == "... .O. ..."
    assert sam.click("Give up").click("Rematch").board == "... ... ..."


def test_the_winning_square_tapped_again_is_no_error(sam):
    assert not sam.start("together").tap(X_WINS).tap(X_WINS[-2:]).has("#problem")


def test_taking_back_undoes_the_reply_too_and_marks_the_game(sam):
    sam.start("perfect").tap("00 01").click("Take back")
    assert "wins no score or sticker" in sam.text("#question")
    assert not sam.click("Keep playing").has("#practice")
    sam.click("Take back").click("Yes, take back")
    assert sam.reload().board == "X.. .O. ..."
    assert sam.text(".heading #practice") == "Practice"
    assert sam.tap("01").click("Take back").board == "X.. .O. ...", "It asks only once"
    assert sam.tap("02").board == "XOX .O. ..."


def test_no_move_is_taken_back_from_a_person(sam):
    sam.start("together").tap("00")
    assert not sam.has("#take-back")
    assert "no move that you can" in sam.post(f"{sam.path}/take-back", {"version": 1}).text()


def test_a_hint_puts_words_on_each_free_square(sam):
    sam.start("together").tap("00 10 01 11").click("Hint")
    assert sam.texts(".hint") == ["win in 1", "draw in 3", *["lose in 1"] * 3]
    assert sam.page.select_one(".win")["aria-label"] == "Row 1, column 3: win in 1"


def test_two_computers_can_be_watched_a_move_at_a_time(sam):
    sam.open("/oxo").click("Watch two computers", x="perfect", o="perfect")
    shown = [9 - sam.board.count(".")]
    while poll := sam.page.select_one("#poll"):
        shown.append(9 - sam.open(poll["hx-get"]).board.count("."))
    assert shown == list(range(1, 10))
    assert sam.headline == "It’s a draw!"
    assert "No games here yet" in sam.open("/oxo/history").text()


def test_htmx_gets_the_new_board_at_once_in_a_small_fragment(sam):
    sam.start("perfect", rules="4x4").tap("00")
    game, token = sam.path, sam.page.select_one("[name=csrf_token]")["value"]
    free = sam.page.select_one("#board button:not([aria-disabled])")["value"]
    headers = {"HX-Request": "true", "Accept-Encoding": "gzip"}
    version = sam.page.select_one("[name=version]")["value"]
    fields = {"csrf_token": token, "version": version, "square": free}
    answers = [sam.client.post(f"{game}/moves", data=fields, headers=headers)] + [
        sam.client.get(path, headers=headers)
        for path in (f"{game}?hint", f"{game}/replay", "/oxo?rules=4x4&hint")
    ]
    for answer in answers:
        assert answer.status_code == 200
        assert len(answer.data) <= 4096
        assert b"<html" not in gzip.decompress(answer.data)


@pytest.mark.parametrize("junk", ["\0", "²", "9" * 5000, "-1", "9,9", "<b>"])
def test_nonsense_in_any_field_is_refused_and_changes_nothing(sqlite_family, sam, junk):
    game = sam.start("together").path
    before = every_row(sqlite_family.db)
    for field in ("opponent", "rules", "first", "square", "friend", "x"):
        assert sam.post("/oxo/games", {field: junk}).status == 400
    for field in ("version", "square"):
        fields = {"version": 0, "square": "1,1", field: junk}
        assert sam.post(f"{game}/moves", fields).status in (400, 409)
    assert sam.post(f"{game}/resign", {"turn": junk}).status == 400
    assert not sam.open(game, query_string={"aim": junk}).has(".aimed")
    for page, field in (
        ("/oxo", "rules"),
        ("/oxo/history", "player"),
        ("/oxo/history", "before"),
        ("/oxo/scores", "player"),
        (f"{game}/replay", "move"),
        ("/oxo/scores", "rules"),
        (f"{game}/replay", "version"),
        (f"{game}/poll", "version"),
        (f"{game}/reply", "version"),
    ):
        assert sam.open(page, query_string={field: junk}).status in (400, 404)
    assert sam.open(f"/oxo/games/{junk.replace(chr(0), '%00')}/poll?version=0").status == 404
    assert every_row(sqlite_family.db) == before
