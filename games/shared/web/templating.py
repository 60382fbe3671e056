"""What every template can call."""

import hashlib
from functools import cache

from flask import Flask
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup, escape

from games.shared import language
from games.shared.messages import explain, quoted
from games.shared.players.messages import display_name
from games.shared.resources import STATIC
from games.shared.text import printable
from games.shared.web.context import browser_id, current_player
from games.shared.web.grown_ups import is_unlocked
from games.shared.web.own_pages import own_mark
from games.shared.web.send_once import form_id


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(asset=asset, csrf_field=csrf_field, current_player=current_player)
    app.jinja_env.globals.update({"_": _gettext, "ngettext": _ngettext, "pgettext": _pgettext})
    app.jinja_env.globals.update(pictured=pictured, reader_language=language.current.get)
    app.jinja_env.globals.update(is_unlocked=is_unlocked)
    app.jinja_env.filters.update(
        ago=language.ago,
        explain=explain,
        display_name=display_name,
        listed=language.listed,
        long_date=language.long_date,
        number=language.number,
        printable=printable,
        quoted=quoted,
    )


@cache
def asset(name: str) -> str:
    """Return a static file's address, which changes whenever the file does."""
    digest = hashlib.sha256(name.encode() + (STATIC / name).read_bytes())
    return f"/static/{name}?v={digest.hexdigest()[:10]}"


def csrf_field(*, any_time: bool = False, anyone: bool = False) -> Markup:
    """A form is saved once, while its page is up to date, and for the player it was drawn for.

    One for `anyone` is free of the last, and one for `any_time` of all three.
    """
    browser_id()  # Given out before the form is sent, so that two sends cannot each make one.
    fields = {"csrf_token": generate_csrf()}
    if not any_time:
        fields["form_id"] = form_id()
    if not (any_time or anyone):
        fields["by"] = own_mark()
    field = Markup('<input type="hidden" name="{}" value="{}">')
    return Markup().join(field.format(*pair) for pair in fields.items())


def pictured(picture: str, words: str, say: str = "") -> Markup:
    """The inside of a button, link or label, for a child who cannot read. `speech.js` says it."""
    inside = '<span class="picture" aria-hidden="true">{}</span> <span data-say="{}">{}</span>'
    return Markup(inside).format(picture, say, words)


# A template's own sentence may hold HTML. The values put into it are escaped.
def _gettext(message: str, /, **values: object) -> Markup:
    return Markup(language.gettext(message, **_escaped(values)))


def _pgettext(context: str, message: str, /, **values: object) -> Markup:
    return Markup(language.pgettext(context, message, **_escaped(values)))


def _ngettext(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    return Markup(language.ngettext(singular, plural, count, **_escaped(values)))


def _escaped(values: dict[str, object]) -> dict[str, Markup]:
    return {name: escape(value) for name, value in values.items()}
