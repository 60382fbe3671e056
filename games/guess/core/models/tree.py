"""A tree, and what it was given. No change of the family's is written into these rows."""

import secrets
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, CheckConstraint, ForeignKeyConstraint, Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from games.guess.core.engine.rights import Right
from games.guess.core.models.columns import Ids, InTree, Lines, Subjects
from games.shared.database.base import Base, now


def new_revision() -> str:
    """Random rather than counted, so that a restored backup cannot repeat one."""
    return secrets.token_hex(8)


def _refers_to(table: str, column: str) -> ForeignKeyConstraint:
    """It is checked at commit, so rows may be written in any order."""
    return ForeignKeyConstraint(
        ["tree_id", column],
        [f"{table}.tree_id", f"{table}.id"],
        deferrable=True,
        initially="DEFERRED",
    )


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


class TreeRow(Base):
    __tablename__ = "tree"

    id: Mapped[int] = mapped_column(primary_key=True)
    slug: Mapped[str] = mapped_column(unique=True)
    starter: Mapped[str] = mapped_column(server_default="")  # That it is, or was saved from.
    world_id: Mapped[int | None]  # For a starter, the tree under which their one memory is kept.
    has_table: Mapped[bool] = mapped_column(default=False)
    children_may: Mapped[int] = mapped_column(server_default=str(Right.EDIT))  # A `Right`.
    # Its first name and guess sentence, by language. Only a starter has more than one.
    first_words: Mapped[dict[str, list[str]]] = mapped_column(JSON)

    # Worked out again after each change, so that a list of trees need not read their memories.
    name: Mapped[str]  # Empty for a starter, until the family renames it.
    language: Mapped[str] = mapped_column(server_default="en")
    guess_sentence: Mapped[str] = mapped_column(server_default="")
    archived: Mapped[bool] = mapped_column(default=False)
    size: Mapped[int] = mapped_column(default=0)  # How many things it knows.
    picture: Mapped[str] = mapped_column(default="")

    # Caches are keyed on these. The first changes with every write, the second with what is given.
    revision: Mapped[str] = mapped_column(default=new_revision)
    edition: Mapped[str] = mapped_column(default=new_revision, server_default="")
    drawn: Mapped[str] = mapped_column(default="")  # The revision that its picture was grown for.

    # The highest that any thing, question or node of this memory has had, and any line.
    last_id: Mapped[int] = mapped_column(default=0)
    last_line: Mapped[int] = mapped_column(default=0)
    # Bytes that it can surely still grow by. See store/capacity.py.
    room: Mapped[int] = mapped_column(server_default="0")

    @property
    def memory_id(self) -> int:
        return self.world_id or self.id

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id


class _Given:
    place: Mapped[int | None]  # Its position among those that were given. None if it was taught.
    source: Mapped[str] = mapped_column(server_default="")
    subjects: Mapped[tuple[str, ...]] = mapped_column(Subjects, server_default="")
    # A starter's words in each other language, by its code.
    translations: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


class ThingRow(InTree, _Given, Base):
    """A thing as it first came. Only its plays are counted here."""

    __tablename__ = "thing"
    __table_args__ = (Index("ix_thing_ours", "tree_id", **_where("place IS NULL OR plays > 0")),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    emoji: Mapped[str] = mapped_column(default="")
    plays: Mapped[int] = mapped_column(default=0)
    other_names: Mapped[tuple[str, ...]] = mapped_column(Lines, server_default="")
    fame: Mapped[int] = mapped_column(server_default="1")
    table: Mapped[bytes] = mapped_column(default=b"")
    kind_of: Mapped[int | None]
    photo: Mapped[str] = mapped_column(server_default="")


class QuestionRow(InTree, _Given, Base):
    """A question as it first came. Only how often people agree with its answers is counted here."""

    __tablename__ = "question"

    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]
    emoji: Mapped[str] = mapped_column(server_default="")
    column: Mapped[int | None]
    clarity: Mapped[int] = mapped_column(server_default="2")
    agreed: Mapped[int] = mapped_column(server_default="0")
    disputed: Mapped[int] = mapped_column(server_default="0")
    names: Mapped[tuple[int, ...]] = mapped_column(Ids, server_default="")


class GivenRow(InTree, Base):
    """The rest of what a loaded tree came with. It holds ids, and no words."""

    __tablename__ = "given"

    nodes: Mapped[bytes] = mapped_column(deferred=True)
    lessons: Mapped[list[Any]] = mapped_column(JSON)
    corrections: Mapped[list[Any]] = mapped_column(JSON)


class PhotoRow(InTree, Base):
    """A photo that a thing shows, or once showed."""

    __tablename__ = "photo"

    key: Mapped[str] = mapped_column(primary_key=True)
    thing_id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[datetime] = mapped_column(default=now)
    jpeg: Mapped[bytes]


class NodeRow(InTree, Base):
    """A fork or a leaf. With no table they are what plays, and with one they are its picture."""

    __tablename__ = "node"
    __table_args__ = (
        UniqueConstraint("parent_id", "tree_id", "branch"),
        Index("ix_node_one_root", "tree_id", unique=True, **_where("parent_id IS NULL")),
        CheckConstraint("(question_id IS NULL) <> (thing_id IS NULL)", name="fork_or_leaf"),
        _refers_to("node", "parent_id"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    parent_id: Mapped[int | None]
    branch: Mapped[bool | None]  # The answer to the parent's question that leads here.
    question_id: Mapped[int | None]
    thing_id: Mapped[int | None]
    merged_from: Mapped[int | None]  # The question that it asks again if a merge is put back.


class EvidenceRow(InTree, Base):
    """The votes of finished rounds."""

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
