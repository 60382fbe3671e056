"""Who may change a tree. Every form of Guess needs the right to edit, unless it is listed here."""

from flask import Response, g, request

from games.guess.core.engine.rights import Right
from games.guess.core.store.rights import childrens_right
from games.shared.web.context import db
from games.shared.web.errors import interrupt, sent_form, typed_text
from games.shared.web.grown_ups import has_pin, is_grown_up, require_grown_up

NEEDS_LESS = {
    "guess.ending.finish": Right.PLAY,
    "guess.mystery.ask_move": Right.PLAY,
    "guess.mystery.daily_move": Right.PLAY,
    "guess.hide.hide": Right.PLAY,
    "guess.hide.seek_move": Right.PLAY,
    "guess.board.deal": Right.PLAY,
    "guess.board.move": Right.PLAY,
    "guess.board.later": Right.PLAY,
    "guess.files.cancel": Right.PLAY,
    "guess.left.leave": Right.PLAY,
    "guess.teach.draft": Right.TEACH,
    "guess.teach.learn": Right.TEACH,
    "guess.follow_ups.answer": Right.TEACH,
}


def check() -> Response | None:
    """Keep a refused form, so that a grown-up can send it on with the PIN."""
    if request.method in ("GET", "HEAD", "OPTIONS") or "guess" not in request.blueprints:
        return None
    needed = NEEDS_LESS.get(request.endpoint or "", Right.EDIT)
    slug = (request.view_args or {}).get("slug")
    if _may(needed, slug):
        return None
    form = sent_form()
    if "pin" in form:
        require_grown_up()
        g.is_grown_up = True
        return None
    context = {
        "slug": slug,
        "can_teach": may_teach(slug),
        "typed": typed_text(),
        "has_pin": has_pin(),
    }
    return interrupt("guess/not_allowed.html", 403, **context)


def may_teach(slug: str | None) -> bool:
    return _may(Right.TEACH, slug)


def may_edit(slug: str | None = None) -> bool:
    """With no slug: whether they may add a tree, as they can while some tree is open to all."""
    return _may(Right.EDIT, slug)


def is_for_grown_up() -> bool:
    """Asked once, however many buttons a page has."""
    if "is_grown_up" not in g:
        g.is_grown_up = is_grown_up()
    return bool(g.is_grown_up)


def _may(needed: Right, slug: str | None) -> bool:
    if needed is Right.PLAY:
        return True
    rights: dict[str | None, Right] = g.setdefault("childrens_rights", {})
    if slug not in rights:
        rights[slug] = childrens_right(db(), slug)
    return rights[slug] >= needed or is_for_grown_up()
