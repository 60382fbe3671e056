"""Boards, searches, puzzles and tours, as pure values and functions."""
