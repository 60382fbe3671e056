"""The database, whichever kind it is: transactions, upgrades and backups."""

from games.shared.database.transactions import Database

__all__ = ["Database"]
