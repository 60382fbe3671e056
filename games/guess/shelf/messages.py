"""Why a change to a whole tree is refused."""

from games.guess.shelf import store
from games.shared.language import N_, _
from games.shared.messages import explain, explain_with

explain_with(
    {
        store.TreeNameTaken: N_("Another tree is already called “%(name)s”."),
        store.FollowsTheReader: N_("Each player sees this tree in their own language."),
    }
)


@explain.register
def _already_shelved(error: store.AlreadyShelved) -> str:
    if error.archived:
        return _("This tree has already been archived.")
    return _("This tree has already been restored.")
