"""Guess: the photo that a child leaves with a lesson, and the round in which a sticker was won."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("sticker", sa.Column("won_in", sa.String, nullable=False, server_default=""))
    op.create_table(
        "left_photo",
        sa.Column(
            "challenge_id",
            sa.String,
            sa.ForeignKey("challenge.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("jpeg", sa.LargeBinary, nullable=False),
    )
