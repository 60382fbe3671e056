"""A mystery's page and its moves, whoever chose the secret."""

from collections.abc import Callable
from typing import Any

from flask.typing import ResponseReturnValue

from games.guess.core.engine.tree import MAX_TEXT
from games.guess.core.views import fields
from games.guess.you_ask.engine.game import Action, Move
from games.guess.you_ask.engine.understanding import Understanding
from games.guess.you_ask.messages import NoMove
from games.guess.you_ask.store.case import MovedOn, MysteryKey
from games.guess.you_ask.store.play import make_move
from games.guess.you_ask.store.scene import scene
from games.guess.you_ask.store.typed import meaning_of
from games.shared.language import _
from games.shared.text import BadText, clean
from games.shared.web.context import db, known_player, progress_owner
from games.shared.web.pages import show, show_saved

_BUTTONS = set(Action) - {Action.KIND, Action.LETTER}
# What was typed is in the address as one of these: in doubt, answered, or answered amiss.
_STAGES = ("typed", "said", "unmeant")


class MysteryPage:
    def __init__(
        self,
        which: MysteryKey,
        address: Callable[..., str],
        extras: Callable[[], dict[str, Any]],
    ) -> None:
        """`address` takes more of a query. `extras` are for the template, and read after a move."""
        self._which, self._address, self._extras = which, address, extras

    def show(self) -> ResponseReturnValue:
        stage = next((each for each in _STAGES if fields.text(each)), "typed")
        try:
            return show(**self._context(stage, _typed(stage)))
        except BadText as refusal:
            return self._refuse(422, refusal)

    def move(self) -> ResponseReturnValue:
        try:
            stage, typed = self._play()
        except MovedOn:
            return self._refuse(409, _("The game had moved on. Here is where we are."))
        except BadText as refusal:
            return self._refuse(422, refusal)
        context = self._context(stage, typed)
        query = {stage: typed} if typed and not context["scene"].secret else {}
        return show_saved(self._address(**query), **context)

    def _play(self) -> tuple[str, str]:
        if action := next(
            (each for each in Action if each in _BUTTONS and fields.text(each)), None
        ):
            stage, meant = "unmeant", Understanding([Move(action, fields.number(action))])
            typed = _typed("said") if action is Action.TAKE_BACK else ""
        elif typed := _typed("typed"):
            stage, meant = "said", meaning_of(db(), known_player(), self._which, typed)
        else:
            raise NoMove
        seen = fields.number("seen")
        if meant.clear and make_move(db(), progress_owner(), self._which, seen, meant):
            return stage, typed
        return "typed", typed

    def _refuse(self, status: int, problem: object) -> ResponseReturnValue:
        context = self._context() | {"field": fields.text("typed")}
        return show(status=status, problem=problem, **context)

    def _context(self, stage: str = "", typed: str = "") -> dict[str, Any]:
        now = scene(db(), known_player(), self._which, typed, unmeant=stage == "unmeant")
        return {
            "template": "guess/mystery/end.html" if now.secret else "guess/mystery/play.html",
            "scene": now,
            "tree": now.tree,
            "here": self._address(),
            "doubt": stage if typed and stage != "said" else "",
            "field": typed if stage != "said" else "",
            "said": typed if stage == "said" and now.may_be_unmeant else "",
            **self._extras(),
        }


def _typed(name: str) -> str:
    return clean(fields.text(name), limit=MAX_TEXT)
