"""The words for players and their refusals."""

from games.shared.language import N_, _
from games.shared.messages import explain, explain_with, quoted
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


explain_with(
    {
        NoName: N_("Type your name first."),
        NoSuchPicture: N_("Pick one of the pictures."),
        NameTaken: N_("Someone called %(name)s already plays here."),
        NoSuchPlayer: N_("That player is not here any more."),
    }
)


@explain.register
def _reserved_name(error: ReservedName) -> str:
    return _("I use the word %(name)s myself, so it cannot be a name.", name=quoted(error.name))
