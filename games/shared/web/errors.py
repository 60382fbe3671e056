"""Friendly errors: JSON for the API, a page for everyone else, and no typed text lost."""

import traceback
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from flask import Flask, Response, current_app, g, jsonify, redirect, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from games.shared.addresses import local_path
from games.shared.errors import NotFound, Refused, Unavailable
from games.shared.family.rate_limit import TooOften
from games.shared.language import _, ngettext, number
from games.shared.messages import explain
from games.shared.web.origins import names_another_site
from games.shared.web.pages import is_swap, show

# The page is still good after these, so htmx keeps it and shows the message above it.
_PASSING = (413, 429, 500, 503)
# A form that is sent again gets these afresh.
ASKED_AGAIN = ("csrf_token", "code", "pin", "first_pin", "first_pin_again")
_TYPED_FIELDS = ("subject", "name", "names", "question", "text", "sentence", "typed", "folder")


def install(app: Flask) -> None:
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(CSRFError, _lost_session)
    app.register_error_handler(HTTPException, _http_error)


def interrupt(template: str, status: int, **context: object) -> Response:
    """Show a page in place of the one asked for, with a way to send the same form again."""
    if status >= 500 or "is_let_in" not in g:
        g.player = None  # The database may be the trouble, and a stranger is shown no names.
    response = show(template, status=status, retry=_retry(status), **context)
    if is_swap():
        response.headers.update(
            {"HX-Retarget": "#main", "HX-Reswap": "innerHTML", "HX-Reselect": ".interruption"}
        )
    return response


def out_of_date() -> Response:
    g.pop("player", None)  # They may be what has gone.
    return interrupt("out_of_date.html", 409, back=page_sent_from(), typed=typed_text())


def page_sent_from() -> str:
    """A page that answered a form may have an address that cannot be opened."""
    page = local_path(request.headers.get("HX-Current-URL") or request.referrer or "/")
    can_be_opened = current_app.url_map.bind("").test(unquote(urlsplit(page).path), "GET")
    return page if can_be_opened else "/"


def typed_text() -> list[str]:
    """What to show of a form that cannot be sent again, so that nothing typed is lost."""
    typed = [] if names_another_site() else map(sent_form().get, _TYPED_FIELDS)
    return [text for text in typed if text and not text.isdigit()]


def sent_form() -> MultiDict[str, str]:
    """Return the form's fields, or none if it is an upload that has not been allowed in."""
    try:
        return request.form
    except RequestEntityTooLarge:
        return MultiDict()


def _retry(status: int) -> dict[str, object] | None:
    path = local_path(quote(request.path))
    if request.method == "GET":
        if is_swap() and "HX-Boosted" not in request.headers:
            # A poll's address is no page, so come back to the page that was polling.
            return _opening(local_path(request.headers.get("HX-Current-URL", "/")))
        fields = [pair for pair in request.args.items(multi=True) if pair[0] not in ASKED_AGAIN]
        return {"method": "get", "action": path, "fields": fields}
    # Another site's form must not come back one tap away from a good token.
    if status == 413 or names_another_site():
        return None
    if request.mimetype == "multipart/form-data" and not sent_form():  # It was not let in.
        return {**_opening(page_sent_from()), "lost_file": True}
    query = request.query_string.decode(errors="replace")
    fields = [pair for pair in sent_form().items(multi=True) if pair[0] not in ASKED_AGAIN]
    files = [name for name, file in request.files.items() if file] if sent_form() else []
    action = local_path(f"{path}?{query}")
    return {"method": "post", "action": action, "fields": fields, "files": files}


def _opening(address: str) -> dict[str, object]:
    page = urlsplit(address)
    return {"method": "get", "action": page.path, "fields": parse_qsl(page.query)}


def _answer(status: int, message: str) -> Response:
    if request.path.startswith("/api/"):
        response = jsonify(message=message)
        response.status_code = status
        return response
    if is_swap() and status in _PASSING:
        response = show("_trouble.html", status=status, message=message)
        response.headers.update(
            {
                "HX-Retarget": "#trouble",
                "HX-Reswap": "innerHTML show:none",
                "HX-Reselect": "p",
                "HX-Push-Url": "false",
            }
        )
        return response
    title = _title(status)
    again = status in (403, 429, 500, 503)
    return interrupt("error.html", status, title=title, message=message, worth_retrying=again)


def _refused(refusal: Refused) -> Response:
    if isinstance(refusal, TooOften):
        response = _answer(429, explain(refusal))
        response.headers["Retry-After"] = str(refusal.retry_after)
        return response
    return _answer(404 if isinstance(refusal, NotFound) else 400, explain(refusal))


def _unavailable(error: Unavailable) -> Response:
    cause = getattr(error.__cause__, "orig", error.__cause__)
    current_app.logger.error("%s%s", explain(error), f" ({cause})" if cause else "")
    return _answer(503, explain(error))


def log_fault(error: BaseException) -> None:
    """No erasure reaches a log, so it gets neither the address nor the message, which may hold
    what someone typed. A statement is safe, since its values are sent apart from it."""
    lines = [f"Fault in {request.method} {request.url_rule}\n"]
    cause: BaseException | None = error
    while cause:
        lines += traceback.format_tb(cause.__traceback__)
        lines.append(f"{type(cause).__name__} {getattr(cause, 'statement', '')}\n")
        cause = cause.__cause__
    current_app.logger.error("".join(lines))


def _lost_session(_error: CSRFError) -> Response:
    return _answer(403, _("Parlour did not recognise this browser, so nothing has changed yet."))


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if status == 404 and _has_stray_slash():
        query = request.query_string.decode(errors="replace")
        return redirect(local_path(f"{quote(request.path.rstrip('/'))}?{query}"))
    response = _answer(status, _message(status))
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _has_stray_slash() -> bool:
    """People type `/players/` for `/players`."""
    is_page = request.method == "GET" and not request.path.startswith("/api/")
    return is_page and request.url_rule is None and request.path.endswith("/")


def _title(status: int) -> str:
    return {
        403: _("One more tap"),
        404: _("Nothing here"),
        413: _("That is too big"),
        429: _("Slow down a little"),
        500: _("Something went wrong"),
        503: _("Parlour needs a hand"),
    }.get(status, _("That did not work"))


def _message(status: int) -> str:
    return {
        404: _("There is no page at this address."),
        405: _("That cannot be done at this address."),
        413: _too_big(request.max_content_length or 0),
        500: _("Parlour made a mistake. Please try again."),
    }.get(status, _("Parlour could not understand that."))


def _too_big(limit: int) -> str:
    if limit >= 1_000_000:
        size = _("%(number)s MB", number=number(limit // 1_000_000))
    else:
        size = _("%(number)s KB", number=number(limit // 1024))
    return _("That is too big to send. The most that Parlour takes here is %(size)s.", size=size)


@explain.register
def _too_often(refusal: TooOften) -> str:
    return ngettext(
        "Too many tries. Wait %(num)s second, then try again.",
        "Too many tries. Wait %(num)s seconds, then try again.",
        refusal.retry_after,
    )
