"""Why a part of a tree cannot be shown."""

from games.guess.browsing.store import details
from games.shared.language import N_
from games.shared.messages import explain_with

explain_with(
    {
        details.NoSuchThing: N_("I do not know that thing. It may have been forgotten or merged."),
        details.NoSuchQuestion: N_(
            "I do not know that question. It may have been merged with another."
        ),
    }
)
