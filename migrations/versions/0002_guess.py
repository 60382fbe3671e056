"""The tables of Guess."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _tree_id() -> sa.Column[Any]:
    return sa.Column("tree_id", sa.Integer, sa.ForeignKey("tree.id"), primary_key=True)


def _refers_to(table: str, column: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["tree_id", column],
        [f"{table}.tree_id", f"{table}.id"],
        deferrable=True,
        initially="DEFERRED",
    )


def upgrade() -> None:
    op.create_table(
        "tree",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("slug", sa.String, nullable=False, unique=True),
        sa.Column("archived", sa.Boolean, nullable=False),
        sa.Column("revision", sa.String, nullable=False),
        sa.Column("last_id", sa.Integer, nullable=False),
    )
    op.create_table(
        "thing",
        _tree_id(),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("emoji", sa.String, nullable=False),
        sa.Column("plays", sa.Integer, nullable=False),
        sa.UniqueConstraint("key", "tree_id"),
    )
    op.create_table(
        "question",
        _tree_id(),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("text", sa.String, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.UniqueConstraint("key", "tree_id"),
    )
    op.create_table(
        "node",
        _tree_id(),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("parent_id", sa.Integer),
        sa.Column("branch", sa.Boolean),
        sa.Column("question_id", sa.Integer),
        sa.Column("thing_id", sa.Integer),
        sa.Column("version", sa.Integer, nullable=False, server_default="1"),
        sa.UniqueConstraint("parent_id", "tree_id", "branch"),
        sa.Index("ix_node_thing", "thing_id", "tree_id"),
        sa.Index("ix_node_question", "question_id", "tree_id"),
        sa.CheckConstraint("(parent_id IS NULL) = (branch IS NULL)", name="branch_has_parent"),
        sa.CheckConstraint("(question_id IS NULL) <> (thing_id IS NULL)", name="fork_or_leaf"),
        _refers_to("node", "parent_id"),
        _refers_to("question", "question_id"),
        _refers_to("thing", "thing_id"),
    )
    is_root = sa.text("parent_id IS NULL")
    op.create_index(
        "ix_node_one_root",
        "node",
        ["tree_id"],
        unique=True,
        sqlite_where=is_root,
        postgresql_where=is_root,
    )
    op.create_table(
        "evidence",
        _tree_id(),
        sa.Column("thing_id", sa.Integer, primary_key=True),
        sa.Column("question_id", sa.Integer, primary_key=True),
        sa.Column("yes", sa.Integer, nullable=False),
        sa.Column("no", sa.Integer, nullable=False),
        sa.Index("ix_evidence_question", "question_id", "tree_id"),
        _refers_to("question", "question_id"),
        _refers_to("thing", "thing_id"),
    )
    op.create_table(
        "lesson",
        _tree_id(),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("who", sa.String, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("summary", sa.String, nullable=False),
        sa.Column("thing_id", sa.Integer),
        sa.Column("undo", sa.JSON),
        sa.Column("puts_back", sa.Integer),
        sa.UniqueConstraint("puts_back", "tree_id"),
        sa.Index("ix_lesson_thing", "thing_id", "tree_id"),
        sa.Index("ix_lesson_at", "at"),
    )
    op.create_table(
        "finished_round",
        _tree_id(),
        sa.Column("token", sa.String, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False, index=True),
        sa.Column("who", sa.String, nullable=False),
        sa.Column("thing_id", sa.Integer, nullable=False),
    )
