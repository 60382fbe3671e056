"""Sorting a handful of pictures into a tree."""
