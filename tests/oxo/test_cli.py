import pytest
from click.testing import CliRunner

from games.cli import parlour


def play(moves, *options):
    result = CliRunner().invoke(parlour, ["oxo", *options], input="\n".join(moves) + "\n")
    assert result.exit_code == 0, result.output
    return result.output


def test_two_people_play_until_one_wins():
    output = play(["0 0", "1,0", "(0, 1)", "11", " 0  2 "], "--two-players")
    assert output.count("Enter x y coordinates") == 5
    assert "O's turn." in output
    assert "x=0  X | X | X\n    ---+---+---\nx=1  O | O |" in output
    assert output.endswith("X wins!\n")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("", "Type two numbers from 0 to 2"),
        ("middle", "Type two numbers"),
        ("² ²", "Type two numbers"),
        ("-1 1", "Type two numbers"),
        ("9" * 5000, "Type two numbers"),
        ("3 0", "not on the board"),
        ("0 0", "taken"),
    ],
)
def test_it_asks_again_after_bad_input(typed, answer):
    output = play(["0 0", typed, "1 0", "0 1", "1 1", "0 2"], "--two-players")
    assert answer in output
    assert output.endswith("X wins!\n")


def test_perfect_starts_when_asked_and_is_not_beaten():
    every_square = [f"{x} {y}" for x in range(4) for y in range(4)]
    output = play(every_square, "--level", "Perfect", "--rules", "4x4", "--second")
    assert output.index("The computer plays O") < output.index("Enter x y")
    assert output.endswith(("O wins!\n", "It's a draw!\n"))


def test_ultimate_shows_where_you_were_sent_and_holds_you_to_it():
    every_square = [f"{x} {y}" for x in range(9) for y in range(9)]
    output = play(["4 4", *every_square * 40], "--rules", "ultimate", "--two-players")
    assert "x=4           | .  X  . |\n" in output
    assert "X took a middle square, so O plays in the middle board." in output
    assert "You were sent to another board." in output


def test_five_in_a_row_reads_row_ten_and_asks_again_where_it_could_mean_two_things():
    moves = [move for y in range(5) for move in (f"10 {y}", f"0,{10 - y}")]
    output = play(["110", "10", *moves], "--rules", "five", "--two-players")
    assert output.count("Type two numbers from 0 to 10") == 2
    assert "x=10  X  X  X  X  X\n" in output
    assert output.endswith("X wins!\n")


def test_hard_beats_someone_who_fills_the_board_in_order():
    every_square = [f"{x} {y}" for x in range(11) for y in range(11)]
    assert play(every_square, "--rules", "five", "--level", "hard").endswith("O wins!\n")
