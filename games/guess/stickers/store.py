"""Each player's album, and how many things they have taught."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import false, select, union_all
from sqlalchemy.orm import Session

from games.guess.core.engine.tree import Thing
from games.guess.core.models import ChangeRow, ThingRow
from games.guess.core.store.history import BROUGHT_A_THING
from games.guess.core.store.knowledge import memory_about, with_secrets
from games.guess.core.store.trees import TreeLabel, labels
from games.guess.ending.models import StickerRow
from games.guess.you_ask.models import IS_DAILY, MysteryRow
from games.shared.database import Database
from games.shared.players.models import Player


class Collected(NamedTuple):
    tree: TreeLabel  # The first that shows it.
    id: int
    thing: Thing
    shiny: bool = False
    is_secret: bool = False  # It has no page yet.


class Album(NamedTuple):
    stickers: list[Collected]  # The newest first.
    hides_daily: bool  # It has today's animal too, which whoever is looking has yet to find.


class Haul(NamedTuple):
    """What a player has, as anyone may be told it."""

    stickers: int
    only: Thing | None  # If there is one sticker, and it answers nothing that others may seek.
    is_asking: bool  # They are part of the way through You ask.


def haul(db: Database, player: Player, today: str) -> Haul:
    with db.read() as session:
        rows = session.scalars(select(MysteryRow).filter_by(player_id=player.id)).all()
    won, public = (album(db, player, viewer, today).stickers for viewer in (player, None))
    may_be_named = len(won) == 1 and public and not any(row.found and row.occasion for row in rows)
    is_asking = any(not row.value.is_over for row in rows)
    return Haul(len(won), won[0].thing if may_be_named else None, is_asking)


def album(db: Database, player: Player, viewer: Player | None, today: str) -> Album:
    with db.read() as session:
        latest = select(MysteryRow).where(IS_DAILY, MysteryRow.occasion >= today)
        rows = session.scalars(latest).all()
        seen = {r.occasion for r in rows if viewer and r.player_id == viewer.id and r.value.is_over}
        hidden = {row.occasion for row in rows if row.player_id == player.id and row.found} - seen

        earned = select(StickerRow.tree_id, StickerRow.thing_id, StickerRow.shiny, StickerRow.at)
        is_their_own = bool(viewer and viewer.id == player.id)
        earned = earned if is_their_own else earned.filter_by(is_secret=False)
        dailies = select(MysteryRow.tree_id, MysteryRow.thing_id, false(), MysteryRow.at).where(
            MysteryRow.found, IS_DAILY, MysteryRow.occasion.not_in(hidden)
        )
        both = union_all(*(each.filter_by(player_id=player.id) for each in (earned, dailies)))
        won = session.execute(both.order_by(both.selected_columns.at.desc())).all()
        found = _still_there(
            session, [(tree, thing) for tree, thing, *_ in won], secrets=is_their_own
        )
    stickers: dict[tuple[int, int], Collected] = {}
    for tree, thing, is_shiny, _ in won:
        if it := found.get((tree, thing)):
            twin = stickers.setdefault(key := (it.tree.id, it.id), it)
            stickers[key] = it._replace(shiny=twin.shiny or is_shiny)
    return Album(list(stickers.values()), bool(hidden))


def won_in(
    db: Database, memory: int, thing: int, token: str, player: Player | None
) -> tuple[Player, bool] | None:
    """Return who won the thing's sticker in that round, and whether it is gold.

    With a `player`, only theirs counts. If they have no row for it, it came from a daily.
    """
    its = select(Player, StickerRow).join(StickerRow).filter_by(tree_id=memory, thing_id=thing)
    with db.read() as session:
        rows = session.execute(its.filter_by(player_id=player.id) if player else its).all()
    won = ((owner, sticker.shiny) for owner, sticker in rows if sticker.won_in == token)
    return (player, False) if player and not rows else next(won, None)


def starter_things(db: Database, keys: Collection[str]) -> dict[str, Collected]:
    """By key, leaving out those that no starter in play has."""
    with db.read() as session:
        worlds = {tree.world_id for tree in labels(session)} - {None}
        ours = ThingRow.tree_id.in_(worlds), ThingRow.source.in_(keys), ThingRow.place.is_not(None)
        rows = session.execute(select(ThingRow.tree_id, ThingRow.id, ThingRow.source).where(*ours))
        sources = {(tree, thing): source for tree, thing, source in rows}
        found = _still_there(session, sources)
    return {
        sources[key]: it for key, it in found.items() if key[1] == it.id and not it.tree.archived
    }


def things_taught(db: Database, player: Player) -> int:
    """Count those that are still known."""
    taught = select(ChangeRow.tree_id, ChangeRow.thing_id).filter_by(player_id=player.id)
    with db.read() as session:
        keys = [(tree, it or 0) for tree, it in session.execute(taught.where(BROUGHT_A_THING))]
        return sum(thing == it.id for (_, thing), it in _still_there(session, keys).items())


def _still_there(
    session: Session, keys: Iterable[tuple[int, int]], *, secrets: bool = False
) -> dict[tuple[int, int], Collected]:
    """By tree and thing: what each is now. One that was merged is the thing that it joined."""
    by_tree: dict[int, list[int]] = {}
    for tree_id, id in keys:
        by_tree.setdefault(tree_id, []).append(id)
    trees, found = sorted(labels(session), key=lambda tree: tree.archived), {}
    for tree in (each for each in trees if each.id in by_tree):
        seen = with_secrets(session, tree, by_tree[tree.id]) if secrets else tree
        memory = memory_about(session, seen, by_tree[tree.id])
        for id in by_tree[tree.id]:
            if memory.knows(now := memory.thing(id)):
                thing = memory.things[now]
                shown_in = (it for it in trees if tree.world_id and it.subject in thing.subjects)
                found[tree.id, id] = Collected(
                    next(shown_in, tree), now, thing, is_secret=id in seen.secrets
                )
    return found
