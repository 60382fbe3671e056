import pytest

from games.oxo.engine.board import Square
from games.oxo.engine.coach import Result, hints, mistakes
from games.oxo.engine.rules import CLASSIC, MISERE
from tests.support.oxo import game_after, squares


def test_hints_count_the_movers_own_turns():
    found = hints(game_after("00 10 01 11"))
    assert str(found[Square(0, 2)]) == "win in 1"
    assert str(found[Square(1, 2)]) == "draw in 3"
    assert str(found[Square(2, 2)]) == "lose in 1"


@pytest.mark.parametrize(
    ("rules", "moves", "name", "threw_away", "better"),
    [
        (CLASSIC, "00 10 01 11 22", "Missed win", Result.WIN, "02"),
        (CLASSIC, "00 11 01 22", "Missed block", Result.DRAW, "02"),
        (CLASSIC, "00 11 22 02", "Allowed a fork", Result.DRAW, "01"),
        (CLASSIC, "11 01 21", "Missed fork", Result.WIN, "00"),
        (MISERE, "00", "Trapped", Result.DRAW, "11"),
        (MISERE, "11 00 22 01 21 02", "Made a line", Result.DRAW, "12"),
    ],
)
def test_a_mistake_is_named_with_the_better_move(rules, moves, name, threw_away, better):
    mistake = mistakes(game_after(moves, rules))[len(moves.split())]
    assert (mistake.name, mistake.threw_away) == (name, threw_away)
    assert [mistake.better] == squares(better)


def test_a_sound_draw_has_no_mistakes():
    assert mistakes(game_after("11 00 20 02 01 21 12 10 22")) == {}


def test_only_the_move_that_lost_the_game_is_marked():
    assert list(mistakes(game_after("11 01 00 02 22"))) == [2]
