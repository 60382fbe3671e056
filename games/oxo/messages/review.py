"""What a replay says about the moves that mattered."""

from games.oxo.engine.board import Token
from games.oxo.engine.review import Mistake, Reason, Review
from games.oxo.engine.search.values import Result
from games.oxo.engine.state import GameState
from games.shared.language import _


def title(mistake: Mistake) -> str:
    return {
        Reason.MISSED_WIN: _("Missed win."),
        Reason.MISSED_BLOCK: _("Missed block."),
        Reason.SENT_TO_WIN: _("Allowed a win."),
        Reason.MADE_A_LINE: _("Made a line."),
        Reason.MISSED_TRAP: _("Missed trap."),
        Reason.TRAPPED: _("Trapped."),
        Reason.MISSED_FORK: _("Missed fork."),
        Reason.MISSED_WAY_TO_FORK: _("Missed fork."),
        Reason.ALLOWED_FORK: _("Allowed a fork."),
        Reason.ALLOWED_FORCED_WIN: _("Allowed a sure win."),
        Reason.MISSED_FORCED_WIN: _("Missed a sure win."),
        Reason.OPINION: _("Doubtful."),
    }[mistake.reason]


def why(mistake: Mistake) -> str:
    sides = {"me": mistake.move.token, "you": mistake.move.token.other}
    return {
        Reason.MISSED_WIN: _("%(me)s could have won straight away on the star.", **sides),
        Reason.MISSED_BLOCK: _(
            "%(you)s needs just one more. %(me)s had to block on the star.", **sides
        ),
        Reason.SENT_TO_WIN: _("Now %(you)s can win straight away. The star stops that.", **sides),
        Reason.MADE_A_LINE: _("%(me)s made a line, but the star was safe.", **sides),
        Reason.MISSED_TRAP: _(
            "The star would have left %(you)s with no safe square in the end.", **sides
        ),
        Reason.TRAPPED: _(
            "Now %(you)s can leave %(me)s with no safe square. The star was safer.", **sides
        ),
        Reason.MISSED_FORK: _(
            "The star makes a fork: two ways for %(me)s to win at once.", **sides
        ),
        Reason.MISSED_WAY_TO_FORK: _(
            "The star leads to a fork: two ways for %(me)s to win at once.", **sides
        ),
        Reason.ALLOWED_FORK: _(
            "Now %(you)s can get a fork: two ways to win. The star stops that.", **sides
        ),
        Reason.ALLOWED_FORCED_WIN: _(
            "It is proved that %(you)s can now force a win. The computer prefers the star.", **sides
        ),
        Reason.MISSED_FORCED_WIN: _(
            "It is proved that %(me)s could force a win from the star.", **sides
        ),
        Reason.OPINION: _("The computer prefers the star, but that is only its opinion."),
    }[mistake.reason]


def consequence(number: int, review: Review) -> str:
    """Say what a move cost, where its reason does not."""
    mistake = review.mistakes[number]
    if number == review.losing_move and mistake.could is not None:
        return _("This move lost the game.")
    if mistake.could is Result.WIN and mistake.got is Result.LOSE:
        return _("Now %(you)s can win instead.", you=mistake.move.token.other)
    return ""


def in_brief(number: int, review: Review) -> str:
    mistake = review.mistakes[number]
    facts = {"number": number, "me": mistake.move.token, "you": mistake.move.token.other}
    if number == review.losing_move:
        if mistake.could is Result.WIN:
            return _("Move %(number)s: %(me)s missed a win, and lost the game", **facts)
        if mistake.could is Result.DRAW:
            return _("Move %(number)s: %(me)s threw away a draw, and lost the game", **facts)
        return _("Move %(number)s: after this, %(me)s had lost for sure", **facts)
    if mistake.could is Result.WIN and mistake.got in (Result.DRAW, Result.LOSE):
        return _("Move %(number)s: %(me)s threw away a win", **facts)
    if mistake.could is Result.DRAW:
        return _("Move %(number)s: %(me)s threw away a draw", **facts)
    if mistake.could is Result.WIN:
        return _("Move %(number)s: %(me)s missed a win", **facts)
    if mistake.reason is Reason.MISSED_BLOCK:
        return _("Move %(number)s: %(me)s missed a block", **facts)
    if mistake.reason is Reason.MADE_A_LINE:
        return _("Move %(number)s: %(me)s made a line too soon", **facts)
    if mistake.reason is Reason.SENT_TO_WIN:
        return _("Move %(number)s: %(me)s let %(you)s win at once", **facts)
    if mistake.got is Result.LOSE:
        return _("Move %(number)s: %(me)s gave %(you)s a way to win", **facts)
    return _("Move %(number)s: the computer doubts %(me)s’s move", **facts)


def verdict(game: GameState, review: Review) -> str:
    """Return what there is to say about the whole game, besides its mistakes."""
    if game.outcome and game.outcome.resigned:
        return _giving_up(game.outcome.resigned, review.given_up)
    if review.mistakes:
        return ""
    if game.rules.is_solved:
        return _("Nobody threw away a win or a draw.")
    return _("The computer found no big mistake, but it cannot see everything.")


def _giving_up(token: Token, result: Result | None) -> str:
    return {
        Result.WIN: _("%(me)s gave up, but could still have won!", me=token),
        Result.DRAW: _("%(me)s gave up, but could still have drawn.", me=token),
        Result.LOSE: _("%(me)s gave up a game that was already lost.", me=token),
        None: _("%(me)s gave up, but the computer sees no sure win for either side.", me=token),
    }[result]
