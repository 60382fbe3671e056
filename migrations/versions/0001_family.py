"""The family's secrets, its players and its rate limits."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "family",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret", sa.String, nullable=False),
        sa.Column("code", sa.String, nullable=False),
        sa.CheckConstraint("id = 1", name="only_one"),
    )
    op.create_table(
        "player",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("key", sa.String, nullable=False, unique=True),
        sa.Column("emoji", sa.String, nullable=False),
    )
    op.create_table(
        "allowance",
        sa.Column("action", sa.String, primary_key=True),
        sa.Column("address", sa.String, primary_key=True),
        sa.Column("spent", sa.Integer, nullable=False),
        sa.Column("renews_at", sa.DateTime, nullable=False, index=True),
    )
