"""Showing a thing's photo, putting one on and taking it off."""

from flask import Blueprint, Response, request, url_for
from flask.typing import ResponseReturnValue

from games.guess.core.store.photos import find_photo
from games.guess.core.views import fields
from games.guess.photos.engine import MAX_PHOTO_BYTES, from_camera
from games.guess.photos.store import set_photo
from games.guess.tidying.views.changing import change_thing, refuse_on_its_page
from games.shared.errors import Refused
from games.shared.web.context import db
from games.shared.web.security import accepts_upload

blueprint = Blueprint("photos", __name__, url_prefix="/<slug>")


@blueprint.app_template_global()
def photo_url(slug: str, key: str | None) -> str:
    """Empty for a thing without a photo."""
    return url_for("guess.photos.send_photo", slug=slug, key=key) if key else ""


@blueprint.get("/photos/<string(length=16):key>.jpg")
def send_photo(slug: str, key: str, even_if_hidden: bool = False) -> Response:
    """Like a page, it needs the family code and is never cached."""
    key = key if key.isalnum() else ""
    return as_response(find_photo(db(), slug, key, even_if_hidden=even_if_hidden))


def as_response(jpeg: bytes) -> Response:
    # At the home computer there is no code to stop another site from showing it.
    headers = {"Cross-Origin-Resource-Policy": "same-origin"}
    return Response(jpeg, mimetype="image/jpeg", headers=headers)


def sent_photo() -> bytes:
    """The camera and the gallery are two fields, and one of them is empty."""
    return from_camera(next((it.read() for it in request.files.getlist("photo") if it), b""))


@blueprint.post("/things/<id:thing>/photo")
@accepts_upload(MAX_PHOTO_BYTES)
def put_on(slug: str, thing: int) -> ResponseReturnValue:
    try:
        photo = sent_photo()
    except Refused as refusal:
        return refuse_on_its_page(slug, thing, refusal)
    return change_thing(slug, thing, lambda it: set_photo(it, thing, fields.text("was"), photo))


@blueprint.post("/things/<id:thing>/no-photo")
def take_off(slug: str, thing: int) -> ResponseReturnValue:
    return change_thing(slug, thing, lambda it: set_photo(it, thing, fields.text("was")))
