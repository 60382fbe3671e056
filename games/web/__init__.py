"""The web app, assembled from the games in the box."""

from games.web.app import create_app

__all__ = ["create_app"]
