import pytest

from games.oxo.engine.game_tree import levels, outlook
from games.oxo.engine.search.solver import scores
from tests.support.oxo import every_position


def test_the_empty_board_has_three_different_moves_and_255168_games(sam):
    sam.open("/oxo").click("See how the computer thinks")
    assert sam.texts(".node small") == [
        f"{n} games" for n in ("255,168", "27,732", "29,592", "25,872")
    ]
    assert sam.texts(".mirrors") == ["×4", "×4"]
    assert set(sam.texts(".verdict")) == {"?"}
    assert "X has 9 moves. Some are mirror images, so I need try only 3." in sam.text("#sentence")


def test_one_button_goes_down_to_an_ending_and_passes_its_result_to_the_top(sam):
    sam.open("/oxo/minimax")
    for _ in range(9):
        sam.click("Open a board")
    assert "it is a draw" in sam.text("#sentence")
    for _ in range(9):
        assert sam.text("#top .verdict") == "?"
        sam.click("Pass it up")
    assert sam.text("#top .verdict") == "Draw"
    assert "if nobody slips, it is a draw" in sam.text("#sentence")


def test_it_opens_from_a_game_and_each_side_picks_its_best(sam):
    sam.start("together").tap("11").click("Hint").click("How does the computer know?")
    sam.click("O in row 1, column 2").click("Work it out")
    assert "X is choosing, and one of them wins for X" in sam.text("#sentence")
    assert sam.texts("#level-1 .verdict") == ["?", "X wins"]
    assert sam.click("Pass it up").texts("#level-1 .verdict") == ["Draw", "X wins"]
    assert sam.text("#level-1 .best .verdict") == sam.text("#top .verdict") == "Draw"


def test_every_position_adds_up_and_agrees_with_the_computer_player():
    for game in (game for game in every_position() if not game.outcome):
        [level] = levels(game, [])
        assert outlook(game).games == sum(len(m.squares) * m.outlook.games for m in level.moves)
        best = max(scores(game).values())
        expected = None if not best else game.turn if best > 0 else game.turn.other
        assert level.best.outlook.winner is expected


@pytest.mark.parametrize(
    "query", ["from=9", "from=44", "from=03142", "path=031425", "path=²", "up=x", "first=z"]
)
def test_an_impossible_address_is_refused(sam, query):
    assert sam.open(f"/oxo/minimax?{query}").status == 400
