"""`parlour guess` and `parlour tree`."""
