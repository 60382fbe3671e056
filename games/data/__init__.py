"""The family's database as a whole, with every game's tables in it."""

from games.data import messages  # noqa: F401
from games.data.opening import open_database
from games.data.storages import metadata, storages

__all__ = ["metadata", "open_database", "storages"]
