"""The words for players and their refusals."""

from games.shared.language import _
from games.shared.messages import explain, quoted
from games.shared.players.models import Player
from games.shared.players.names import PICTURES, NoName, NoSuchPicture, ReservedName
from games.shared.players.store import NameTaken, NoSuchPlayer


def display_name(player: Player | None) -> str:
    return player.name if player and player.name else _("Guest")


def reserved_names() -> list[str]:
    """Pages say these in place of a name, so a player called one would be mistaken for others."""
    return [_("Guest"), _("You"), _("Someone"), _("Computer"), "Parlour"]


def picture_names() -> dict[str, str]:
    names = [
        _("fox"), _("panda"), _("frog"), _("unicorn"), _("octopus"), _("owl"), _("tiger"),
        _("turtle"), _("bee"), _("whale"), _("dinosaur"), _("cat"), _("dog"), _("sunflower"),
        _("rainbow"), _("strawberry"), _("rocket"), _("football"), _("guitar"), _("robot"),
        _("crown"), _("cupcake"), _("moon"), _("star"),
    ]  # fmt: skip
    return dict(zip(PICTURES, names, strict=True))


@explain.register
def _no_name(_error: NoName) -> str:
    return _("Type your name first.")


@explain.register
def _no_such_picture(_error: NoSuchPicture) -> str:
    return _("Pick one of the pictures.")


@explain.register
def _reserved_name(error: ReservedName) -> str:
    return _("I use the word %(name)s myself, so it cannot be a name.", name=quoted(error.name))


@explain.register
def _name_taken(error: NameTaken) -> str:
    return _("Someone called %(name)s already plays here.", name=error.name)


@explain.register
def _no_such_player(_error: NoSuchPlayer) -> str:
    return _("That player is not here any more.")
