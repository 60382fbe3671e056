import json

import pytest
from click.testing import CliRunner

from games.cli import parlour


def knight(*arguments):
    return CliRunner().invoke(parlour, ["knight", *arguments], catch_exceptions=False)


def test_the_path_is_printed_a_square_to_a_line():
    lines = knight("3,3", "4,3").stdout.splitlines()
    assert lines[0] == "You made it in 3 moves! Here's your path:"
    assert lines[1:] == ["[3,3]", "[4,5]", "[2,4]", "[4,3]"]


def test_json_has_the_moves_and_the_path():
    answer = json.loads(knight("[0, 0, 0]", "A2.3", "--size", "4×4×4", "--json").stdout)
    assert answer == {"moves": 1, "path": [[0, 0, 0], [0, 1, 2]]}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["a1", "z9"], "off the board"),
        (["-1,0", "a1"], "off the board"),
        (["a1", "h8", "--blocked", "c3", "--blocked", "a1,d4"], "start, a1, is blocked"),
        (["a1", "h8", "--blocked", "b3 2,1"], "no route"),
        (["a1", "h8", "--size", "1000x1000x2"], "too big"),
        (["a1", "\x1b[31m"], "“\ufffd[31m” is not a square"),
    ],
)
def test_a_refusal_is_one_line_and_a_failing_exit(arguments, words):
    result = knight(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr
    assert len(result.stderr.splitlines()) == 1
