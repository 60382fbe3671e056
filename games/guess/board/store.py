"""Dealing a board, and making a move on it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import NamedTuple

from sqlalchemy import delete, or_, select, update
from sqlalchemy.orm import Session

from games.guess.board.engine import Against, Race, parlours_move, standing
from games.guess.board.models import BoardRow
from games.guess.core.engine.refusals import ThingGone
from games.guess.core.models import TreeRow
from games.guess.core.store.knowledge import knowledge_of
from games.guess.core.store.trees import tree_label
from games.guess.ending.store.rounds import award
from games.guess.hands.engine import twin_of
from games.guess.hands.store import Hand
from games.guess.you_ask.engine import answers
from games.guess.you_ask.engine.game import Action, Clue, Mystery
from games.guess.you_ask.engine.secrets import secret_of
from games.guess.you_ask.engine.understanding import Understanding
from games.guess.you_ask.store.case import Case, MovedOn, MysteryKey
from games.guess.you_ask.store.words import tiles
from games.shared.challenges.store import SHOWN_FOR
from games.shared.database import Database
from games.shared.database.base import now
from games.shared.errors import NotFound, Refused
from games.shared.players import store as players
from games.shared.players.models import Player

KEPT = 20  # For each player who deals.

random = SystemRandom()


class NoSuchBoard(NotFound):
    """Or it is other players'."""


@dataclass
class Twins(Refused):
    names: tuple[str, str]


class Table(NamedTuple):
    row: BoardRow
    race: Race
    cases: list[Case]  # By side.
    things: list[int]  # As they are now, after any merge.
    side: int  # Whose pictures the reader sees.

    @property
    def against(self) -> Against:
        return Against(self.row.against)

    def standing(self, side: int) -> list[int]:
        case = self.cases[side]
        return standing(
            case.belief, self.things, case.mystery, case.secret.thing if case.secret else 0
        )


def check(hand: Hand) -> Hand:
    for place, card in enumerate(hand.checked().cards):
        if not card.thing:
            raise ThingGone
        if twin := twin_of(hand.belief, card.thing, hand.things[:place]):
            raise Twins((hand.belief.things[twin].name, card.name))
    return hand


def deal(db: Database, hand: Hand, dealer: Player, against: Against, rival: int | None) -> str:
    things, sides = check(hand).things, 1 if against is Against.NOBODY else 2
    row = BoardRow(id=secrets.token_hex(8), tree_id=hand.tree.id, things=things, against=against)
    row.secrets, row.clues = random.sample(things, sides), [[] for _ in range(sides)]
    row.first_id, row.is_waiting = dealer.id, against is Against.APART
    with db.write(alone=True) as session:
        if against is Against.APART or (rival and against is Against.BESIDE):
            row.second_id = players.named(session, rival or 0).id
        theirs = select(BoardRow.id).filter_by(first_id=dealer.id).order_by(BoardRow.at.desc())
        old = session.scalars(theirs.offset(KEPT - 1)).all()
        session.execute(delete(BoardRow).where(BoardRow.id.in_(old)))
        session.add(row)
    return row.id


def table(db: Database, id: str, player: Player | None) -> Table:
    with db.read() as session:
        return _table(session, id, player)


def move(db: Database, id: str, player: Player, seen: int, meant: Understanding) -> bool:
    """`seen` is the race's version on the page. Return whether there was an answer to give."""
    with db.write(alone=True) as session:
        it = _table(session, id, player)
        is_giving_up = meant.clear[-1].action is Action.GIVE_UP
        is_their_turn = it.side == it.race.turn and seen == it.race.version
        if it.race.is_over or not (is_their_turn or is_giving_up):
            raise MovedOn
        if not (after := _answered(it, it.side, meant)):
            return False
        while after.against.is_parlour and after.race.turn and not after.race.is_over:
            case = after.cases[1]
            reply = parlours_move(case.belief, after.standing(1), case.mystery, it.against, random)
            after = _answered(after, 1, Understanding([reply])) or after
        row, case = it.row, after.cases[it.side]
        row.clues, row.at = [list(side.clues) for side in after.race.sides], now()
        row.is_waiting = it.against is Against.APART and not after.race.is_over
        if case.mystery.is_found and case.secret and (winner := (row.first, row.second)[it.side]):
            award(session, winner, case.tree.memory_id, case.secret.thing, id)
    return True


def waiting_for(db: Database, player: Player) -> Sequence[BoardRow]:
    theirs = or_(BoardRow.first_id == player.id, BoardRow.second_id == player.id)
    recent = select(BoardRow).where(theirs, BoardRow.is_waiting, BoardRow.at > now() - SHOWN_FOR)
    with db.read() as session:
        rows = session.scalars(recent).all()
    return [row for row in rows if (row.first_id, row.second_id)[_race(row).turn] == player.id]


def stop_waiting(db: Database, id: str, player: Player | None) -> None:
    with db.write(safe_to_repeat=True) as session:
        _row(session, id, player).is_waiting = False


def version(db: Database, id: str, player: Player | None) -> int:
    with db.read() as session:
        return _race(_row(session, id, player)).version


def merge_players(session: Session, lost: Player, kept: Player) -> None:
    for column in BoardRow.first_id, BoardRow.second_id:
        session.execute(update(BoardRow).where(column == lost.id).values({column: kept.id}))


def _row(session: Session, id: str, player: Player | None) -> BoardRow:
    row = session.get(BoardRow, id) if id.isalnum() else None
    if not (row and player and player.id in (row.first_id, row.second_id)):
        raise NoSuchBoard
    return row


def _race(row: BoardRow) -> Race:
    sides = (tuple(Clue(Action(action), *rest) for action, *rest in side) for side in row.clues)
    return Race(list(map(Mystery, sides)))


def _table(session: Session, id: str, player: Player | None) -> Table:
    row = _row(session, id, player)
    slug, race = session.get_one(TreeRow, row.tree_id).slug, _race(row)
    tree, memory, _, belief = knowledge_of(session, tree_label(session, slug))
    cases = [
        Case(MysteryKey(slug, id), tree, belief, side, secret_of(belief, memory.thing(secret)))
        for side, secret in zip(race.sides, row.secrets, strict=True)
    ]
    if not all(case.secret for case in cases):
        raise ThingGone
    if row.against == Against.BESIDE or row.first_id == row.second_id:
        side = (race.winner or 0) if race.is_over else race.turn
    else:
        side = int(bool(player and player.id != row.first_id))
    things = [it for it in dict.fromkeys(map(memory.thing, row.things)) if it in belief.things]
    return Table(row, race, cases, things, side)


def _answered(it: Table, side: int, meant: Understanding) -> Table | None:
    case = it.cases[side]
    assert case.secret
    if not (made := answers.choose(case.belief, case.secret, meant)):
        return None
    if made.action is not Action.GIVE_UP and not tiles(case, [made]):
        raise MovedOn
    clue = answers.clue(case.belief, case.secret, made)
    cases = [*it.cases]
    cases[side] = replace(case, mystery=case.mystery.then(clue))
    return it._replace(cases=cases, race=Race([each.mystery for each in cases]))
