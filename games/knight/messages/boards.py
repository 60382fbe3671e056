"""Why a square, a size or a path was refused."""

from games.knight.engine import errors
from games.knight.engine.notation import coordinates, name, size_name
from games.shared.language import N_, _, ngettext, number
from games.shared.messages import explain, explain_with, quoted

explain_with(
    {
        errors.SideTooShort: N_("Each side of a board needs at least 1 square, not %(side)s."),
        errors.TooManySquares: N_("That board is too big. %(limit)s squares is the most."),
    },
    name,
)


@explain.register
def _unreadable(error: errors.Unreadable) -> str:
    if error.what == "square":
        return _("%(text)s is not a square. Write it like e4 or 4,3.", text=quoted(error.text))
    return _("%(text)s is not a size. Write it like 8, 8x8 or 4x4x4.", text=quoted(error.text))


@explain.register
def _not_whole_numbers(error: errors.NotWholeNumbers) -> str:
    if error.what == "square":
        return _("A square is text or a list of whole numbers, such as [4, 3].")
    return _("A size is text or a list of whole numbers, such as [4, 3].")


@explain.register
def _too_many_digits(error: errors.TooManyDigits) -> str:
    if error.what == "square":
        return _("A number in a square can have %(limit)s digits at most.", limit=error.limit)
    return _("A number in a size can have %(limit)s digits at most.", limit=error.limit)


@explain.register
def _side_too_long(error: errors.SideTooLong) -> str:
    side, limit = number(error.side), number(error.limit)
    return _("A side of %(side)s is too big. %(limit)s is the most.", side=side, limit=limit)


@explain.register
def _no_such_square(error: errors.NoSuchSquare) -> str:
    square = coordinates(error.square) if error.typed is None else quoted(error.typed)
    if len(error.square) != len(error.size):
        return ngettext(
            "%(square)s is off the board: it has %(num)s dimension, and the board has %(sides)s.",
            "%(square)s is off the board: it has %(num)s dimensions, and the board has %(sides)s.",
            len(error.square),
            square=square,
            sides=len(error.size),
        )
    corners = (0,) * len(error.size), tuple(side - 1 for side in error.size)
    first, last = (f"{name(corner)} {coordinates(corner)}" for corner in corners)
    return _(
        "%(square)s is off the board. The %(size)s board goes from %(first)s to %(last)s.",
        square=square,
        size=size_name(error.size),
        first=first,
        last=last,
    )


@explain.register
def _end_blocked(error: errors.EndBlocked) -> str:
    if error.end == "start":
        return _("The start, %(square)s, is blocked.", square=name(error.square))
    return _("The target, %(square)s, is blocked.", square=name(error.square))


@explain.register
def _unreachable(error: errors.Unreachable) -> str:
    start, end = name(error.start), name(error.target)
    return _("There is no route from %(start)s to %(end)s on this board.", start=start, end=end)
