"""The errors that a person is meant to read, on a page or in a terminal."""


class Refused(Exception):
    """Something could not be done, and nothing changed. The message says why, in plain words."""


class NotFound(Refused):
    """What was asked for does not exist."""


class Unavailable(Exception):
    """The request was fine, but the database cannot serve it now. The message says why."""
