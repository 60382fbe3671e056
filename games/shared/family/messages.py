"""The sentence for a PIN that cannot be used."""

from games.shared.family.pin import LONGEST, SHORTEST, BadPin
from games.shared.language import _
from games.shared.messages import explain


@explain.register
def _bad_pin(_error: BadPin) -> str:
    return _(
        "A PIN is from %(shortest)s to %(longest)s digits.", shortest=SHORTEST, longest=LONGEST
    )
