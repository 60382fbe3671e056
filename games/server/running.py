"""Finding out whether the program that has our port is this same Parlour."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from games.shared.settings import Settings

_PATIENCE_SECONDS = 3


def is_this_parlour(settings: Settings) -> bool:
    try:
        with closing(HTTPConnection("127.0.0.1", settings.port, _PATIENCE_SECONDS)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().getheader("Parlour-Home") == settings.home_mark
    except (OSError, HTTPException):
        return False


def family_code(settings: Settings) -> str:
    """The database is only read, since upgrading it would pull it from under the running one."""
    from games.shared.database import Database
    from games.shared.database.engine import database_url
    from games.shared.family import store

    with closing(Database(database_url(settings))) as db:
        return store.code(db)
