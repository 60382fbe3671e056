"""Why a lesson is refused."""

from games.guess.teaching.engine import steps
from games.shared.language import N_
from games.shared.messages import explain_with

explain_with(
    {
        steps.WasRejected: N_("You told me it is not %(name)s. What was it really?"),
        steps.NewRival: N_("Now I would guess %(name)s. Does your question still tell them apart?"),
        steps.AlreadyAsked: N_(
            "I already ask “%(text)s” on the way here. Try a different question."
        ),
        steps.AsksForRejected: N_("You told me it is not %(name)s. What else can I ask about it?"),
        steps.NoAnswer: N_("Pick the answer for %(name)s: Yes or No."),
    }
)
