"""Guess: the tables and columns of a memory, which is what was given plus a row for each change."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.String, nullable=False, server_default="")


def _tree_id() -> sa.Column[int]:
    return sa.Column("tree_id", sa.Integer, sa.ForeignKey("tree.id"), primary_key=True)


def upgrade() -> None:
    _create_tables()
    for column in (
        sa.Column("world_id", sa.Integer),
        sa.Column("has_table", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("first_words", sa.JSON, nullable=False, server_default="{}"),
        sa.Column("size", sa.Integer, nullable=False, server_default="0"),
        sa.Column("last_line", sa.Integer, nullable=False, server_default="0"),
        _text("picture"),
        _text("drawn"),
    ):
        op.add_column("tree", column)
    for table, column_name in ("finished_round", "shown_in"), ("daily_secret", "line"):
        op.add_column(table, sa.Column(column_name, sa.Integer, nullable=False, server_default="0"))
    with op.batch_alter_table("daily_secret") as daily:
        daily.drop_column("names")
        daily.drop_column("emoji")

    with op.batch_alter_table("thing") as thing:
        thing.drop_index("ix_thing_key")
        thing.drop_column("key")
        thing.drop_column("other_keys")
    with op.batch_alter_table("question") as question:
        question.drop_constraint(op.f("uq_question_key_tree_id"), type_="unique")
        question.drop_column("key")
        question.add_column(_text("names"))
    for table in "thing", "question":
        op.add_column(table, sa.Column("place", sa.Integer))
        op.add_column(table, _text("subjects"))
        op.add_column(table, sa.Column("translations", sa.JSON))
    ours = sa.text("place IS NULL OR plays > 0")
    op.create_index("ix_thing_ours", "thing", ["tree_id"], sqlite_where=ours, postgresql_where=ours)

    with op.batch_alter_table("node") as node:
        node.drop_constraint(op.f("ck_node_branch_has_parent"), type_="check")
        node.drop_constraint(op.f("fk_node_tree_id_question_id"), type_="foreignkey")
        node.drop_constraint(op.f("fk_node_tree_id_thing_id"), type_="foreignkey")
        node.drop_index("ix_node_thing")
        node.drop_index("ix_node_question")
        node.drop_column("version")
        node.add_column(sa.Column("merged_from", sa.Integer))


def _create_tables() -> None:
    op.create_table(
        "change",
        _tree_id(),
        sa.Column("line", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("fields", sa.JSON, nullable=False),
        sa.Column("is_on", sa.Boolean),
        sa.Column("switches", sa.Integer),
        sa.Column("thing_id", sa.Integer),
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), index=True),
        sa.Column("who", sa.String, nullable=False),
        sa.Column("shown_in", sa.Integer, nullable=False),
        sa.Index("ix_change_thing", "thing_id", "tree_id"),
        sa.Index("ix_change_at", "at"),
    )
    op.create_table(
        "given",
        _tree_id(),
        sa.Column("nodes", sa.LargeBinary, nullable=False),
        sa.Column("lessons", sa.JSON, nullable=False),
        sa.Column("corrections", sa.JSON, nullable=False),
    )
    op.create_table("starter_text", sa.Column("checksum", sa.String, primary_key=True))
    op.create_table("erased_thing", sa.Column("mark", sa.String, primary_key=True))
