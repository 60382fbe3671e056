"""Erasing for good: from the tables, from the SQLite file's bytes and, if asked, from backups."""
