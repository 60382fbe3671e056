"""What Guess keeps in the database."""

from games.guess.store.planting import plant_starters
from games.guess.store.players import erase_name, merge_players, remove_player
from games.shared.storage import Storage

STORAGE = Storage(
    merge_players=merge_players,
    remove_player=remove_player,
    erase_name=erase_name,
    prepare=plant_starters,
)
