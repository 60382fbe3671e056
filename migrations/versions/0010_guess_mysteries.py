"""Guess: rounds in which the child asks, the daily mystery, and each player's stickers."""

from itertools import count

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "sticker",
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True),
        sa.Column("tree_id", sa.Integer, sa.ForeignKey("tree.id"), primary_key=True),
        sa.Column("thing_id", sa.Integer, primary_key=True),
        sa.Column("shiny", sa.Boolean, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "mystery",
        sa.Column("player_id", sa.Integer, sa.ForeignKey("player.id"), primary_key=True),
        sa.Column("tree_id", sa.Integer, sa.ForeignKey("tree.id"), primary_key=True),
        sa.Column("day", sa.String, primary_key=True, index=True),
        sa.Column("token", sa.String, nullable=False),
        sa.Column("thing_id", sa.Integer, nullable=False),
        sa.Column("clues", sa.JSON, nullable=False),
        sa.Column("found", sa.Boolean, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False, index=True),
    )
    op.create_table(
        "daily_secret",
        sa.Column("day", sa.String, primary_key=True),
        sa.Column("tree_id", sa.Integer, sa.ForeignKey("tree.id"), nullable=False),
        sa.Column("thing_id", sa.Integer, nullable=False),
        sa.Column("names", sa.String, nullable=False),
        sa.Column("emoji", sa.String, nullable=False),
        sa.Column("answers", sa.JSON, nullable=False),
    )
    _give_stickers_for_past_rounds()
    _make_way_for_the_daily()


def _give_stickers_for_past_rounds() -> None:
    op.execute(
        """
        INSERT INTO sticker (player_id, tree_id, thing_id, shiny, at)
        SELECT player_id, tree_id, thing_id, MAX(taught) = 1, MIN(at) FROM (
            SELECT player_id, tree_id, thing_id, 0 AS taught, at FROM finished_round
            UNION ALL
            SELECT player_id, tree_id, thing_id, 1, at FROM lesson
            WHERE kind IN ('teach', 'teach first')
        ) AS won
        WHERE player_id IS NOT NULL AND thing_id IS NOT NULL
        GROUP BY player_id, tree_id, thing_id
        """
    )


def _make_way_for_the_daily() -> None:
    """A family's tree at /guess/daily moves to /guess/daily-2, and keeps its name."""
    tree = sa.table("tree", sa.column("slug"))
    taken = set(op.get_bind().scalars(sa.select(tree.c.slug)))
    free = next(slug for number in count(2) if (slug := f"daily-{number}") not in taken)
    op.execute(tree.update().where(tree.c.slug == "daily").values(slug=free))
