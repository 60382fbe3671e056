"""Stickers and mysteries follow their player."""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from games.guess.core.models import ChangeRow
from games.guess.core.store.history import BROUGHT_A_THING
from games.guess.ending.models import StickerRow
from games.guess.you_ask.models import MysteryRow
from games.guess.you_ask.store.hiding import GAME
from games.shared.challenges import store as challenges
from games.shared.players.models import Player


def give_rewards(session: Session, giver: Player, taker: Player) -> None:
    _give_stickers(session, giver, taker)
    lessons = update(ChangeRow).filter_by(player_id=giver.id).where(BROUGHT_A_THING)
    session.execute(lessons.values(player_id=taker.id))
    found = select(MysteryRow).filter_by(player_id=giver.id, found=True)
    for row in session.scalars(found.where(MysteryRow.occasion != "")).all():
        if session.get(MysteryRow, (taker.id, row.tree_id, row.occasion)):
            continue
        if row.challenge_id:
            secret = challenges.find(session, GAME, row.challenge_id)
            if not secret.is_for(taker):
                continue
            challenges.give_result(session, secret, giver, taker)
        row.player_id = taker.id


def merge_progress(session: Session, lost: Player, kept: Player) -> None:
    _give_stickers(session, lost, kept)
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


def _give_stickers(session: Session, giver: Player, taker: Player) -> None:
    theirs = session.scalars(select(StickerRow).filter_by(player_id=taker.id))
    stickers = {(row.tree_id, row.thing_id): row for row in theirs}
    for sticker in session.scalars(select(StickerRow).filter_by(player_id=giver.id)).all():
        if twin := stickers.get((sticker.tree_id, sticker.thing_id)):
            twin.shiny |= sticker.shiny
            session.delete(sticker)
        else:
            sticker.player_id = taker.id


def _claim(row: MysteryRow) -> tuple[bool, float]:
    """The first finished go at a daily or a hidden secret counts. Otherwise the latest does."""
    counts = bool(row.occasion) and row.value.is_over
    return counts, row.at.timestamp() * (-1 if counts else 1)
