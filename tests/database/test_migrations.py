from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from games.models import metadata


def test_the_migrations_match_the_models(family):
    with family.db.read() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), metadata) == []
