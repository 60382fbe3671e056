"""What a round shows next. Playing only reads: nothing is written until the round ends."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.languages import language_of
from games.guess.core.store.knowledge import recall
from games.guess.core.store.trees import TreeLabel
from games.guess.playing.engine.round import Round
from games.guess.playing.engine.strategy import next_turn
from games.guess.playing.engine.turns import (
    Ask,
    Asked,
    Guess,
    KeptTrying,
    Pause,
    Rejected,
    Step,
    Within,
)
from games.guess.playing.engine.walk import with_room_to_go_back
from games.shared.database import Database


class Said(NamedTuple):
    text: str
    answer: bool | None


class Prompt(NamedTuple):
    kind: Literal["question", "guess"] | Pause
    text: str = ""  # In the tree's language. A pause has no words of the tree's.
    emoji: str = ""
    subject: int = 0  # The question or the thing.
    fork: int | None = None
    photo: str = ""  # The key of the guessed thing's.
    may_have_kinds: bool = False  # With a table, any thing can be given one.
    has_kinds: bool = False


@dataclass(frozen=True)
class Turn:
    tree: TreeLabel
    round: Round
    prompt: Prompt
    said: list[Said]
    sureness: float  # From 0, when the guesser has no idea, to 1.

    @property
    def guess_echoes_a_question(self) -> bool:
        """As "Is it a bird?" can: the player said Yes, and may be thinking of a robin."""
        is_plain_guess = self.prompt.kind == "guess" and not self.prompt.has_kinds
        return is_plain_guess and Said(self.prompt.text, True) in self.said

    def after(self, answer: bool | None) -> Round:
        """Return the round after an answer to the question, or after No to the guess."""
        if self.prompt.kind == "guess":
            return self.round.then(Rejected(self.prompt.subject))
        return self.round.then(Ask(self.prompt.subject, self.prompt.fork).answered(answer))

    def among_its_kinds(self) -> Round:
        within = self.round.then(Within(self.prompt.subject))
        return within.then(KeptTrying()) if self.guess_echoes_a_question else within

    def trying_on(self) -> Round:
        return self.round.then(KeptTrying())


def current_turn(db: Database, slug: str, round: Round) -> Turn:
    tree, _, _, belief = recall(db, slug)
    round = with_room_to_go_back(belief, round)
    action, sureness = next_turn(belief, round)
    match action:
        case Ask(question, fork):
            asked = belief.questions[question]
            prompt = Prompt("question", asked.text, asked.emoji, question, fork)
        case Guess(id):
            thing, has_kinds = belief.things[id], bool(belief.kinds.below(id))
            text = language_of(tree).guess(thing.name)
            prompt = Prompt(
                "guess",
                text,
                thing.emoji,
                id,
                None,
                thing.photo,
                has_kinds or belief.has_table,
                has_kinds,
            )
        case _:
            prompt = Prompt(action)
    return Turn(tree, round, prompt, _said(belief, tree, round), sureness)


def _said(belief: Belief, tree: TreeLabel, round: Round) -> list[Said]:
    """Leave out what is no longer in the tree."""
    said = []
    for move in round.moves:
        if isinstance(move, Step | Asked) and move.question in belief.questions:
            said.append(Said(belief.questions[move.question].text, move.answer))
        elif isinstance(move, Rejected | Within) and move.thing in belief.things:
            guess = language_of(tree).guess(belief.things[move.thing].name)
            said.append(Said(guess, isinstance(move, Within)))
    return said
