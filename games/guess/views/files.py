"""Loading a tree from a file, and saving one to a file."""

import json
from io import BytesIO
from typing import BinaryIO, cast

from flask import Blueprint, abort, request, send_file, session, url_for
from flask.typing import ResponseReturnValue

from games.guess.engine.formats import FORMATS, MAX_BYTES
from games.guess.store.files import export_tree, import_tree
from games.shared.errors import Refused
from games.shared.messages import explain
from games.shared.web.context import current_player, db
from games.shared.web.pages import is_swap, show, show_saved
from games.shared.web.security import accepts_upload

blueprint = Blueprint("files", __name__)

# A browser drops a cookie of over 4 KB without a word, and ours holds more than the report.
_MOST_BYTES_IN_COOKIE = 2_400


@blueprint.get("/load")
def load() -> ResponseReturnValue:
    return show("guess/load.html", loaded=session.pop("loaded", None))


@blueprint.post("/load")
@accepts_upload(MAX_BYTES)
def upload() -> ResponseReturnValue:
    file, typed_name = request.files.get("file"), request.form.get("name", "")
    try:
        if not file or not file.filename:
            raise Refused("Choose a file first.")
        stream = cast(BinaryIO, file.stream)
        slug, name, report = import_tree(db(), current_player(), stream, file.filename, typed_name)
    except Refused as refusal:
        return show("guess/load.html", status=422, problem=explain(refusal), typed_name=typed_name)
    loaded = {"slug": slug, "name": name, "summary": report.summary, "notes": report.notes}
    if not is_swap():
        if len(json.dumps(loaded)) > _MOST_BYTES_IN_COOKIE:
            return show("guess/load.html", loaded=loaded)
        session["loaded"] = loaded  # For the page that the redirect leads to.
    return show_saved(url_for(".load"), "guess/load.html", loaded=loaded)


@blueprint.get("/<slug>/save/<format>")
def save(slug: str, format: str) -> ResponseReturnValue:
    if format not in FORMATS:
        abort(404)
    filename, media_type, data = export_tree(db(), slug, format)
    return send_file(BytesIO(data), media_type, as_attachment=True, download_name=filename)
