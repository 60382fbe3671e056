"""Guess: the picture board, at /guess/board, and Sort, at /guess/sort."""

from itertools import count

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.create_table(
        "board",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("tree_id", sa.Integer, sa.ForeignKey("tree.id"), nullable=False),
        sa.Column("things", sa.JSON, nullable=False),
        sa.Column("against", sa.String, nullable=False),
        sa.Column("first_id", sa.Integer, _player(), nullable=False, index=True),
        sa.Column("second_id", sa.Integer, _player(), index=True),
        sa.Column("secrets", sa.JSON, nullable=False),
        sa.Column("clues", sa.JSON, nullable=False),
        sa.Column("is_waiting", sa.Boolean, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    for page in "sort", "board":
        _make_way(page)


def _player() -> sa.ForeignKey:
    return sa.ForeignKey("player.id", ondelete="CASCADE")


def _make_way(page: str) -> None:
    """A family's tree at /guess/sort moves to /guess/sort-2, and keeps its name."""
    tree = sa.table("tree", sa.column("slug"))
    taken = set(op.get_bind().scalars(sa.select(tree.c.slug)))
    free = next(slug for number in count(2) if (slug := f"{page}-{number}") not in taken)
    op.execute(tree.update().where(tree.c.slug == page).values(slug=free))
