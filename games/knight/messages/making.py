"""What stands on a puzzle's squares, and why a puzzle cannot be made."""

from games.knight.engine import errors, puzzles
from games.knight.engine.notation import name
from games.shared.language import N_, _, pgettext
from games.shared.messages import explain, explain_with

# The class that draws each kind of square, in the order of the maker's tools.
PICTURES = {
    puzzles.KNIGHT: "horse",
    puzzles.FLAG: "flag",
    puzzles.CARROT: "carrot",
    puzzles.BLOCK: "block",
    puzzles.EMPTY: "rubber",
    puzzles.KEY: "key",
    puzzles.GATE: "gate",
    puzzles.ROOK: "rook",
    puzzles.BISHOP: "bishop",
    puzzles.QUEEN: "crown",
}


def thing_name(cell: str) -> str:
    return {
        puzzles.KNIGHT: pgettext("on a square", "knight"),
        puzzles.FLAG: pgettext("on a square", "flag"),
        puzzles.CARROT: pgettext("on a square", "carrot"),
        puzzles.BLOCK: pgettext("on a square", "blocked"),
        puzzles.EMPTY: pgettext("on a square", "empty"),
        puzzles.KEY: pgettext("on a square", "key"),
        puzzles.GATE: pgettext("on a square", "gate"),
        puzzles.ROOK: pgettext("on a square", "rook"),
        puzzles.BISHOP: pgettext("on a square", "bishop"),
        puzzles.QUEEN: pgettext("on a square", "queen"),
    }[cell]


explain_with(
    {
        errors.BadPlan: N_("That address does not draw a puzzle. Part of it may be missing."),
        errors.TooManyThings: N_("%(limit)s carrots, keys, gates and guards is the most."),
        errors.StartGuarded: N_("The knight cannot start on a red square."),
        errors.TooFewKeys: N_("There are not enough keys to get to everything."),
    },
    name,
)


@explain.register
def _square_in_use(error: errors.SquareInUse) -> str:
    if error.is_flag:
        return _("The flag is there. Move it first.")
    return _("The knight is there. Move it first.")


@explain.register
def _out_of_reach(error: errors.OutOfReach) -> str:
    why = {
        puzzles.GATE: _("A gate needs a key."),
        puzzles.GUARDS: _("A guard is in the way."),
        puzzles.BLOCK: _("Blocks are in the way."),
        "": _("No hop lands there."),
    }[error.in_the_way]
    facts = {"square": name(error.square), "why": why}
    if error.is_flag:
        return _("No way to the flag on %(square)s. %(why)s", **facts)
    return _("No way to the carrot on %(square)s. %(why)s", **facts)
