"""Finding out whether the program that has our port is this same Parlour."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPResponse

from games.shared.settings import Settings

_PATIENCE_SECONDS = 3
_STARTING_SECONDS = 15


def is_this_parlour(settings: Settings, *, wait_for_start: bool) -> bool:
    """One that is still starting, as it may be just after login, has the port but is silent."""
    answer = _ask(settings, "/healthz", _STARTING_SECONDS if wait_for_start else _PATIENCE_SECONDS)
    return answer is not None and answer.getheader("Parlour-Home") == settings.home_mark


def needs_code(settings: Settings) -> bool:
    """It may have been started with --share."""
    answer = _ask(settings, "/", _PATIENCE_SECONDS)
    return answer is None or answer.status != 200


def family_code(settings: Settings) -> str:
    """The database is only read, since upgrading it would pull it from under the running one."""
    # Imported here, so that the supervisor stays small.
    from games.shared.database import Database
    from games.shared.database.engine import database_url
    from games.shared.family import store

    with closing(Database(database_url(settings))) as db:
        return store.code(db)


def _ask(settings: Settings, path: str, seconds: float) -> HTTPResponse | None:
    try:
        with closing(HTTPConnection("127.0.0.1", settings.port, seconds)) as connection:
            connection.request("HEAD", path)
            return connection.getresponse()
    except (OSError, HTTPException):
        return None
