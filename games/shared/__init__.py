"""What the games share. Nothing in here knows of any game."""
