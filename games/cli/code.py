"""`parlour code`"""

import click

from games.shared.family import store as family
from games.shared.language import _
from games.shared.terminal import database, say


@click.command()
def code() -> None:
    """Show the family code, even while people play."""
    say(_("Family code: %(code)s", code=family.code(database())))
