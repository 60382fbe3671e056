"""Rounds in which the child asks, the daily mystery, and each player's stickers."""

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    pass
