import csv
import random
import re
from collections import Counter
from functools import cache

import pyspiel
import pytest

from games.oxo.engine.board import Board, Square, Token
from games.oxo.engine.rules import CLASSIC, FIVE, FOUR, MISERE
from games.oxo.engine.state import GameOver, GameState, SquareOutside, SquareTaken, WrongBoard
from games.oxo.engine.ultimate import ULTIMATE, square_at
from tests.support.oxo import DRAW, X_WINS, every_position, game_after, squares


def test_there_are_255168_complete_games():
    games = {game.board: game for game in every_position()}

    @cache
    def endings(board):
        game = games[board]
        if game.outcome:
            return Counter([game.outcome.winner])
        return sum((endings(game.play(square).board) for square in game.legal_squares), Counter())

    assert endings(Board(3)) == {Token.X: 131_184, Token.O: 77_904, None: 46_080}


def test_the_positions_number_as_they_should():
    def turnings(board):
        rows = [[board.at(Square(row, column)) or "." for column in range(3)] for row in range(3)]
        for _ in range(4):
            rows = [list(row) for row in zip(*rows[::-1], strict=True)]
            yield from (str(rows), str(rows[::-1]))

    games = list(every_position())
    assert len(games) == 5_478
    assert len({min(turnings(game.board)) for game in games}) == 765
    assert sum(not game.outcome for game in games) == 4_520


def test_the_final_boards_are_those_of_the_uci_endgame_table(reference_data):
    with (reference_data / "oxo/endgames.csv").open() as file:
        _, *rows = csv.reader(file)
    ours = {
        "".join(token or "b" for _, token in game.board.cells).lower(): game.outcome.winner == "X"
        for game in every_position()
        if game.outcome
    }
    assert len(rows) == 958
    assert ours == {"".join(row[:9]): row[9] == "true" for row in rows}


@pytest.mark.parametrize(
    ("rules", "name", "games", "endings"),
    [
        (CLASSIC, "tic_tac_toe", 500, 3),
        (MISERE, "misere(game=tic_tac_toe())", 500, 3),
        (FOUR, "mnk(m=4,n=4,k=4)", 500, 3),
        (FIVE, "gomoku(size=11)", 40, 2),
    ],
)
def test_random_games_go_as_they_do_in_open_spiel(rules, name, games, endings):
    theirs, chance, winners = pyspiel.load_game(name), random.Random(0), set()
    for _ in range(games):
        game, state = GameState.new(rules), theirs.new_initial_state()
        while not game.outcome:
            assert list(map(game.board.offset, game.legal_squares)) == state.legal_actions()
            square = chance.choice(game.legal_squares)
            state.apply_action(game.board.offset(square))
            game = game.play(square)
        assert state.is_terminal()
        assert state.returns()[0] == {Token.X: 1, None: 0, Token.O: -1}[game.outcome.winner]
        winners.add(game.outcome.winner)
    assert len(winners) == endings


def open_spiel_moves(state):
    """In its Ultimate a free board is chosen first, so return each square with its actions."""
    sent_to = int(re.search(r"Forced board: (\d)|$", str(state))[1] or -1)
    if sent_to >= 0:
        return {square_at(sent_to, cell): [cell] for cell in state.legal_actions()}
    return {
        square_at(board, cell): [board, cell]
        for board in state.legal_actions()
        for cell in state.child(board).legal_actions()
    }


def test_random_games_of_ultimate_go_as_they_do_in_open_spiel():
    theirs, chance, winners = pyspiel.load_game("ultimate_tic_tac_toe"), random.Random(0), set()
    for _ in range(60):
        game, state = GameState.new(ULTIMATE), theirs.new_initial_state()
        while not game.outcome:
            actions = open_spiel_moves(state)
            assert list(game.legal_squares) == sorted(actions)
            game = game.play(chance.choice(game.legal_squares))
            for action in actions[game.last_square]:
                state.apply_action(action)
        assert state.is_terminal()
        assert state.returns()[0] == {Token.X: 1, None: 0, Token.O: -1}[game.outcome.winner]
        assert game.rewind(len(game.moves)) == game
        winners.add(game.outcome.winner)
    assert len(winners) == 3


def test_ultimate_refuses_a_square_on_the_wrong_board():
    with pytest.raises(WrongBoard):
        game_after("44", ULTIMATE).play(Square(0, 0))


def test_six_in_a_row_wins_too():
    assert game_after("00 a0 01 a2 02 a4 04 a6 05 a8 03", FIVE).outcome.winner == Token.X


def test_a_win_on_the_ninth_move_is_a_win_even_with_two_lines():
    outcome = game_after("00 01 02 10 20 12 22 21 11").outcome
    assert outcome.winner == Token.X
    assert outcome.lines == (tuple(squares("00 11 22")), tuple(squares("02 11 20")))


@pytest.mark.parametrize(
    ("played", "square", "refusal"),
    [
        ("11", Square(1, 1), SquareTaken),
        ("", Square(0, 3), SquareOutside),
        ("", Square(-1, 0), SquareOutside),
        (X_WINS, Square(2, 2), GameOver),
        (DRAW, Square(2, 2), SquareTaken),
    ],
)
def test_an_illegal_move_says_what_is_wrong(played, square, refusal):
    with pytest.raises(refusal):
        game_after(played).play(square)
