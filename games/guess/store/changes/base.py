"""A change is a value that can be stored. Applying one gives the change that would put it back."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel

from games.guess.store.editor import Editor
from games.shared.errors import Refused


class Change(BaseModel, ABC, defer_build=True):
    """The `kind` and fields of each subclass are stored in the history, so they cannot change."""

    kind: ClassVar[str]

    @abstractmethod
    def apply(self, editor: Editor) -> "Done": ...

    def stored(self) -> dict[str, Any]:
        return {"kind": self.kind, **self.model_dump(mode="json")}

    @staticmethod
    def from_stored(stored: dict[str, Any]) -> "Change":
        kinds = {subclass.kind: subclass for subclass in Change.__subclasses__()}
        return kinds[stored["kind"]].model_validate(stored)


class Done(NamedTuple):
    summary: str  # Follows a name: "forgot an owl".
    undo: Change
    thing: int | None = None


class Duplicate(Refused):
    """New words would make two things, or two questions, the same. They could be merged."""

    def __init__(self, message: str, other: int) -> None:
        super().__init__(message)
        self.other = other
