"""Players: lasting keys, children with no name, and days played."""

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    pass
