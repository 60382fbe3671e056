"""Reads nested JSON: {"question": ..., "yes": ..., "no": ...}, with names as the leaves."""

import json
import re
from dataclasses import dataclass, field

from games.guess.engine.formats.branches import Entry, tree_from_entries
from games.guess.engine.formats.reading import BadFile, Loaded, check_node_count, loaded, quoted
from games.guess.engine.tree import MAX_NODES

_SPACE = re.compile(r"\s*")
_NAME_KEYS = ("name", "animal", "thing", "answer", "guess")
_MOST_KEYS = 100
_NOT_A_TREE = "This JSON is not a tree: it needs a “question”, a “yes” and a “no”."


@dataclass(slots=True)
class _Value:
    line: int
    text: str | None = None
    members: dict[str, "_Value"] = field(default_factory=dict)


def read(text: str, name: str) -> Loaded:
    check_node_count(2 * text.lower().count('"question"') + 1)
    entries: list[Entry] = []
    waiting = [_Parser(text).parse()]
    if "question" not in waiting[0].members:
        raise BadFile(_NOT_A_TREE)
    while waiting:
        value = waiting.pop()
        if (question := value.members.get("question")) and question.text is not None:
            entries.append((question.line, True, question.text))
            waiting += (_branch(value, answer, question.text) for answer in ("no", "yes"))
        else:
            entries.append(_leaf(value))
    check_node_count(len(entries))
    tree, notes = tree_from_entries(name, entries)
    return loaded(tree, "nested JSON", notes)


def broken_json(error: json.JSONDecodeError) -> BadFile:
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
        return BadFile(f"The file is cut off: it stops part way, on line {error.lineno:,}.")
    return BadFile(
        f"Line {error.lineno:,}, column {error.colno:,}: the JSON is broken or cut off here."
    )


def _branch(fork: _Value, answer: str, question: str) -> _Value:
    branch = fork.members.get(answer)
    if not branch or (branch.text is None and not branch.members):
        raise BadFile(
            f"A branch is missing: {quoted(question)} on line {fork.line:,} "
            f"has no name or question for “{answer}”."
        )
    return branch


def _leaf(value: _Value) -> Entry:
    for named in (value, *(value.members[key] for key in _NAME_KEYS if key in value.members)):
        if named.text is not None:
            return named.line, False, named.text
    raise BadFile(f"Line {value.line:,}: this branch has neither a “question” nor a “name”.")


class _Parser:
    """Opens and closes objects itself, because `json` recurses and a tree can be any depth."""

    def __init__(self, text: str) -> None:
        self.text, self.at, self.line = text, 0, 1
        self.decode = json.JSONDecoder().raw_decode

    def parse(self) -> _Value:
        self._move_to(0)
        root = _Value(self.line)
        self._expect("{")
        unclosed = [root]
        for _ in range(4 * MAX_NODES):
            if self._take("}"):
                unclosed.pop()
            else:
                self._member(unclosed)
            if not unclosed:
                self._expect("")
                return root
        raise BadFile(f"This JSON is too big for a tree: {MAX_NODES:,} nodes is the most.")

    def _member(self, unclosed: list[_Value]) -> None:
        members = unclosed[-1].members
        if members:
            self._expect(",")
        key = (self._scalar() or "").lower()
        self._expect(":")
        if key in members:
            raise BadFile(f"Line {self.line:,}: {quoted(key)} is given twice.")
        if len(members) > _MOST_KEYS:
            raise BadFile(_NOT_A_TREE)
        value = members[key] = _Value(self.line)
        if self._take("{"):
            unclosed.append(value)
        else:
            value.text = self._scalar()

    def _scalar(self) -> str | None:
        if self.text.startswith(("[", "{"), self.at):
            raise BadFile(f"Line {self.line:,} holds a list. {_NOT_A_TREE}")
        value, end = self.decode(self.text, self.at)
        self._move_to(end)
        return value if isinstance(value, str) else None

    def _take(self, mark: str) -> bool:
        found = self.text[self.at : self.at + 1] == mark
        if found:
            self._move_to(self.at + len(mark))
        return found

    def _expect(self, mark: str) -> None:
        if not self._take(mark):
            raise json.JSONDecodeError(f"Expecting {mark!r}", self.text, self.at)

    def _move_to(self, end: int) -> None:
        space = _SPACE.match(self.text, end)
        self.at = space.end() if space else end
        self.line += self.text.count("\n", end, self.at)
