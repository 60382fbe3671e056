"""`python app.py` is the `parlour` command; `flask run` finds `create_app` here."""

from games.cli import parlour
from games.web import create_app

__all__ = ["create_app"]

if __name__ == "__main__":
    parlour()
