"""The tables of Guess.

Everything in a tree is numbered within that tree, from `TreeRow.last_id`. So a whole tree can be
inserted with the ids that it came with, and an id that was forgotten is never given out again.
Foreign keys within a tree are checked at commit, so rows may be written in any order.
"""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    CheckConstraint,
    ColumnElement,
    Dialect,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    String,
    TypeDecorator,
    UniqueConstraint,
    and_,
    text,
)
from sqlalchemy.orm import Mapped, declared_attr, mapped_column, relationship

from games.guess.engine.rights import Right
from games.guess.engine.tree import Mention, Question, Thing
from games.guess.engine.wording import thing_key
from games.shared.database.base import Base, now
from games.shared.players.models import Player


class Lines(TypeDecorator[tuple[str, ...]]):
    """Texts, one to a line. No stored text holds a line break."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: tuple[str, ...] | None, dialect: Dialect) -> str:
        return "\n".join(value or ())

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[str, ...]:
        return tuple(value.split("\n")) if value else ()


class Mentions(TypeDecorator[tuple[Mention, ...]]):
    impl = JSON
    cache_ok = True

    def process_result_value(self, value: Any, dialect: Dialect) -> tuple[Mention, ...]:
        return tuple(map(Mention._make, value or ()))


def other_keys(other_names: Sequence[str]) -> str:
    """Each key is between line breaks, so that a search can ask for a whole one."""
    return "\n".join(["", *map(thing_key, other_names), ""]) if other_names else ""


def new_revision() -> str:
    """Random rather than counted, so that a restored backup cannot repeat one."""
    return secrets.token_hex(8)


def _refers_to(table: str, column: str) -> ForeignKeyConstraint:
    return ForeignKeyConstraint(
        ["tree_id", column],
        [f"{table}.tree_id", f"{table}.id"],
        deferrable=True,
        initially="DEFERRED",
    )


class TreeRow(Base):
    __tablename__ = "tree"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    slug: Mapped[str] = mapped_column(unique=True)
    archived: Mapped[bool] = mapped_column(default=False)
    # Changes with every write to the tree, so it is what a cache is keyed on.
    revision: Mapped[str] = mapped_column(default=new_revision)
    # The highest id that any thing, question, node or lesson of this tree has ever had.
    last_id: Mapped[int] = mapped_column(default=0)
    language: Mapped[str] = mapped_column(server_default="en")
    guess_sentence: Mapped[str] = mapped_column(server_default="")
    starter: Mapped[str] = mapped_column(server_default="")
    edition: Mapped[str] = mapped_column(server_default="")
    # Bytes that it can surely still grow by. See store/capacity.py.
    room: Mapped[int] = mapped_column(server_default="0")
    children_may: Mapped[int] = mapped_column(server_default=str(Right.EDIT))  # A `Right`.

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id


class _InTree:
    tree_id: Mapped[int] = mapped_column(ForeignKey("tree.id"), primary_key=True, sort_order=-1)


class _BySomeone:
    player_id: Mapped[int | None] = mapped_column(ForeignKey("player.id"), index=True)
    who: Mapped[str] = mapped_column(default="")  # Someone in a loaded file, who is no player here.

    @declared_attr
    def player(cls) -> Mapped[Player | None]:
        return relationship(Player, lazy="joined")

    @property
    def by(self) -> str:
        """Empty when nobody had picked a name."""
        return str(self.player) if self.player and self.player.name else self.who


class GivenEditionRow(_InTree, Base):
    """The edition that a starter tree was given. Whatever differs from it is the family's."""

    __tablename__ = "given_edition"

    packed: Mapped[bytes]
    columns_used: Mapped[int]  # Counting those of questions that have gone.
    language: Mapped[str]  # The code of its words, whatever language the family gives the tree.
    # In a new box, until the first person opens it.
    awaits_language: Mapped[bool] = mapped_column(default=False)
    # The newest edition, and the checksum of the files from which that was worked out.
    latest: Mapped[str] = mapped_column(default="")
    files_checksum: Mapped[str] = mapped_column(default="")


class ErasedStarterRow(Base):
    """A starter whose tree was erased, and so is not planted again unasked."""

    __tablename__ = "erased_starter"

    starter: Mapped[str] = mapped_column(primary_key=True)


class ThingRow(_InTree, Base):
    __tablename__ = "thing"
    __table_args__ = (Index("ix_thing_key", "key", "tree_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    key: Mapped[str]
    emoji: Mapped[str] = mapped_column(default="")
    plays: Mapped[int] = mapped_column(default=0)
    other_names: Mapped[tuple[str, ...]] = mapped_column(Lines, server_default="")
    other_keys: Mapped[str] = mapped_column(server_default="")
    fame: Mapped[int] = mapped_column(server_default="1")
    source: Mapped[str] = mapped_column(server_default="")
    table: Mapped[bytes] = mapped_column(default=b"")
    photo: Mapped[str] = mapped_column(server_default="")  # The key of the one that it shows.

    @property
    def value(self) -> Thing:
        return Thing._make(getattr(self, field) for field in Thing._fields)

    def call(self, name: str, other_names: Sequence[str]) -> None:
        """Set its names, and the keys that find them."""
        self.name, self.key = name, thing_key(name)
        self.other_names, self.other_keys = tuple(other_names), other_keys(other_names)


class PhotoRow(_InTree, Base):
    """A photo that a thing shows, or once showed."""

    __tablename__ = "photo"

    key: Mapped[str] = mapped_column(primary_key=True)
    # No foreign key: the thing may have been forgotten since.
    thing_id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(default=now)
    jpeg: Mapped[bytes]

    @classmethod
    def is_shown(cls) -> ColumnElement[bool]:
        return and_(
            ThingRow.tree_id == cls.tree_id, ThingRow.id == cls.thing_id, ThingRow.photo == cls.key
        )


class QuestionRow(_InTree, Base):
    __tablename__ = "question"
    __table_args__ = (UniqueConstraint("key", "tree_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]
    key: Mapped[str]
    emoji: Mapped[str] = mapped_column(server_default="")
    column: Mapped[int | None]
    clarity: Mapped[int] = mapped_column(server_default="2")
    agreed: Mapped[int] = mapped_column(server_default="0")
    disputed: Mapped[int] = mapped_column(server_default="0")
    source: Mapped[str] = mapped_column(server_default="")

    @property
    def value(self) -> Question:
        return Question._make(getattr(self, field) for field in Question._fields)


class NodeRow(_InTree, Base):
    """A fork or a leaf, and never first one and then the other."""

    __tablename__ = "node"
    __table_args__ = (
        UniqueConstraint("parent_id", "tree_id", "branch"),
        Index(
            "ix_node_one_root",
            "tree_id",
            unique=True,
            sqlite_where=text("parent_id IS NULL"),
            postgresql_where=text("parent_id IS NULL"),
        ),
        Index("ix_node_thing", "thing_id", "tree_id"),
        Index("ix_node_question", "question_id", "tree_id"),
        CheckConstraint("(parent_id IS NULL) = (branch IS NULL)", name="branch_has_parent"),
        CheckConstraint("(question_id IS NULL) <> (thing_id IS NULL)", name="fork_or_leaf"),
        _refers_to("node", "parent_id"),
        _refers_to("question", "question_id"),
        _refers_to("thing", "thing_id"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    parent_id: Mapped[int | None]
    branch: Mapped[bool | None]  # The answer to the parent's question that leads here.
    question_id: Mapped[int | None]
    thing_id: Mapped[int | None]
    version: Mapped[int] = mapped_column(server_default="1")  # Goes up with each swap.


class EvidenceRow(_InTree, Base):
    __tablename__ = "evidence"
    __table_args__ = (
        Index("ix_evidence_question", "question_id", "tree_id"),
        _refers_to("question", "question_id"),
        _refers_to("thing", "thing_id"),
    )

    thing_id: Mapped[int] = mapped_column(primary_key=True)
    question_id: Mapped[int] = mapped_column(primary_key=True)
    yes: Mapped[int]
    no: Mapped[int]


class LessonRow(_InTree, _BySomeone, Base):
    """One line of history, in order of id."""

    __tablename__ = "lesson"
    __table_args__ = (
        UniqueConstraint("puts_back", "tree_id"),
        Index("ix_lesson_thing", "thing_id", "tree_id"),
        Index("ix_lesson_at", "at"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(default=now)
    kind: Mapped[str]
    mentions: Mapped[tuple[Mention, ...]] = mapped_column(Mentions, server_default="[]")
    summary: Mapped[str] = mapped_column(default="")  # What Parlour 1.0 kept in their place.
    thing_id: Mapped[int | None]  # No foreign key: the thing may have been forgotten since.
    # The change that would put this one back. History from a file has none.
    undo: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    puts_back: Mapped[int | None]


class FinishedRoundRow(_InTree, _BySomeone, Base):
    """Remembers that a round has been counted."""

    __tablename__ = "finished_round"

    token: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(default=now, index=True)
    thing_id: Mapped[int]  # No foreign key: the thing may have been forgotten since.


class RevisionRow(_InTree, Base):
    """One of a tree's latest writes, and the ids of the things, questions and nodes it touched."""

    __tablename__ = "revision"

    number: Mapped[int] = mapped_column(primary_key=True)
    before: Mapped[str]
    after: Mapped[str]
    touched: Mapped[dict[str, list[int]]] = mapped_column(JSON)
