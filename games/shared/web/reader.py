"""Each request is answered in its reader's language."""

from flask import Flask, g, request, session

from games.shared import catalogues, language


def install(app: Flask) -> None:
    app.before_request(_begin)
    app.teardown_request(_end)


def _begin() -> None:
    if request.path.startswith(("/api/", "/static/")):  # Programs rely on the API's English.
        chosen = language.ENGLISH
    else:
        asked_for = [tag for tag, quality in request.accept_languages if quality]
        chosen = catalogues.best([session.get("language") or "", *asked_for])
    g.language_before = language.current.set(chosen)


def _end(_error: BaseException | None) -> None:
    if "language_before" in g:
        language.current.reset(g.pop("language_before"))
