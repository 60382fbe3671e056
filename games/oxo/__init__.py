"""Noughts and crosses."""

from games.shared.game import Game

GAME = Game(
    pages="games.oxo.pages:PAGES",
    storage="games.oxo.store.storage:STORAGE",
    commands={"oxo": "games.oxo.cli:oxo"},
)
