"""Who is playing: a name and an emoji, with no password."""
