"""Making a move. The first one picks the secret, unless a player has."""

from dataclasses import replace
from random import SystemRandom

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.ending.models import StickerRow
from games.guess.ending.store.rounds import award
from games.guess.you_ask.engine import answers
from games.guess.you_ask.engine.game import Action, Clue, Move, Secret
from games.guess.you_ask.engine.secrets import candidates, pick, secret_of
from games.guess.you_ask.engine.understanding import Understanding
from games.guess.you_ask.models import MysteryRow
from games.guess.you_ask.store import daily, hiding
from games.guess.you_ask.store.case import Case, MovedOn, MysteryKey, open_case
from games.guess.you_ask.store.words import tiles
from games.shared.database import Database
from games.shared.database.base import now
from games.shared.players.models import Player

random = SystemRandom()


def make_move(
    db: Database, player: Player, which: MysteryKey, seen: int, meant: Understanding
) -> bool:
    """`seen` is how many clues the page showed. Return whether there was an answer to give."""
    with db.read() as session:
        case = open_case(session, player, which)
        if (case.which, len(case.mystery.clues)) != (which, seen) or case.mystery.is_over:
            raise MovedOn
        secret = case.secret or _new_secret(session, player, case, meant.clear[-1])
        stored = _version(session, player, case)
    with db.write(alone=True) as session:
        if _version(session, player, case) != stored or not session.get(Player, player.id):
            raise MovedOn
        if which.day:
            secret = daily.settle(session, case, secret)
        if not (move := answers.choose(case.belief, secret, meant)):
            return False
        mystery = case.mystery.then(_clue(replace(case, secret=secret), secret, move))
        if which.challenge:
            hiding.note_progress(session, which.challenge, player, mystery)
        row = MysteryRow(player_id=player.id, tree_id=case.tree.id, occasion=which.occasion)
        row.token, row.thing_id, row.at = which.token, secret.thing, now()
        row.clues, row.found = list(mystery.clues), mystery.is_found
        row.challenge_id = which.challenge or None
        session.merge(row)
        if mystery.is_found and not which.day:
            won = player, case.tree.memory_id, secret.thing, which.token
            award(session, *won, is_secret=bool(which.challenge))
    return True


def _version(session: Session, player: Player, case: Case) -> object:
    key = {"player_id": player.id, "tree_id": case.tree.id, "occasion": case.which.occasion}
    return session.execute(select(MysteryRow.token, MysteryRow.clues).filter_by(**key)).all()


def _clue(case: Case, secret: Secret, move: Move) -> Clue:
    if move.action in (Action.GIVE_UP, Action.TAKE_BACK):
        return Clue(move.action)
    if move.action is Action.HINT:
        move = Move(Action.HINT, case.suspects().hint() or 0)
    clue = answers.clue(case.belief, secret, move)
    if not tiles(case, [clue.move]):
        raise MovedOn
    return clue


def _new_secret(session: Session, player: Player, case: Case, first: Move) -> Secret:
    if case.which.challenge or not case.belief.derived(candidates).any():
        raise MovedOn
    if not (case.which.day and (thing := daily.pick_animal(session, case, random))):
        mine = {"player_id": player.id, "tree_id": case.tree.memory_id}
        had = session.scalars(select(StickerRow.thing_id).filter_by(**mine)).all()
        thing = pick(case.belief, had, first.subject if first.action is Action.ASK else 0, random)
    secret = secret_of(case.belief, thing)
    assert secret
    return secret
