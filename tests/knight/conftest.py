import pytest

from tests.support.knight import Visitor


@pytest.fixture
def visitor(sqlite_family):
    """Knight stores nothing, so one kind of database is enough."""
    return sqlite_family.browser(Visitor)
