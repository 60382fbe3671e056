"""Matches and scores in the database."""
