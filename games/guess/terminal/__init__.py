"""Playing and teaching in a terminal."""
