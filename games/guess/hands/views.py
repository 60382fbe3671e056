"""The picker that Sort and the board share. A hand is in the address as `c0`, `c1` and so on."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from games.guess.browsing.engine import suggestions
from games.guess.core.engine.tree import ID_PATTERN
from games.guess.core.views import fields
from games.guess.hands import store
from games.guess.hands.engine import FEWEST, MOST, unlike
from games.guess.hands.store import Card, Hand, WrongNumber
from games.guess.photos.views import photo_url
from games.guess.playing.store.subjects import subjects
from games.guess.stickers.sets import album_sets
from games.guess.you_ask.views.asking import first_subject
from games.shared.errors import Refused
from games.shared.language import _
from games.shared.messages import explain
from games.shared.text import clean
from games.shared.web.context import db
from games.shared.web.pages import show

MAX_NAME = 40
_MOST_FIELDS = 100


class Picker(NamedTuple):
    title: str
    go: str  # The words on its button.
    surprises: tuple[int, ...]
    next: Callable[[Hand], str]  # Returns the address to go on to, unless it refuses the hand.
    may_add: bool  # A child can add things that Parlour does not know, and twins do no harm.

    def page(self) -> ResponseReturnValue:
        slug = fields.text("tree") or first_subject()
        subject, problem = store.hand(db(), slug, []), None
        try:
            if dealt := self._changed(subject):
                return redirect(url_for(request.endpoint or "", **address(dealt, slug)))
            if other := fields.text("subject"):
                kept = store.moved(chosen(slug), store.hand(db(), other, []))
                return redirect(url_for(request.endpoint or "", **address(kept, other)))
            if fields.text("go"):
                return redirect(self.next(chosen(slug).checked()))
        except Refused as refusal:
            problem = refusal
        hand, typed = chosen(slug), fields.text("typed")
        found = suggestions.things(store.whole_of(db(), slug).belief, typed)
        offered = [*(Card(*each) for each in found), *store.favourites(subject).cards]
        return show(
            "guess/pick.html",
            status=422 if problem else 200,
            picker=self,
            problem=problem,
            subject=subject.tree,
            subjects=subjects(db(), subject.tree),
            picked=hand.cards,
            offered=list(dict.fromkeys([*offered[: len(found)], *hand.cards, *offered])),
            sets=_ready_sets() if subject.tree.world_id else {},
            typed=typed,
            is_unknown=bool(typed.strip() and not found),
        )

    def _changed(self, subject: Hand) -> Hand | None:
        if (size := fields.number_if_any("surprise")) in self.surprises:
            return store.surprise(subject, size or 0)
        if self.may_add and fields.text("add"):
            return with_card(chosen(subject.tree.slug), fields.text("typed"))
        if (key := fields.text("set")) not in _ready_sets():
            return None
        whole, keys = store.whole_of(db(), subject.tree.slug), _ready_sets()[key][2]
        hand = store.ready_set(whole, keys) if keys else store.our_family(whole)
        return hand if self.may_add else hand.of(unlike(hand.belief, hand.things, MOST))


def chosen(slug: str = "") -> Hand:
    codes = dict.fromkeys(numbered("c"))
    return store.hand(db(), slug or fields.text("tree"), [*map(_card, codes)])


def with_card(hand: Hand, typed: str, photo: str = "") -> Hand:
    if not (name := clean(typed, limit=MAX_NAME)):
        raise Refused(_("Type its name first."))
    return hand._replace(cards=[*hand.cards, Card(0, name, photo=photo)])


def address(hand: Hand, subject: str = "") -> dict[str, Any]:
    """The picker stays in its `subject`, whatever has been picked."""
    return {"tree": subject or hand.tree.slug, **numbering("c", (card.code for card in hand.cards))}


def numbered(letter: str) -> list[str]:
    return list(filter(None, (fields.text(f"{letter}{n}") for n in range(_MOST_FIELDS))))


def numbering(letter: str, values: Iterable[str]) -> dict[str, str]:
    return {f"{letter}{number}": value for number, value in enumerate(values)}


def photo_of(card: Card, slug: str) -> str:
    """Its address, or nothing."""
    if card.thing or not card.photo:
        return photo_url(slug, card.photo)
    return url_for("guess.sort.photo", token=card.photo)


def _card(code: str) -> int | Card:
    if re.fullmatch(ID_PATTERN, code):
        return int(code)
    photo, _colon, name = code.partition(":")
    return Card(0, clean(name, limit=MAX_NAME) or "?", photo=photo if photo.isalnum() else "")


def _ready_sets() -> dict[str, tuple[str, str, list[str]]]:
    """Each has a picture, a name and its things' keys."""
    album = album_sets().items()
    pictures = "🐶", "🐄", "🦒", "🐙", "🦉", "🐞", "🍓", "🚂"
    sets = {
        keys[0]: (emoji, name, keys) for emoji, (name, keys) in zip(pictures, album, strict=True)
    }
    return {"ours": ("🏠", _("Our family"), []), **sets}


@explain.register
def _wrong_number(error: WrongNumber) -> str:
    return _(
        "Pick from %(fewest)s to %(most)s. You have picked %(picked)s.",
        fewest=FEWEST,
        most=MOST,
        picked=error.picked,
    )
