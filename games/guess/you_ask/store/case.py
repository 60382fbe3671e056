"""One player's mystery as it stands in the database, read at one moment."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from sqlalchemy.orm import Session

from games.guess.core.engine.belief import Belief
from games.guess.core.store.knowledge import knowledge_of, memory_about
from games.guess.core.store.trees import TreeLabel, tree_label
from games.guess.you_ask.engine.game import Mystery, Secret
from games.guess.you_ask.engine.secrets import candidates, secret_of
from games.guess.you_ask.engine.suspects import Suspects
from games.guess.you_ask.models import DailySecretRow, MysteryRow
from games.guess.you_ask.store.hiding import as_seeker
from games.shared.errors import Refused
from games.shared.players.models import Player


class MovedOn(Refused):
    """The page was of another round, or of this one before its last clue."""


class MysteryKey(NamedTuple):
    slug: str
    token: str  # The round that the page or its address names.
    day: str = ""  # If it is a daily.
    challenge: str = ""  # If a player hid it.

    @property
    def occasion(self) -> str:
        return self.day or self.challenge


@dataclass(frozen=True)
class Case:
    which: MysteryKey
    tree: TreeLabel
    belief: Belief
    mystery: Mystery
    secret: Secret | None  # None until a first move picks it, so that looking stores nothing.
    was_forgotten: bool = False  # The secret has gone from the tree.

    def suspects(self) -> Suspects:
        """A player may hide anything at all."""
        everything = np.ones(len(self.belief.things), bool)
        among = everything if self.which.challenge else self.belief.derived(candidates)
        return Suspects(self.belief, among, self.mystery, self.secret)


def open_case(session: Session, player: Player | None, which: MysteryKey) -> Case:
    """Return the round in hand, or a finished one that is asked for, or else a new one."""
    tree, hidden = tree_label(session, which.slug), 0
    if which.challenge:
        tree, hidden = as_seeker(session, tree, which.challenge)
    _, memory, _, belief = knowledge_of(session, tree)
    row = session.get(MysteryRow, (player.id, tree.id, which.occasion)) if player else None
    if row and row.value.is_over and row.token != which.token:
        row = None
    if which.challenge:
        secret = secret_of(belief, memory.thing(hidden))
    elif which.day:
        secret = daily_secret(session, tree, which.day)
    else:
        secret = secret_of(belief, memory.thing(row.thing_id)) if row else None
    if row and secret:
        return Case(which._replace(token=row.token), tree, belief, row.value, secret)
    was_forgotten = not secret and bool(row or which.challenge)
    return Case(which, tree, belief, Mystery(), secret, was_forgotten)


def daily_secret(session: Session, tree: TreeLabel, day: str) -> Secret | None:
    if not (row := session.get(DailySecretRow, day)):
        return None
    thing = memory_about(session, tree, [row.thing_id], until=row.line).things[row.thing_id]
    return Secret(row.thing_id, (thing.name, *thing.other_names), thing.emoji, dict(row.answers))
