"""Guess: the rows that each write touched, starters' editions, photos and erased starters."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "revision",
        sa.Column("tree_id", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("before", sa.String, nullable=False),
        sa.Column("after", sa.String, nullable=False),
        sa.Column("touched", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("tree_id", "number", name="pk_revision"),
        sa.ForeignKeyConstraint(["tree_id"], ["tree.id"], name="fk_revision_tree_id"),
    )
    op.create_table(
        "given_edition",
        sa.Column("tree_id", sa.Integer, sa.ForeignKey("tree.id"), primary_key=True),
        sa.Column("packed", sa.LargeBinary, nullable=False),
        sa.Column("columns_used", sa.Integer, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("awaits_language", sa.Boolean, nullable=False),
        sa.Column("latest", sa.String, nullable=False),
        sa.Column("files_checksum", sa.String, nullable=False),
    )
    op.create_table(
        "photo",
        sa.Column("tree_id", sa.Integer, sa.ForeignKey("tree.id"), primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("thing_id", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("jpeg", sa.LargeBinary, nullable=False),
    )
    op.create_table("erased_starter", sa.Column("starter", sa.String, primary_key=True))
