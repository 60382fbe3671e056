"""What Guess keeps in the database."""

from sqlalchemy.orm import Session

from games.guess.board import store as boards
from games.guess.core.store.editor import arrange_upgraded_trees
from games.guess.core.store.players import erase_name, hand_over
from games.guess.core.store.rights import keep_limits
from games.guess.erasing.store.texts import erasable_texts
from games.guess.files.store.uploads import Uploads
from games.guess.starters.store import store_starters
from games.guess.you_ask.store.hiding import tell_old_secrets
from games.guess.you_ask.store.players import give_rewards, merge_progress, remove_progress
from games.shared.database import Database
from games.shared.players.models import Player
from games.shared.storage import Erasable, Storage

_COLUMNS_OF_WORDS = {
    "tree": "name slug guess_sentence first_words",
    "thing": "name other_names emoji",
    "question": "text emoji",
    "photo": "key",
    "left_photo": "challenge_id",
    "finished_round": "who",
    "change": "who fields",
    "lesson": "who summary mentions undo",  # Up to 3.0.
}
_ERASABLE = Erasable(
    erasable_texts,
    [f"{table}.{name}" for table, names in _COLUMNS_OF_WORDS.items() for name in names.split()],
)


def prepare(db: Database) -> None:
    store_starters(db)
    arrange_upgraded_trees(db)
    tell_old_secrets(db)


def merge_players(session: Session, lost: Player, kept: Player) -> None:
    hand_over(session, lost, kept.id)
    merge_progress(session, lost, kept)
    boards.merge_players(session, lost, kept)


def remove_player(session: Session, player: Player) -> None:
    """What they taught stays, as taught by someone."""
    hand_over(session, player, None)
    remove_progress(session, player)


STORAGE = Storage(
    merge_players=merge_players,
    give_rewards=give_rewards,
    remove_player=remove_player,
    erase_name=erase_name,
    discard_copies=lambda data_dir: Uploads(data_dir).discard_all(),
    prepare=prepare,
    keep_limits=keep_limits,
    erasable=_ERASABLE,
)
