from collections import Counter
from functools import partial

import pytest

from games.oxo.engine.board import Square, Token
from games.oxo.engine.hints import MoveHint, hints
from games.oxo.engine.players import ComputerLevel, medium
from games.oxo.engine.rules import CLASSIC, FOUR, MISERE, Rules
from games.oxo.engine.search.solver import best_squares, scores
from games.oxo.engine.search.values import Result
from games.oxo.engine.state import GameState
from tests.support.oxo import every_position, game_after, play_out, squares


def plain_scores(game, known):
    """Minimax with none of the search's short cuts."""
    if game.board not in known:
        known[game.board] = found = {}
        for square in game.legal_squares:
            after = game.play(square)
            if after.outcome:
                sign = {game.turn: 1, None: 0, after.turn: -1}[after.outcome.winner]
                found[square] = sign * (after.board.free.bit_count() + 1)
            else:
                found[square] = -max(plain_scores(after, known).values())
    return known[game.board]


def assert_perfect(game, known):
    expected = plain_scores(game, known)
    assert scores(game) == expected
    top = max(expected.values())
    assert best_squares(game) == tuple(square for square in expected if expected[square] == top)


def winners(game, choices):
    """Follow every move that `choices[token]` offers."""
    games, found = [game], set()
    while games:
        found |= {game.outcome.winner for game in games if game.outcome}
        playing = [game for game in games if not game.outcome]
        after = (game.play(square) for game in playing for square in choices[game.turn](game))
        games = list({game.board: game for game in after}.values())
    return found


@pytest.mark.parametrize("rules", [CLASSIC, MISERE])
def test_the_search_agrees_with_plain_minimax_everywhere_on_3x3(rules):
    known = {}
    for game in every_position(rules):
        if not game.outcome:
            assert_perfect(game, known)


@pytest.mark.parametrize(("moves", "games"), [pytest.param(6, 3, marks=pytest.mark.slow), (8, 15)])
def test_the_search_agrees_with_plain_minimax_on_4x4(moves, games):
    known = {}
    for seed in range(games):
        game = play_out(GameState.new(FOUR), ComputerLevel.EASY, ComputerLevel.EASY, seed).rewind(
            moves
        )
        if not game.outcome:
            assert_perfect(game, known)
    for position in list(known)[::20]:
        turn = Token.X if position.free.bit_count() % 2 == 0 else Token.O
        assert_perfect(GameState(FOUR, position, turn), known)


@pytest.mark.parametrize("rules", [CLASSIC, MISERE])
@pytest.mark.parametrize("perfect", Token)
def test_perfect_never_loses_on_3x3(rules, perfect):
    choices = {perfect: best_squares, perfect.other: lambda game: game.legal_squares}
    assert winners(GameState.new(rules), choices) == {perfect, None}


@pytest.mark.parametrize("rules", [CLASSIC, MISERE])
def test_perfect_always_draws_with_itself(rules):
    assert winners(GameState.new(rules), dict.fromkeys(Token, best_squares)) == {None}


def test_perfect_never_loses_a_sample_of_4x4_games():
    for seed in range(60):
        game = GameState.new(FOUR, list(Token)[seed % 2])
        assert (
            play_out(
                game, ComputerLevel.offered(FOUR)[seed % 3], ComputerLevel.PERFECT, seed
            ).outcome.winner
            != Token.X
        )


@pytest.mark.parametrize("player", [best_squares, medium])
def test_all_2358_wins_in_one_are_taken(player):
    def wins(game, square):
        outcome = game.play(square).outcome
        return outcome and outcome.winner

    games = [g for g in every_position() if any(map(partial(wins, g), g.legal_squares))]
    assert len(games) == 2_358
    assert all(wins(game, square) for game in games for square in player(game))


def test_the_known_results_of_perfect_play():
    def results(rules):
        return Counter(hint.result for hint in hints(GameState.new(rules)).values())

    assert results(CLASSIC) == {Result.DRAW: 9}
    assert results(FOUR) == {Result.DRAW: 16}
    assert results(MISERE) == {Result.DRAW: 1, Result.LOSE: 8}
    assert best_squares(GameState.new(MISERE)) == (Square(1, 1),)
    three_on_four = GameState.new(Rules("", size=4, in_a_row=3))
    assert hints(three_on_four)[Square(1, 1)] == MoveHint(Result.WIN, 3)
    assert len(play_out(three_on_four, ComputerLevel.PERFECT, ComputerLevel.PERFECT).moves) == 5


def test_medium_blocks_but_falls_for_a_fork():
    assert list(medium(game_after("00 11 01"))) == squares("02")
    assert Token.X in winners(GameState.new(), {Token.X: best_squares, Token.O: medium})


def test_medium_makes_no_line_in_misere_while_it_has_a_choice():
    assert list(medium(game_after("00 10 01 21", MISERE))) == squares("12 20")


def test_a_child_who_only_takes_wins_and_blocks_beats_easy_most_of_the_time():
    games = [
        play_out(GameState.new(), ComputerLevel.MEDIUM, ComputerLevel.EASY, seed)
        for seed in range(200)
    ]
    assert sum(game.outcome.winner == Token.X for game in games) > 160
