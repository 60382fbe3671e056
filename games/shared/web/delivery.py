"""How an answer is cached and compressed."""

import gzip

from flask import Response, request

_TEXT = ("text/", "application/json", "image/svg")
_WORTH_COMPRESSING = range(500, 5_000_000)  # Bytes. A huge download would hold up a thread.


def prepare(response: Response) -> Response:
    headers = response.headers
    if request.endpoint != "static" or response.status_code >= 400:
        # Back must show the game as it is now, and a page must never be mixed up with its swap.
        headers["Cache-Control"] = "no-store"
    else:
        headers.add("Vary", "Accept-Encoding")
        if "v" in request.args:
            headers["Cache-Control"] = "public, max-age=31536000, immutable"
    if (
        response.status_code == 200
        and (response.content_length or 0) in _WORTH_COMPRESSING
        and response.content_type.startswith(_TEXT)
        and "gzip" in request.headers.get("Accept-Encoding", "")
    ):
        response.direct_passthrough = False
        response.set_data(gzip.compress(response.get_data(), compresslevel=6, mtime=0))
        headers.add("Content-Encoding", "gzip")
    return response
