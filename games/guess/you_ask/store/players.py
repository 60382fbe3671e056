"""Stickers and mysteries follow their player."""

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from games.guess.ending.models import StickerRow
from games.guess.you_ask.models import MysteryRow
from games.shared.players.models import Player


def merge_progress(session: Session, lost: Player, kept: Player) -> None:
    theirs = session.scalars(select(StickerRow).filter_by(player_id=kept.id))
    stickers = {(row.tree_id, row.thing_id): row for row in theirs}
    for sticker in session.scalars(select(StickerRow).filter_by(player_id=lost.id)).all():
        if twin := stickers.get((sticker.tree_id, sticker.thing_id)):
            twin.shiny |= sticker.shiny
            session.delete(sticker)
        else:
            sticker.player_id = kept.id
    for row in session.scalars(select(MysteryRow).filter_by(player_id=lost.id)).all():
        if rival := session.get(MysteryRow, (kept.id, row.tree_id, row.occasion)):
            dropped = row if _claim(rival) >= _claim(row) else rival
            session.delete(dropped)
            session.flush()
            if dropped is row:
                continue
        row.player_id = kept.id


def remove_progress(session: Session, player: Player) -> None:
    for table in (StickerRow, MysteryRow):
        session.execute(delete(table).where(table.player_id == player.id))


def _claim(row: MysteryRow) -> tuple[bool, float]:
    """The first finished go at a daily or a hidden secret counts. Otherwise the latest does."""
    counts = bool(row.occasion) and row.value.is_over
    return counts, row.at.timestamp() * (-1 if counts else 1)
