"""Which browser made the family code, the grown-ups' PIN, and the last erasure."""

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
