"""Guess: which rows each write to a tree touched."""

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
