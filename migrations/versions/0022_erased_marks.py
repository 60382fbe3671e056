"""What tells which backups hold erased words, and which day's backup PostgreSQL has had."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table("erased_mark", sa.Column("mark", sa.String, primary_key=True))
    op.add_column("family", sa.Column("backed_up_on", sa.Date))
