"""Each request is answered in its reader's language."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import cast
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request, session
from werkzeug.local import LocalProxy

from games.shared import catalogues, language
from games.shared.errors import Unavailable
from games.shared.web.context import current_player


def install(app: Flask) -> None:
    answer = app.wsgi_app

    def answer_in_their_language(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        # Found on first use, so that an answer with no words, such as a poll's, costs no query.
        asked_for = cache(wanted_languages)
        on_demand = LocalProxy(cache(lambda: catalogues.best(asked_for())))
        with language.speaking(cast(language.Language, on_demand), asked_for):
            return answer(environ, start)

    app.wsgi_app = answer_in_their_language  # type: ignore[assignment]


def wanted_languages() -> list[str]:
    """Return the languages that a person asks for, best first. A program asks for none."""
    if request.path.startswith(("/api/", "/static/", "/healthz", "/openapi.json")):
        return []  # Programs rely on the API's English.
    asked_for = [tag for tag, quality in request.accept_languages if quality and tag != "*"]
    return [chosen, *asked_for] if (chosen := _chosen()) else asked_for


def _chosen() -> str:
    """A player's choice is looked up each time, since they may change it on another device."""
    with suppress(Unavailable):  # The page that explains the trouble needs a language too.
        if player := current_player():
            return player.language
    return str(session.get("language") or "")  # The guest's.
