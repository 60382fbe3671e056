"""Knight: shortest ways on boards of any size and dimension."""
