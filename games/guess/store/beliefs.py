"""What the game believes about one thing."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.engine.guesser.facts import PATH_VOTES
from games.guess.models import EvidenceRow, NodeRow
from games.guess.store.paths import answers_above


def beliefs_about(session: Session, tree_id: int, thing: int) -> dict[int, bool]:
    """Return each answer that has most votes. Paths count once for each side, however many."""
    votes = select(EvidenceRow.question_id, EvidenceRow.yes - EvidenceRow.no).where(
        EvidenceRow.tree_id == tree_id, EvidenceRow.thing_id == thing
    )
    lead_of_yes = dict(session.execute(votes).all())
    for question, answer in answers_above(session, tree_id, NodeRow.thing_id == thing):
        path_votes = PATH_VOTES if answer else -PATH_VOTES
        lead_of_yes[question] = lead_of_yes.get(question, 0) + path_votes
    return {question: lead > 0 for question, lead in lead_of_yes.items() if lead}
