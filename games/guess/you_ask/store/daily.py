"""The mystery animal of each day, which is the same for the whole family."""

from random import Random

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.core.models import TreeRow
from games.guess.core.store.trees import NoSuchTree
from games.guess.you_ask.engine.game import Secret
from games.guess.you_ask.engine.secrets import well_known_animals
from games.guess.you_ask.models import IS_DAILY, DailySecretRow, MysteryRow
from games.guess.you_ask.store.case import Case, MysteryKey, daily_secret
from games.shared.database import Database

DAILIES_BEFORE_A_REPEAT = 60


def daily(db: Database, day: str) -> MysteryKey:
    """It is played on Animals, even if that is archived."""
    animals = select(TreeRow.slug).where(
        TreeRow.starter == "animals", TreeRow.world_id.is_not(None)
    )
    with db.read() as session:
        if slug := session.scalar(animals):
            return MysteryKey(slug, day, day)
    raise NoSuchTree


def pick_animal(session: Session, case: Case, random: Random) -> int | None:
    animals = well_known_animals(case.belief)
    dailies = select(MysteryRow.thing_id, MysteryRow.occasion).distinct().where(IS_DAILY)
    latest = dailies.filter_by(tree_id=case.tree.id).order_by(MysteryRow.occasion.desc())
    recent = set(session.scalars(latest.limit(DAILIES_BEFORE_A_REPEAT)))
    return random.choice(sorted(animals - recent or animals)) if animals else None


def settle(session: Session, case: Case, proposed: Secret) -> Secret:
    """Two children may make the day's first move at once. The first to be saved decides."""
    if begun := daily_secret(session, case.tree, case.which.day):
        return begun
    row = DailySecretRow(day=case.which.day, tree_id=case.tree.id, thing_id=proposed.thing)
    row.line = session.get_one(TreeRow, case.tree.memory_id).last_line
    row.answers = list(proposed.answers.items())
    session.add(row)
    return proposed
