"""Why a change to a whole tree is refused."""

from games.guess.shelf import store
from games.shared.language import _
from games.shared.messages import explain


@explain.register
def _tree_name_taken(error: store.TreeNameTaken) -> str:
    return _("Another tree is already called “%(name)s”.", name=error.name)


@explain.register
def _already_shelved(error: store.AlreadyShelved) -> str:
    if error.archived:
        return _("This tree has already been archived.")
    return _("This tree has already been restored.")


@explain.register
def _follows_the_reader(_error: store.FollowsTheReader) -> str:
    return _("Each player sees this tree in their own language.")
