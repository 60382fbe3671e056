"""Picking a handful of things, to sort or to play across a board."""
