"""Which browser made the family code."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("family", sa.Column("code_made_by", sa.String))
