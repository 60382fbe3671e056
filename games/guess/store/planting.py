"""The trees that a box comes with: planting them, and keeping them up to date."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.orm import Session

from games.guess.engine.starters.catalogue import EDITION, STARTERS
from games.guess.engine.starters.editions import FIRST_TABLES, latest_edition
from games.guess.engine.starters.source import Source, packaged_source
from games.guess.models import GivenEditionRow, LessonRow, TreeRow
from games.guess.store.editor import editing
from games.guess.store.given_edition import note_edition
from games.guess.store.lessons import record
from games.guess.store.transfer import add_tree
from games.guess.store.trees import find_tree
from games.shared.database import Database

_BY_ITSELF = "refresh starter"
# Lines of history that say nothing about what a tree knows. Playing writes no line at all.
_NOT_CHANGES = ("start", "archive", "restore", "rename tree", "language", _BY_ITSELF)

_IS_STARTER = exists().where(GivenEditionRow.tree_id == TreeRow.id)
_IS_BEHIND = _IS_STARTER & (TreeRow.edition != EDITION)
_IS_UNTOUCHED = ~exists().where(
    LessonRow.tree_id == TreeRow.id, LessonRow.kind.not_in(_NOT_CHANGES)
)
# Trees are never deleted and slugs never change, so these are the ones that 1.0 planted.
_IS_FROM_FIRST_RELEASE = ~_IS_STARTER & TreeRow.slug.in_(FIRST_TABLES)


def plant_starters(db: Database) -> None:
    """Each step looks again once it holds the lock, since two programs may start at once."""
    with db.read() as session:
        if not _missing(session) and not _slugs(session, _IS_BEHIND & _IS_UNTOUCHED):
            return
        old = _slugs(session, _IS_FROM_FIRST_RELEASE | _IS_BEHIND)
    source = packaged_source()
    for slug in old:
        _catch_up(db, slug, source)
    with db.write(alone=True) as session:
        for starter in _missing(session):
            edition = latest_edition(starter, source)
            tree = find_tree(session, add_tree(session, edition.tree(), None))
            note_edition(session, tree, edition, len(edition.questions))


def updates_on_offer(db: Database) -> Sequence[str]:
    """Return the slugs of the starters that wait for the family to ask for their update."""
    with db.read() as session:
        return _slugs(session, _IS_BEHIND)


def _catch_up(db: Database, slug: str, source: Source) -> None:
    # Changes bring in pydantic, which would slow every start for the sake of one in each release.
    from games.guess.store.changes.editions import change_edition, separate_first_edition

    with editing(db, slug) as editor:
        session, tree = editor.session, editor.tree
        if slug in _slugs(session, _IS_FROM_FIRST_RELEASE):
            separate_first_edition(editor)
        if slug in _slugs(session, _IS_BEHIND & _IS_UNTOUCHED):
            change_edition(editor, latest_edition(tree.starter, source), regrow=True)
            record(session, tree, None, _BY_ITSELF)


def _missing(session: Session) -> list[str]:
    planted = set(session.scalars(select(TreeRow.starter).where(_IS_STARTER)))
    return [starter for starter in STARTERS if starter not in planted]


def _slugs(session: Session, which: ColumnElement[bool]) -> Sequence[str]:
    return session.scalars(select(TreeRow.slug).where(which).order_by(TreeRow.id)).all()
