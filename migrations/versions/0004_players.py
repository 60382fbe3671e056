"""Players: tokens that outlast a rename, children with no name, languages and days played."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    with op.batch_alter_table("player") as player:
        player.alter_column("key", existing_type=sa.String, nullable=True)
        player.add_column(sa.Column("language", sa.String, nullable=False, server_default=""))
    op.create_table(
        "player_token",
        sa.Column("token", sa.String, primary_key=True),
        sa.Column("player_id", sa.Integer, _player(), nullable=False, index=True),
    )
    # Cookies hold a player's key, so as a token it keeps every browser signed in.
    op.execute("INSERT INTO player_token (token, player_id) SELECT key, id FROM player")
    op.create_table(
        "played_day",
        sa.Column("player_id", sa.Integer, _player(), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
    )


def _player() -> sa.ForeignKey:
    return sa.ForeignKey("player.id", ondelete="CASCADE")
