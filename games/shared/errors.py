"""The errors that a person is meant to hear about, on a page or in a terminal.

An engine or a store raises a subclass that carries the facts, and `messages.explain` makes the
sentence. A view or a command may raise one of these itself, with its own sentence.
"""


class Refused(Exception):
    """Something could not be done, and nothing changed."""


class NotFound(Refused):
    """What was asked for does not exist."""


class Unavailable(Exception):
    """The request was fine, but the database cannot serve it now."""
