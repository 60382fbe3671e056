"""The words of a hint."""

from collections.abc import Mapping

from games.oxo.engine.board import Square
from games.oxo.engine.hints import MoveHint
from games.oxo.engine.search.values import Result
from games.shared.language import _, pgettext


def on_square(hint: MoveHint) -> str:
    if hint.result is None:
        return _("the computer’s choice")
    if hint.turns is None:
        return _("a sure win") if hint.result is Result.WIN else _("the best try")
    return {
        Result.WIN: pgettext("hint", "win in %(turns)s", turns=hint.turns),
        Result.DRAW: pgettext("hint", "draw in %(turns)s", turns=hint.turns),
        Result.LOSE: pgettext("hint", "lose in %(turns)s", turns=hint.turns),
    }[hint.result]


def under_status(hints: Mapping[Square, MoveHint]) -> str:
    hint = next(iter(hints.values()))
    if hint.turns is not None:
        return _("The number counts your own turns.")
    if hint.result is Result.WIN:
        return _("The star wins, if you keep it up. That is proved.")
    if hint.result is Result.LOSE:
        return _("Every move loses to the best play. Try the marked one.")
    return _("The computer would go on the bulb. That is only its opinion.")
