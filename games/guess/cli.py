"""`parlour guess` and `parlour tree`."""

from games.guess import messages
from games.guess.erasing.cli import erase
from games.guess.files.cli import tree
from games.guess.terminal.cli import guess

tree.add_command(erase)

__all__ = ["guess", "messages", "tree"]
