"""Which version of Parlour a database belongs to."""

from collections.abc import Callable, Collection

from games.shared.database.failures import ForeignDatabase, NewerDatabase
from games.shared.resources import MIGRATIONS


def revisions() -> list[str]:
    """Oldest first. Read from file names, so that an ordinary start does not import Alembic."""
    return sorted(file.name[:4] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def known_revision(tables: Collection[str], scalar: Callable[[str], object]) -> str | None:
    """Return None for an empty database, and refuse one that this version cannot use."""
    if not tables:
        return None
    if not {"alembic_version", "family"} <= set(tables):
        raise ForeignDatabase
    revision = str(scalar("SELECT max(version_num) FROM alembic_version"))
    if revision not in revisions():
        raise NewerDatabase
    return revision
