"""Every sentence that noughts and crosses makes from facts. Templates know this as `oxo`."""

from games.oxo.messages import game_tree, hints, match, names, refusals, review

__all__ = ["game_tree", "hints", "match", "names", "refusals", "review"]
