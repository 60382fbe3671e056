"""The sentences of Guess. Importing this registers those for its refusals with `explain`."""

from games.guess.messages import browsing, changes, files, history, photos, play, starters, teaching

__all__ = ["browsing", "changes", "files", "history", "photos", "play", "starters", "teaching"]
