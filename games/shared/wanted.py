"""The languages that the present reader asks for, for a store that keeps words in several."""

from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar

# It gives tags such as "en-GB", the best first. `language.speaking` sets it.
wanted: ContextVar[Callable[[], Sequence[str]]] = ContextVar("wanted", default=tuple)


def nearest(codes: Iterable[str], tags: Iterable[str]) -> str | None:
    """Return the code for the first tag that has one, without its region if need be.

    >>> [nearest(["en", "en_US", "de"], tags) for tags in (["en-us"], ["tlh", "de-CH"], ["tlh"])]
    ['en_US', 'de', None]
    """
    known = {code.lower(): code for code in codes}
    names = (tag.replace("-", "_").lower() for tag in tags)
    found = (known.get(name) or known.get(name.partition("_")[0]) for name in names)
    return next(filter(None, found), None)
