"""The JSON API and the page that documents it."""

from games.oxo.api.routes import blueprint

__all__ = ["blueprint"]
