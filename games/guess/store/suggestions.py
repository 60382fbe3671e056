"""Things and questions that the tree has, offered for what someone is typing."""

from collections.abc import Collection, Mapping
from heapq import nsmallest
from typing import NamedTuple

from rapidfuzz import fuzz, process
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from games.guess.engine.tree import MAX_TEXT
from games.guess.engine.wording import question_key, thing_key
from games.guess.models import EvidenceRow, QuestionRow, ThingRow
from games.guess.store.beliefs import beliefs_about
from games.guess.store.lookup import question_texts
from games.guess.store.trees import find_tree
from games.shared.database import Database
from games.shared.text import printable

MOST = 6
NEAR = 78  # Out of 100. "elefant" is 80 from "elephant", and "cat" is 67 from "bat".
_SLIPS = 3  # The most letters by which a misspelling is longer or shorter.
_PARTS_THEM, _LIKELY, _UNKNOWN, _FITS_BOTH = range(4)  # A question's worth, the best first.


class Suggestion(NamedTuple):
    id: int
    name: str
    emoji: str
    key: str


class Idea(NamedTuple):
    text: str
    answer: bool | None  # For the thing being taught, if the game can tell.


_MATCHES = select(ThingRow.id, ThingRow.name, ThingRow.emoji, ThingRow.key)


def names(db: Database, slug: str, typed: str) -> list[Suggestion]:
    with db.read() as session:
        return things(session, find_tree(session, slug).id, typed)


def things(session: Session, tree_id: int, typed: str) -> list[Suggestion]:
    """Return names that start with `typed`, then those that hold it, then near misses."""
    if not (key := thing_key(_searchable(typed))):
        return []
    holds_it = ThingRow.key.contains(key, autoescape=True) | (ThingRow.emoji == key)
    rows = session.execute(_MATCHES.where(ThingRow.tree_id == tree_id, holds_it))
    found = nsmallest(
        MOST,
        map(Suggestion._make, rows),
        key=lambda m: (not m.key.startswith(key), len(m.key), m.key),
    )
    if len(found) < MOST:
        found += [match for match in look_alikes(session, tree_id, typed) if match not in found]
    return found[:MOST]


def look_alikes(session: Session, tree_id: int, typed: str) -> list[Suggestion]:
    """Return other things that are spelt nearly the same, the nearest first."""
    key = thing_key(_searchable(typed))
    is_as_long = func.length(ThingRow.key).between(len(key) - _SLIPS, len(key) + _SLIPS)
    rows = session.execute(
        _MATCHES.where(ThingRow.tree_id == tree_id, is_as_long, ThingRow.key != key)
    ).all()
    near = process.extract(
        key, [row.key for row in rows], scorer=fuzz.ratio, score_cutoff=NEAR, limit=MOST // 2
    )
    return [Suggestion._make(rows[index]) for _, _, index in near]


def questions(
    session: Session,
    tree_id: int,
    typed: str,
    *,
    rival: int | None,
    known: int | None,
    answers: Mapping[int, bool],
    but_not: Collection[int],
) -> list[Idea]:
    """Return questions like `typed`, with first those that are known to part the two things."""
    for_rival = {} if rival is None else beliefs_about(session, tree_id, rival)
    for_thing = {**({} if known is None else beliefs_about(session, tree_id, known)), **answers}

    shared_by = _things_saying_yes(session, tree_id, rival)

    def promise(question: int) -> tuple[int, int, int]:
        rivals, things = for_rival.get(question), for_thing.get(question)
        if rivals is None:
            return _UNKNOWN, 0, question
        if things is None:  # What is rare about the rival is the least likely to be shared.
            return _LIKELY if rivals else _UNKNOWN, shared_by.get(question, 0), question
        return _PARTS_THEM if rivals != things else _FITS_BOTH, 0, question

    if words := question_key(_searchable(typed)).split():
        found = _questions_with(session, tree_id, words)
    else:
        found = [question for question in for_rival if promise(question)[0] <= _LIKELY]
    best = nsmallest(MOST, (each for each in found if each not in but_not), key=promise)
    texts = question_texts(session, tree_id, best)
    likely = {question: not answer for question, answer in for_rival.items()} | for_thing
    return [Idea(texts[question], likely.get(question)) for question in best]


def _things_saying_yes(session: Session, tree_id: int, rival: int | None) -> dict[int, int]:
    """Count them for each question to which the rival's votes say Yes."""
    says_yes = EvidenceRow.tree_id == tree_id, EvidenceRow.yes > EvidenceRow.no
    rivals = select(EvidenceRow.question_id).where(*says_yes, EvidenceRow.thing_id == rival)
    counts = select(EvidenceRow.question_id, func.count()).group_by(EvidenceRow.question_id)
    return dict(session.execute(counts.where(*says_yes, EvidenceRow.question_id.in_(rivals))).all())


def _questions_with(session: Session, tree_id: int, words: list[str]) -> list[int]:
    holds_each = [QuestionRow.key.contains(word, autoescape=True) for word in words[:10]]
    query = select(QuestionRow.id).where(QuestionRow.tree_id == tree_id, *holds_each)
    return list(session.scalars(query))


def _searchable(typed: str) -> str:
    return printable(" ".join(typed.split()))[:MAX_TEXT]
