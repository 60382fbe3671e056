"""How a page asks the server that runs it to start afresh."""

from collections.abc import Callable
from typing import cast

from flask import current_app

from games.shared.restart import Restart


def can_restart() -> bool:
    """False under any server but Parlour's own, such as `flask run`."""
    return "restart" in current_app.extensions


def restart(change: Restart) -> bool:
    """Return whether it will happen. If so, this request's answer is the old workers' last."""
    return cast(Callable[[Restart], bool], current_app.extensions["restart"])(change)
