import doctest
import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from games.cli import parlour

MANUAL = Path(__file__).parents[2] / "docs" / "knight.md"


def test_the_python_examples_are_true():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, 4)


def test_the_commands_print_what_the_manual_shows():
    examples = re.findall(r"^\$ parlour (.*)\n([^$`]*)", MANUAL.read_text("utf-8"), re.MULTILINE)
    assert len(examples) == 4
    for arguments, output in examples:
        assert CliRunner().invoke(parlour, shlex.split(arguments)).output == output
