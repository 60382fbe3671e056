"""Guess: a change, a round or a sticker can be kept from others while its thing is a secret."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    is_secret = sa.text("is_secret")
    for table in "change", "finished_round", "sticker":
        column = sa.Column("is_secret", sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column(table, column)
        op.create_index(
            f"ix_{table}_secret",
            table,
            ["tree_id", "thing_id"],
            sqlite_where=is_secret,
            postgresql_where=is_secret,
        )
