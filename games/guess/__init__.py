"""Guess: twenty questions on a tree that the whole family teaches."""

from games.shared.game import Game

GAME = Game(
    pages="games.guess.views:PAGES",
    storage="games.guess.store.storage:STORAGE",
    commands={"guess": "games.guess.cli:guess", "tree": "games.guess.cli:tree"},
)
