"""Guess: twenty questions on a tree that the family teaches."""
