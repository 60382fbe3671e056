"""Minimax, one sentence at a time."""

from games.oxo.engine.board import Token
from games.oxo.engine.game_tree import Continuation, TreeLevel, outlook
from games.oxo.messages import names
from games.shared.language import _, ngettext


def result(winner: Token | None) -> str:
    return _("%(token)s wins", token=winner) if winner else _("Draw")


def games(count: int) -> str:
    return ngettext("%(num)s game", "%(num)s games", count)


def move(continuation: Continuation) -> str:
    """Describe one small board for someone who cannot see it."""
    square, token = continuation.game.moves[-1]
    return ngettext(
        "%(token)s in row %(row)s, column %(column)s.",
        "%(token)s in row %(row)s, column %(column)s, one of %(num)s mirror images.",
        len(continuation.squares),
        token=token,
        **names.where(square),
    )


def going_down(level: TreeLevel) -> str:
    """Say what the lowest level shows."""
    if level.opened and (outcome := level.opened.game.outcome):
        if outcome.winner:
            return _(
                "This game is over: %(token)s has three in a row. Now I can pass that result up.",
                token=outcome.winner,
            )
        return _("This game is over: the board is full, so it is a draw. Now I can pass that up.")
    token, count = level.parent.turn, len(level.parent.legal_squares)
    if len(level.moves) < count:
        return ngettext(
            "%(token)s has %(all)s moves, but they are mirror images, so I need try only %(num)s.",
            "%(token)s has %(all)s moves. Some are mirror images, so I need try only %(num)s.",
            len(level.moves),
            token=token,
            all=count,
        )
    return ngettext(
        "%(token)s has just %(num)s move left, so I try it.",
        "%(token)s has %(num)s moves. I cannot tell yet which is best, so I try each one.",
        count,
        token=token,
    )


def going_up(level: TreeLevel) -> str:
    """Say which result this level passes to the board above it, and why."""
    sides = {"me": level.parent.turn, "you": level.parent.turn.other}
    winner = outlook(level.parent).winner
    if len(level.moves) == 1:
        return _("%(me)s has no real choice here, so the same result goes up.", **sides)
    if winner is level.parent.turn:
        return _(
            "I play out every board in this row. %(me)s is choosing, and one of them wins for "
            "%(me)s. So the board above is a win for %(me)s.",
            **sides,
        )
    if winner is None:
        return _(
            "I play out every board in this row. %(me)s is choosing, and cannot win, but can "
            "draw. So the board above is a draw.",
            **sides,
        )
    return _(
        "I play out every board in this row. %(me)s is choosing, but they all win for %(you)s. "
        "So the board above is a win for %(you)s.",
        **sides,
    )


def at_the_top(winner: Token | None) -> str:
    if winner:
        return _(
            "That is the top: %(token)s wins, whatever the other side does. "
            "This is called minimax.",
            token=winner,
        )
    return _("That is the top: if nobody slips, it is a draw. This is called minimax.")
