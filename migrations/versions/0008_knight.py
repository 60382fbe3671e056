"""Receipts for saved forms, and each player's progress in Knight."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "receipt",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("saved_at", sa.DateTime, nullable=False, index=True),
        sa.Column("outcome", sa.LargeBinary),
    )
