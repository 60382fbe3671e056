"""`parlour guess` and `parlour tree`."""

from games.guess import messages
from games.guess.cli.erase import erase
from games.guess.cli.play import guess
from games.guess.cli.trees import tree

tree.add_command(erase)

__all__ = ["guess", "messages", "tree"]
