"""Knight: each player's best stars and drill records."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "knight_solve",
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True),
        sa.Column("puzzle", sa.String, primary_key=True, index=True),
        sa.Column("stars", sa.Integer, nullable=False),
        sa.Column("hops", sa.String, nullable=False),
        sa.Column("hinted", sa.Boolean, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False, index=True),
    )
    op.create_table(
        "knight_drill",
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True),
        sa.Column("side", sa.Integer, primary_key=True),
        sa.Column("timed", sa.Boolean, primary_key=True),
        sa.Column("hops", sa.Integer, nullable=False),
        sa.Column("milliseconds", sa.BigInteger, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
