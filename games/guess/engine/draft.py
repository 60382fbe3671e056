"""A tree that is being put together, node by node, from a table or a file."""

from collections.abc import Mapping
from typing import TypeAlias

from games.guess.engine.tree import Node, Question, Thing, Tree, Votes
from games.guess.engine.wording import question_key, thing_key

# Where a node hangs: its parent, and the answer that leads to it.
Place: TypeAlias = tuple[int | None, bool | None]
ROOT: Place = (None, None)


class Draft:
    """Hands out ids from 1, and gives every spelling of a thing or a question the same one."""

    def __init__(self) -> None:
        self.things: dict[int, Thing] = {}
        self.questions: dict[int, Question] = {}
        self.nodes: list[Node] = []
        self._thing_ids: dict[str, int] = {}
        self._question_ids: dict[str, int] = {}

    def thing(self, name: str, emoji: str = "") -> int:
        number = self._thing_ids.setdefault(thing_key(name), len(self.things) + 1)
        if number not in self.things:
            self.things[number] = Thing(name, emoji)
        return number

    def question(self, text: str) -> int:
        number = self._question_ids.setdefault(question_key(text), len(self.questions) + 1)
        self.questions.setdefault(number, Question(text))
        return number

    def fork(self, place: Place, question: int) -> tuple[Place, Place]:
        """Ask `question` at `place`, and return the places for yes and for no."""
        number = len(self.nodes) + 1
        self.nodes.append(Node(number, *place, question, None))
        return (number, True), (number, False)

    def leaf(self, place: Place, thing: int) -> None:
        self.nodes.append(Node(len(self.nodes) + 1, *place, None, thing))

    def tree(self, name: str, evidence: Mapping[tuple[int, int], Votes] | None = None) -> Tree:
        return Tree(name, self.things, self.questions, self.nodes, evidence or {})
