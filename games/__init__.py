"""Parlour: three games for a family."""
