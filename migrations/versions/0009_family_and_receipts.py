"""The grown-ups' PIN, the last erasure, who made the family code, and receipts for forms."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("family", sa.Column("code_made_by", sa.String))
    op.add_column("family", sa.Column("pin_hash", sa.String))
    op.add_column("family", sa.Column("erased_at", sa.DateTime))
    op.add_column(
        "family", sa.Column("needs_wiping", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "receipt",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("saved_at", sa.DateTime, nullable=False, index=True),
        sa.Column("outcome", sa.LargeBinary),
    )
