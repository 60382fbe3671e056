"""How an answer is labelled, cached and compressed."""

import mimetypes

from flask import Flask, Response, request
from flask_compress import Compress

# Python asks Windows' registry, where any program may have called a script plain text.
_STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def install(app: Flask) -> None:
    for suffix, mimetype in _STATIC_TYPES.items():
        mimetypes.add_type(mimetype, suffix)
    app.config.update(COMPRESS_ALGORITHM="gzip", COMPRESS_STREAMS=False)
    Compress(app)
    app.after_request(_set_caching)  # The last to be added runs first.


def _set_caching(response: Response) -> Response:
    if request.endpoint != "static" or response.status_code >= 400:
        # Back must show the game as it is now, and a page must never be mixed up with its swap.
        response.headers["Cache-Control"] = "no-store"
        return response
    if "v" in request.args:
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    if response.status_code == 200:
        response.make_sequence()  # A stream is not compressed.
    return response
