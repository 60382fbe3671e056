"""Links and QR codes that bring another device to a page."""

from dataclasses import dataclass

import segno
from flask import request

from games.shared.addresses import family_url, with_code
from games.shared.family import store as family
from games.shared.web.context import db, settings


@dataclass(frozen=True)
class Invitation:
    address: str
    code: str | None  # None while only this computer can connect.

    @property
    def link(self) -> str:
        return with_code(self.address, self.code) if self.code else self.address

    @property
    def qr(self) -> str:
        """The link as an image, for the `src` of an `<img>`."""
        return str(segno.make_qr(self.link).svg_data_uri(scale=6, light="#fff"))


def invitation(path: str = "") -> Invitation:
    if settings().needs_code:
        return Invitation(family_url(settings()) + path, family.code(db()))
    return Invitation(request.host_url.rstrip("/") + path, None)
