"""The sentences for a PIN that cannot be used."""

from games.shared.family.pin import LONGEST, SHORTEST, BadPin, NotTheSame, WrongPin
from games.shared.language import N_, _
from games.shared.messages import explain, explain_with

explain_with(
    {
        NotTheSame: N_("The two PINs are not the same."),
        WrongPin: N_("That is not the PIN. Check it and try again."),
    }
)


@explain.register
def _bad_pin(_error: BadPin) -> str:
    return _(
        "A PIN is from %(shortest)s to %(longest)s digits.", shortest=SHORTEST, longest=LONGEST
    )
