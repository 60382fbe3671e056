"""What the guesser says during a round."""

from games.guess.core.store.trees import TreeLabel
from games.guess.playing.engine.round import MangledRound
from games.guess.playing.engine.turns import Pause
from games.guess.playing.store.turns import Prompt
from games.shared.language import _
from games.shared.messages import explain


def invitation(tree: TreeLabel) -> str:
    match tree.starter:
        case "animals":
            return _("Think of an animal!")
        case "food":
            return _("Think of something to eat or drink!")
        case "around-the-house":
            return _("Think of something in your home!")
        case "characters":
            return _("Think of someone from a story!")
        case "anything":
            return _("Think of anything at all!")
    return _("%(tree)s: think of one!", tree=tree.name)


def prompt_text(prompt: Prompt) -> str:
    match prompt.kind:
        case Pause.MISSED:
            return _("Oh! I got it wrong.")
        case Pause.CLOSE:
            return _("You beat me, but I’m close! Shall I go on?")
        case Pause.BEATEN:
            return _("You beat me! I give up.")
        case Pause.WHICH:
            return _("I don’t know which one. You win!")
        case Pause.STUMPED:
            return _("You beat me! I have run out of ideas.")
        case Pause.EMPTY:
            return _("I don’t know anything yet.")
    return prompt.text


@explain.register
def _mangled_round(error: MangledRound) -> str:
    return _("Part of this game’s address is missing or wrong. Start a new game.")
