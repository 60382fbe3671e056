"""The sentences for shared errors. Each game registers its own in its `messages`."""

from collections.abc import Callable, Mapping
from functools import partial, singledispatch
from typing import Any

from games.shared.language import _, number
from games.shared.text import HiddenCharacter, TooLong, printable


@singledispatch
def explain(error: Exception) -> str:
    """Say what went wrong. An error that a view or command raised is a sentence already."""
    return str(error)


def explain_with(
    sentences: Mapping[type[Exception], str], in_words: Callable[[Any], str] = str
) -> None:
    """Give each kind of error its sentence, whose placeholders are the error's fields.

    A field that is not a number is put `in_words`. For more than that, use `explain.register`.
    """

    def filled_in(sentence: str, error: Exception) -> str:
        facts = {k: number(v) if type(v) is int else in_words(v) for k, v in vars(error).items()}
        return _(sentence, **facts)

    for kind, sentence in sentences.items():
        explain.register(kind, partial(filled_in, sentence))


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
