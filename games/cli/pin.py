"""`parlour pin`"""

import click

from games.shared.family import messages  # noqa: F401
from games.shared.family import pin as pins
from games.shared.language import _
from games.shared.terminal import database, say


@click.command()
@click.option("--remove", is_flag=True, help="Do without a PIN.")
def pin(remove: bool) -> None:
    """Set or reset the PIN of /grown-ups, even while people play."""
    db = database()
    if remove:
        pins.remove(db)
        say(_("There is no PIN, so /grown-ups opens only on this computer."))
    else:
        again = _("The same again")
        pins.change(db, click.prompt(_("New PIN"), hide_input=True, confirmation_prompt=again))
        say(_("The PIN is set. It opens /grown-ups on any device that can reach Parlour."))
