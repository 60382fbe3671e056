import pytest

from games.oxo import messages
from games.oxo.engine.board import Square
from games.oxo.engine.hints import hints
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.review import Reason, review
from games.oxo.engine.rule_sets import RULES
from games.oxo.engine.rules import CLASSIC, FIVE, MISERE
from games.oxo.engine.search.values import Result
from games.oxo.engine.state import GameState
from tests.support.oxo import game_after, play_out, squares


def test_hints_count_the_movers_own_turns():
    found = hints(game_after("00 10 01 11"))
    assert found[Square(0, 2)] == (Result.WIN, 1)
    assert found[Square(1, 2)] == (Result.DRAW, 3)
    assert found[Square(2, 2)] == (Result.LOSE, 1)


@pytest.mark.parametrize(
    ("rules", "moves", "reason", "could", "better"),
    [
        (CLASSIC, "00 10 01 11 22", Reason.MISSED_WIN, Result.WIN, "02"),
        (CLASSIC, "00 11 01 22", Reason.MISSED_BLOCK, Result.DRAW, "02"),
        (CLASSIC, "11 01 00 10", Reason.MISSED_BLOCK, Result.LOSE, "22"),
        (CLASSIC, "00 11 22 02", Reason.ALLOWED_FORK, Result.DRAW, "01"),
        (CLASSIC, "11 01 21", Reason.MISSED_WAY_TO_FORK, Result.WIN, "00"),
        (CLASSIC, "00 01 11 22 02", Reason.MISSED_FORK, Result.WIN, "10"),
        (MISERE, "00", Reason.TRAPPED, Result.DRAW, "11"),
        (MISERE, "11 00 22 01 21 02", Reason.MADE_A_LINE, Result.DRAW, "12"),
        (FIVE, "53 52 54 00 55 0a 56 a0", Reason.MISSED_BLOCK, None, "57"),
        (FIVE, "53 52 54 00 55 0a 56 a0 aa", Reason.MISSED_WIN, Result.WIN, "57"),
    ],
)
def test_a_mistake_is_named_with_the_better_move(rules, moves, reason, could, better):
    mistake = review(game_after(moves, rules)).mistakes[len(moves.split())]
    assert (mistake.reason, mistake.could) == (reason, could)
    assert [mistake.better] == squares(better)


def test_a_sound_draw_has_no_mistakes():
    assert review(game_after("11 00 20 02 01 21 12 10 22")) == ({}, None, None)


def test_the_losing_move_is_the_last_that_had_a_way_out():
    found = review(game_after("00 01 10 11 02 21"))
    assert (list(found.mistakes), found.losing_move) == ([2, 4, 5], 5)


def test_a_slip_that_was_let_off_did_not_lose_a_game_that_was_then_given_up():
    game = game_after("11 01 21")
    found = review(game.resign(game.turn))
    assert (list(found.mistakes), found.losing_move, found.given_up) == ([2, 3], None, Result.DRAW)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_every_lost_game_has_a_losing_move_and_every_mistake_its_words(rules, monkeypatch):
    monkeypatch.setattr("games.oxo.engine.review.EFFORT", 0.02)
    for seed in range(30 if rules.size == 3 else 3):
        game = play_out(GameState.new(rules), ComputerLevel.MEDIUM, ComputerLevel.EASY, seed)
        found, winner = review(game), game.outcome.winner
        if winner:
            assert game.moves[found.losing_move - 1].token is winner.other
            assert found.losing_move in found.most_telling
        for number, mistake in found.mistakes.items():
            assert mistake.better in game.rewind(number - 1).legal_squares
            assert mistake.better != mistake.move.square
            is_opinion = (mistake.could, mistake.got) == (None, None)
            assert is_opinion == ("opinion" in messages.review.why(mistake))
            assert is_opinion == ("doubts" in messages.review.in_brief(number, found))
