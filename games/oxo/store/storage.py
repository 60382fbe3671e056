"""What noughts and crosses keeps in the database."""

from games.oxo.store import tally
from games.shared.storage import Storage

STORAGE = Storage(
    merge_players=tally.merge_players,
    give_rewards=tally.give_rewards,
    remove_player=tally.remove_player,
)
