"""The sentences for settings that cannot be used."""

from games.shared.language import _
from games.shared.messages import explain, quoted
from games.shared.settings import BadCount, BadPublicUrl


@explain.register
def _bad_public_url(error: BadPublicUrl) -> str:
    return _(
        "PARLOUR_PUBLIC_URL must be an address with no path, such as https://games.example.org, "
        "not %(typed)s.",
        typed=quoted(error.typed),
    )


@explain.register
def _bad_count(error: BadCount) -> str:
    return _(
        "%(setting)s must be a whole number from 1 to 999999999, not %(typed)s.",
        setting=error.setting,
        typed=quoted(error.typed),
    )
