"""Noughts and crosses: a game's version also counts the computer's moves and changes of name."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column(
        "oxo_game", sa.Column("board_version", sa.Integer, nullable=False, server_default="0")
    )
    op.add_column(
        "oxo_game", sa.Column("has_begun", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute("UPDATE oxo_game SET board_version = version, has_begun = (version > 0)")
    for name, column, condition in (
        ("ix_oxo_game_api", "id", "x_holder = 'api'"),
        ("ix_oxo_game_under_way", "started_at", "NOT is_over AND x_holder <> o_holder"),
    ):
        where = sa.text(condition)
        op.create_index(name, "oxo_game", [column], sqlite_where=where, postgresql_where=where)
