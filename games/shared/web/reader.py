"""Each request is answered in its reader's language."""

from contextlib import suppress
from functools import cache
from typing import cast

from flask import Flask, g, request, session
from werkzeug.local import LocalProxy

from games.shared import catalogues, language
from games.shared.errors import Unavailable
from games.shared.web.context import current_player


def install(app: Flask) -> None:
    app.before_request(_begin)
    app.teardown_request(_end)


def wanted_languages() -> list[str]:
    """Return the languages that a person asks for, best first. A program asks for none."""
    if request.path.startswith(("/api/", "/static/", "/healthz", "/openapi.json")):
        return []  # Programs rely on the API's English.
    asked_for = [tag for tag, quality in request.accept_languages if quality and tag != "*"]
    return [chosen, *asked_for] if (chosen := _chosen()) else asked_for


def _chosen() -> str:
    """A player's choice is looked up each time, since they may change it on another device."""
    with suppress(Unavailable):  # The page that explains the trouble needs a language too.
        if (player := current_player()) and player.language:
            return player.language
    return str(session.get("language", ""))


def _begin() -> None:
    # Found on first use, so that an answer with no words, such as an idle poll's, costs no query.
    on_demand = LocalProxy(cache(lambda: catalogues.best(wanted_languages())))
    g.language_before = language.current.set(cast(language.Language, on_demand))


def _end(_error: BaseException | None) -> None:
    if "language_before" in g:
        language.current.reset(g.pop("language_before"))
