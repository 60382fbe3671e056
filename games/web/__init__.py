"""What the games' pages share: the app, its security, errors and rendering."""

from games.web.app import create_app

__all__ = ["create_app"]
