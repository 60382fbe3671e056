"""Ultimate and five in a row, through their pages."""

from tests.support.data import every_row
from tests.support.oxo import X_MAKES_FIVE, Player, two_devices


def playable(person):
    return [each["value"] for each in person.page.select("#board button:not([aria-disabled])")]


def test_ultimate_lights_the_board_that_you_are_sent_to_and_says_why(sam):
    sam.open("/oxo?rules=ultimate&opponent=together")
    assert (len(sam.page.select(".smalls .open")), len(playable(sam))) == (9, 81)
    assert "Win three small boards in a row." in sam.text("#detail")
    sam.tap("35")
    assert sam.text("#aim") == "Win three small boards in a row."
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
    assert sam.text("#boards-won") == "X has won the board in row 1, column 1."
    assert "O was sent to a finished board" in sam.text("#detail")
    assert len(playable(sam)) == 81 - 9 - 2
    assert sam.tap("11").text("#problem") == "That small board has been won already."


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
    assert not sam.tap("55").has("#problem, .aimed")
    assert sam.aim_and_go("aa").board.replace(" ", "").replace(".", "") == "XO"
    assert "taken" in sam.tap("55").text("#problem")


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
    assert sam.texts(".opponents [data-say]")[:4] == ["Easy", "Medium", "Hard", "Pip"]
    assert "Perfect" not in sam.text()
    assert sam.click("Hide hint", rules="classic").texts(".seat bdi") == ["You", "Perfect"]


def test_a_hint_says_whether_it_is_proof_or_opinion(sam):
    sam.start("together", rules="five").click("Hint")
    assert "only its opinion" in sam.text("#detail")
    sam.aim_and_go("53 00 54 0a 55 a0").click("Hint")
    assert "That is proved" in sam.text("#detail")
    assert sam.page.select_one(".win")["value"] in ("5,2", "5,6")
