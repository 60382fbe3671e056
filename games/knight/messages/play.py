"""The words for puzzles, the drill and tours."""

from games.knight.engine import errors
from games.knight.engine.errors import Obstacle
from games.knight.engine.journey import RECIPES, place_of
from games.knight.engine.notation import name, size_name
from games.shared.language import N_, _
from games.shared.messages import explain, explain_with


def world_name(world: str) -> str:
    return {
        "meadow": _("Meadow"),
        "carrots": _("Carrot patch"),
        "gates": _("Castle gates"),
        "guards": _("Royal guards"),
        "layers": _("Sky tower"),
    }[world]


def level_title(level: int) -> str:
    """
    >>> level_title(2), level_title(14)
    ('Two hops', 'Carrot patch 2')
    """
    if level not in RECIPES:
        world, step = place_of(level)
        return f"{world_name(world)} {step}"
    return [
        _("One hop"),
        _("Two hops"),
        _("Think ahead"),
        _("The chessboard"),
        _("Stepping stones"),
        _("The long way"),
        _("Little maze"),
        _("Big maze"),
        _("Upstairs"),
        _("The cube"),
        _("Cube maze"),
        _("Fourth dimension"),
    ][level - 1]


def stopwatch(milliseconds: int) -> str:
    """
    >>> stopwatch(65_900)
    '1:05'
    """
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}"


explain_with(
    {
        errors.AlreadyVisited: N_("The knight has already been to %(square)s."),
        errors.Guarded: N_("A guard is watching %(square)s. Take the guard first!"),
        errors.Blocked: N_("It can jump over blocked squares, but not land on them."),
        errors.GateLocked: N_("That gate is locked. You need a key."),
        errors.TooManyHops: N_("The knight is worn out after %(limit)s hops. Start again!"),
        errors.Attacked: N_("The queen would catch you on %(square)s!"),
        errors.QueenIsThere: N_("You cannot take the queen. Hop round her."),
        errors.AlreadySolved: N_("The puzzle was already solved before that hop."),
        errors.GaveUp: N_("I stopped looking before I found a tour. There may still be one."),
    },
    name,
)


@explain.register
def _not_a_hop(error: errors.NotAHop) -> str:
    if error.here == error.there:  # A chess player taps the piece first.
        return _("That’s your knight! Tap a dot to hop.")
    here, there = name(error.here), name(error.there)
    return _("The knight cannot hop from %(here)s to %(there)s.", here=here, there=there)


@explain.register
def _no_tour(error: errors.NoTour) -> str:
    size = size_name(error.size)
    return {
        Obstacle.ISLANDS: _("On a %(size)s board, some squares can never be reached.", size=size),
        Obstacle.CRAMPED: _(
            "A %(size)s board is too cramped. Every route from every square has been checked, "
            "and each one gets stuck.",
            size=size,
        ),
        Obstacle.WRONG_COLOUR: _(
            "Every hop changes colour, and this board has one more dark square than light. "
            "So a tour must start on a dark square."
        ),
        Obstacle.INNER_START: _(
            "On a board four squares wide, the two outside lines never join each other. "
            "To fit them all in, a tour must start on one and end on one."
        ),
        Obstacle.CROSSED_TOO_SOON: _("The knight crossed between the two middle lines too soon."),
        Obstacle.ALL_STUCK: _(
            "I checked every way to go on from %(square)s. They all get stuck.",
            square=name(error.square),
        ),
    }[error.obstacle]
