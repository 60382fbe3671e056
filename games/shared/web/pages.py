"""One template gives a whole page to a browser, and only its `main` block to htmx."""

from flask import Response, redirect, render_template, request
from flask.typing import ResponseReturnValue


def is_swap() -> bool:
    return "HTTP_HX_REQUEST" in request.environ


def show(template: str, *, status: int = 200, **context: object) -> Response:
    """Render a template that begins `{% extends layout %}`, or a bare fragment."""
    swap = is_swap()
    layout = "_swap.html" if swap else "layout.html"
    response = Response(render_template(template, layout=layout, **context), status)
    if swap and request.method == "POST":
        # The address that a form was sent to is no page to come back to.
        response.headers["HX-Push-Url"] = "false"
    return response


def show_saved(url: str, template: str, **context: object) -> ResponseReturnValue:
    """Answer a write with the page at `url`: htmx gets it at once, a plain form by a redirect."""
    if not is_swap():
        return redirect(url, 303)
    response = show(template, status=200, **context)
    if not request.headers.get("HX-Current-URL", "").endswith(url):
        response.headers["HX-Push-Url"] = url
    return response
