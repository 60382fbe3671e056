"""Guess in the database. A function that takes a `Database` is one action and one transaction."""
