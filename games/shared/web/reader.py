"""Each request is answered in its reader's language."""

from flask import Flask, g, request, session

from games.shared import catalogues, language


def install(app: Flask) -> None:
    app.before_request(_begin)
    app.teardown_request(_end)


def wanted_languages() -> list[str]:
    """Return the languages that a person asks for, best first. A program asks for none."""
    if request.path.startswith(("/api/", "/static/", "/healthz", "/openapi.json")):
        return []  # Programs rely on the API's English.
    asked_for = [tag for tag, quality in request.accept_languages if quality and tag != "*"]
    return [chosen, *asked_for] if (chosen := session.get("language")) else asked_for


def _begin() -> None:
    g.language_before = language.current.set(catalogues.best(wanted_languages()))


def _end(_error: BaseException | None) -> None:
    if "language_before" in g:
        language.current.reset(g.pop("language_before"))
