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
