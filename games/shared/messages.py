"""The sentences for shared errors. Each game registers its own in its `messages`."""

from functools import singledispatch

from games.shared.language import _, number
from games.shared.text import HiddenCharacter, TooLong, printable


@singledispatch
def explain(error: Exception) -> str:
    """Say what went wrong. An error that a view or command raised is a sentence already."""
    return str(error)


@explain.register
def _too_long(error: TooLong) -> str:
    return _(
        "%(text)s is too long: %(length)s characters, and %(limit)s is the most.",
        text=quoted(error.text),
        length=number(len(error.text)),
        limit=number(error.limit),
    )


@explain.register
def _hidden_character(error: HiddenCharacter) -> str:
    return _(
        "%(text)s has a hidden control character in it (U+%(code)s).",
        text=quoted(error.text),
        code=format(ord(error.character), "04X"),
    )


def quoted(text: str) -> str:
    """Return unchecked `text` short and safe enough to repeat in a message."""
    return _("“%(text)s”", text=printable(text[:40]) + ("…" if len(text) > 40 else ""))
