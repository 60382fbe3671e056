"""Remembering which edition a starter tree was given."""

from sqlalchemy.orm import Session

from games.guess.engine.starters.editions import Edition
from games.guess.models import GivenEditionRow, TreeRow


def note_edition(session: Session, tree: TreeRow, edition: Edition, columns_used: int) -> None:
    tree.starter, tree.edition = edition.starter, edition.number
    session.merge(
        GivenEditionRow(tree_id=tree.id, packed=edition.packed(), columns_used=columns_used)
    )
