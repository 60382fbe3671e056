"""Counting a round once, and comparing its answers with what the game believes."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.refusals import ThingGone
from games.guess.core.engine.tree import MAX_NUMBER, KnownThing, Votes
from games.guess.core.models import ChangeRow, EvidenceRow, FinishedRoundRow, QuestionRow, ThingRow
from games.guess.core.store.editor import Editor, editing
from games.guess.core.store.history import BROUGHT_A_THING
from games.guess.core.store.knowledge import knowledge_of, with_secrets
from games.guess.core.store.trees import TreeLabel, tree_label
from games.guess.ending.models import StickerRow
from games.guess.ending.store import left, secrets
from games.guess.playing.engine.round import Round
from games.shared.database import Database
from games.shared.database.base import upsert
from games.shared.players.models import Player


class Disagreement(NamedTuple):
    question: int
    text: str
    answer: bool | None  # The player's.
    belief: bool  # The game's.


class Ending(NamedTuple):
    tree: TreeLabel
    round: Round
    thing: KnownThing | None  # None if it has been forgotten since.
    disagreements: list[Disagreement]
    teacher: Player | None  # Who taught the thing, if they have a name.
    is_secret: bool  # The player set out to hide it.


def finish(
    db: Database,
    slug: str,
    player: Player | None,
    round: Round,
    thing: int,
    *,
    stumped: bool = False,
) -> None:
    with editing(db, slug) as editor:
        if not editor.known.memory.knows(thing):
            raise ThingGone
        count_once(editor, player, round, thing, stumped=stumped)


def count_once(
    editor: Editor, player: Player | None, round: Round, thing: int, *, stumped: bool
) -> None:
    """Add a play, a sticker and a vote for each answer, and note which questions were disputed."""
    session, memory, belief = editor.session, editor.root.id, editor.known.belief
    if session.get(FinishedRoundRow, (memory, round.token)):
        return
    player = left.child_of(session, editor.label.id, round) or player
    finished = FinishedRoundRow(tree_id=memory, token=round.token, thing_id=thing)
    finished.player_id, finished.shown_in = player.id if player else None, editor.label.id
    session.add(finished)
    left.stop_waiting(session, editor.label.id, round)
    if player:
        award(session, player, memory, thing, round.token, shiny=stumped)
        secrets.keep_if_planned(editor, player, thing)

    row = session.get_one(ThingRow, (memory, thing))
    row.plays = min(row.plays + 1, MAX_NUMBER)
    # A question that asks for things by name needs no votes.
    asked = (
        id for id in round.answers if id in belief.questions and not belief.questions[id].names
    )
    answers, believed = {id: round.answers[id] for id in asked}, belief.answers(thing)
    query = select(QuestionRow).filter_by(tree_id=memory)
    for question in session.scalars(query.where(QuestionRow.id.in_(answers.keys() & believed))):
        if believed[question.id] == answers[question.id]:
            question.agreed = min(question.agreed + 1, MAX_NUMBER)
        else:
            question.disputed = min(question.disputed + 1, MAX_NUMBER)
    add_votes(editor, thing, {id: Votes.of(answer) for id, answer in answers.items()})


def add_votes(editor: Editor, thing: int, votes: Mapping[int, Votes]) -> None:
    """`votes` are by question."""
    its = {"tree_id": editor.root.id, "thing_id": thing}
    query = select(EvidenceRow).filter_by(**its).where(EvidenceRow.question_id.in_(votes))
    rows = {row.question_id: row for row in editor.session.scalars(query)}
    for question, (yes, no) in votes.items():
        row = rows.get(question) or EvidenceRow(**its, question_id=question, yes=0, no=0)
        row.yes, row.no = min(row.yes + yes, MAX_NUMBER), min(row.no + no, MAX_NUMBER)
        editor.session.add(row)


def award(
    session: Session,
    player: Player,
    memory: int,
    thing: int,
    token: str,
    *,
    shiny: bool = False,
    is_secret: bool = False,
) -> None:
    """A shiny sticker stays shiny."""
    new = upsert(session, StickerRow).values(
        player_id=player.id,
        tree_id=memory,
        thing_id=thing,
        shiny=shiny,
        won_in=token,
        is_secret=is_secret,
    )
    key = ["player_id", "tree_id", "thing_id"]
    gilded, is_better = {"shiny": True, "won_in": token}, ~StickerRow.shiny & new.excluded.shiny
    session.execute(new.on_conflict_do_update(index_elements=key, set_=gilded, where=is_better))


def ending(
    db: Database, slug: str, round: Round, thing: int, player: Player | None = None
) -> Ending:
    with db.read() as session:
        tree = tree_label(session, slug)
        if is_secret := secrets.is_planned(session, player, tree.id, thing):
            tree = with_secrets(session, tree, [thing])
        _, memory, _, belief = knowledge_of(session, tree)
        its = select(ChangeRow).filter_by(tree_id=tree.memory_id, thing_id=thing)
        teachers = (it.player for it in session.scalars(its.where(BROUGHT_A_THING)))
        teacher = next((each for each in teachers if each and each.name), None)
    known = KnownThing.of(thing, memory.things[thing]) if memory.knows(thing) else None
    differ = [] if is_secret else disagreements(belief, thing, round.answers)
    return Ending(tree, round, known, differ, teacher, is_secret)


def disagreements(
    belief: Belief, thing: int, answers: Mapping[int, bool | None]
) -> list[Disagreement]:
    believed = belief.answers(thing)
    return [
        Disagreement(question, belief.questions[question].text, answer, believed[question])
        for question, answer in answers.items()
        if believed.get(question, answer) != answer and not belief.questions[question].names
    ]
