"""Noughts and crosses: games, their moves and the scores."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    waiting = sa.text("o_holder IS NULL AND o_level IS NULL")
    op.create_table(
        "oxo_game",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("rules", sa.String, nullable=False),
        sa.Column("first", sa.String, nullable=False),
        sa.Column("x_holder", sa.String),
        sa.Column("x_player_id", sa.Integer, sa.ForeignKey("player.id")),
        sa.Column("x_level", sa.String),
        sa.Column("o_holder", sa.String),
        sa.Column("o_player_id", sa.Integer, sa.ForeignKey("player.id")),
        sa.Column("o_level", sa.String),
        sa.Column("is_family", sa.Boolean, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("resigned", sa.String),
        sa.Column("rematch_id", sa.String),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.CheckConstraint("x_holder IS NULL OR x_level IS NULL", name="one_at_x"),
        sa.CheckConstraint("o_holder IS NULL OR o_level IS NULL", name="one_at_o"),
        sa.Index(None, "is_family", "started_at", "id"),
        sa.Index(None, "x_player_id", "started_at", "id"),
        sa.Index(None, "o_player_id", "started_at", "id"),
        sa.Index(
            "ix_oxo_game_waiting", "started_at", sqlite_where=waiting, postgresql_where=waiting
        ),
    )
    op.create_table(
        "oxo_move",
        sa.Column(
            "game_id", sa.String, sa.ForeignKey("oxo_game.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("square", sa.Integer, nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("game_id", "square"),
        sa.CheckConstraint("number >= 1 AND square >= 0", name="in_range"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "oxo_tally",
        sa.Column("side", sa.String, primary_key=True),
        sa.Column("opponent", sa.String, primary_key=True),
        sa.Column("rules", sa.String, primary_key=True),
        sa.Column("won", sa.Integer, nullable=False),
        sa.Column("drew", sa.Integer, nullable=False),
        sa.Column("lost", sa.Integer, nullable=False),
    )
