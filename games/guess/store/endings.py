"""The end of a round: counting it once, and comparing its answers with what the game believes."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy.orm import Session

from games.guess.engine.round import Round
from games.guess.engine.tree import Votes
from games.guess.models import FinishedRoundRow, ThingRow, TreeRow
from games.guess.store.beliefs import beliefs_about
from games.guess.store.editor import Editor
from games.guess.store.lookup import question_texts
from games.guess.store.trees import changing, find_tree
from games.shared.database import Database
from games.shared.players.models import Player


class Disagreement(NamedTuple):
    question: int
    text: str
    answer: bool | None  # The player's.
    belief: bool  # The game's.


class Ending(NamedTuple):
    tree: TreeRow
    round: Round
    thing: ThingRow | None  # None if it has been forgotten since.
    disagreements: list[Disagreement]


def finish(db: Database, slug: str, player: Player | None, round: Round, thing: int) -> None:
    with changing(db, slug, only_a_play=True) as (session, tree):
        editor = Editor(session, tree)
        count_once(editor, player, round, editor.thing(thing))


def count_once(editor: Editor, player: Player | None, round: Round, thing: ThingRow) -> None:
    """Add a play, and one vote for each answer."""
    session, tree_id = editor.session, editor.tree.id
    if session.get(FinishedRoundRow, (tree_id, round.token)):
        return
    finished = FinishedRoundRow(tree_id=tree_id, token=round.token, thing_id=thing.id)
    finished.player_id = player.id if player else None
    session.add(finished)
    editor.add_plays(thing, 1)
    answers = round.answers
    for question in question_texts(session, tree_id, answers):
        editor.add_votes(thing.id, question, Votes(1, 0) if answers[question] else Votes(0, 1))


def ending(db: Database, slug: str, round: Round, thing: int) -> Ending:
    with db.read() as session:
        tree = find_tree(session, slug)
        row = session.get(ThingRow, (tree.id, thing))
        return Ending(tree, round, row, disagreements(session, tree.id, thing, round.answers))


def disagreements(
    session: Session, tree_id: int, thing: int, answers: Mapping[int, bool | None]
) -> list[Disagreement]:
    beliefs = beliefs_about(session, tree_id, thing)
    differing = [q for q, answer in answers.items() if beliefs.get(q, answer) != answer]
    texts = question_texts(session, tree_id, differing)
    return [Disagreement(q, texts[q], answers[q], beliefs[q]) for q in differing]
