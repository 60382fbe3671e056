"""What a player who hides things is shown: some to choose from, and how the seekers are doing."""

from random import SystemRandom
from typing import NamedTuple

from sqlalchemy import select

from games.guess.browsing.engine import suggestions
from games.guess.core.engine.tree import KnownThing
from games.guess.core.models import ChangeRow
from games.guess.core.store.history import BROUGHT_A_THING
from games.guess.core.store.knowledge import knowledge_of
from games.guess.core.store.trees import TreeLabel, tree_label
from games.guess.you_ask.engine.game import Mystery
from games.guess.you_ask.engine.secrets import some_favourites
from games.guess.you_ask.models import MysteryRow
from games.guess.you_ask.store.case import MysteryKey, open_case
from games.guess.you_ask.store.hiding import as_hider
from games.guess.you_ask.store.words import Tile, WordedClue, secret_tile, worded
from games.shared.challenges.store import MOST_SHOWN
from games.shared.database import Database
from games.shared.players.models import Player

OFFERED = 8
_OWN_LESSONS = 2

random = SystemRandom()


class Search(NamedTuple):
    seeker: Player
    mystery: Mystery
    clues: list[WordedClue]


class Progress(NamedTuple):
    language: str
    secret: Tile | None  # None while it is forgotten.
    searches: list[Search]  # The latest is first.


def things_to_hide(
    db: Database, slug: str, hider: Player | None, typed: str, chosen: int | None
) -> tuple[TreeLabel, list[KnownThing]]:
    """Offer what was typed, or else the hider's latest lessons and some well-known things."""
    with db.read() as session:
        tree, _, _, belief = knowledge_of(
            session, as_hider(session, tree_label(session, slug), hider)
        )
        if typed:
            return tree, suggestions.things(belief, typed)
        own = select(ChangeRow.thing_id).where(BROUGHT_A_THING).order_by(ChangeRow.line.desc())
        own = own.filter_by(tree_id=tree.memory_id, player_id=hider.id if hider else 0)
        first = filter(None, [chosen, *session.scalars(own.limit(_OWN_LESSONS))])
        favourites = some_favourites(belief, OFFERED, random)
        return tree, suggestions.known(belief, [*first, *favourites])[:OFFERED]


def progress(db: Database, which: MysteryKey) -> Progress:
    rows = select(MysteryRow).filter_by(challenge_id=which.challenge).order_by(MysteryRow.at.desc())
    with db.read() as session:
        case = open_case(session, None, which)
        searches = [
            Search(row.player, row.value, worded(case, row.value))
            for row in session.scalars(rows.limit(MOST_SHOWN)).all()
        ]
        return Progress(case.tree.language, secret_tile(case), searches)
