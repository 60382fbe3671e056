"""Keeping what a player has just done with a thing from everyone else, because it is a secret."""

from datetime import timedelta

from sqlalchemy import Select, select, update
from sqlalchemy.orm import Session

from games.guess.core.models import ChangeRow, FinishedRoundRow
from games.guess.core.store.editor import Editor, trees_of
from games.guess.ending.models import StickerRow
from games.shared.challenges.models import Challenge
from games.shared.database.base import now
from games.shared.players.models import Player

# A player who sets out to teach a secret leaves one of these challenges first. Its task is
# "TREE 0" until their round ends, and then "TREE THING".
PLAN = "guess-plan"
TIME_TO_TEACH = timedelta(hours=1)
KEPT_IN = ChangeRow, FinishedRoundRow, StickerRow


def plans() -> Select[Challenge]:
    return select(Challenge).where(Challenge.game == PLAN, Challenge.at > now() - TIME_TO_TEACH)


def is_planned(session: Session, player: Player | None, tree: int, thing: int) -> bool:
    theirs = plans().filter_by(setter_id=player.id if player else 0, task=f"{tree} {thing}")
    return session.scalar(theirs) is not None


def keep_if_planned(editor: Editor, player: Player, thing: int) -> None:
    """Call this when a round has been counted."""
    plan = editor.session.scalar(plans().filter_by(setter_id=player.id))
    if plan and plan.task in [f"{tree.id} 0" for tree in trees_of(editor.session, editor.root)]:
        plan.task, plan.at = f"{editor.label.id} {thing}", now()
        keep(editor, player, thing)


def keep(editor: Editor, player: Player, thing: int) -> None:
    """Anything older stays, or the secret would be known by what had gone."""
    session, its = editor.session, {"tree_id": editor.root.id, "thing_id": thing}
    session.flush()
    for table in KEPT_IN:
        lately = update(table).filter_by(player_id=player.id, **its)
        session.execute(lately.where(table.at > now() - TIME_TO_TEACH).values(is_secret=True))
    lines = session.scalars(select(ChangeRow.line).filter_by(is_secret=True, **its)).all()
    put_back = update(ChangeRow).filter_by(**its).where(ChangeRow.switches.in_(lines))
    session.execute(put_back.values(is_secret=True))
    editor.has_changed |= bool(lines)


def tell(editor: Editor, thing: int) -> None:
    for table in KEPT_IN:
        its = update(table).filter_by(tree_id=editor.root.id, thing_id=thing, is_secret=True)
        editor.session.execute(its.values(is_secret=False))
    editor.has_changed = True
