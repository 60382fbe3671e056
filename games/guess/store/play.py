"""What a round shows next. Playing only reads: nothing is written until the round ends."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from games.guess.engine.guesser import TURN_BUDGET, Ask, Asked, Guess, Rejected
from games.guess.engine.languages import language_of
from games.guess.engine.round import KeptTrying, Round, Step
from games.guess.models import ThingRow
from games.guess.store.position import RoundPosition, TreeLabel, earlier_steps, find_position
from games.guess.store.remembered import knowledge_of, texts_of
from games.shared.database import Database


class Said(NamedTuple):
    text: str
    answer: bool | None


class Prompt(NamedTuple):
    kind: Literal["question", "guess", "missed", "beaten", "stumped", "empty"]
    text: str
    subject: int = 0  # The question or the thing.
    fork: int | None = None
    emoji: str = ""


_MISSED = Prompt("missed", "Oh! I got it wrong.")
_BEATEN = Prompt("beaten", "You beat me! I give up.")
_STUMPED = Prompt("stumped", "You beat me! I have run out of ideas.")
_EMPTY = Prompt("empty", "I don’t know anything yet.")


@dataclass(frozen=True)
class Scene:
    tree: TreeLabel
    round: Round
    prompt: Prompt
    said: list[Said]

    def after(self, answer: bool | None) -> Round:
        """Return the round after an answer to the question, or after No to the guess."""
        if self.prompt.kind == "guess":
            return self.round.then(Rejected(self.prompt.subject))
        if self.prompt.fork is None:
            return self.round.then(Asked(self.prompt.subject, answer))
        return self.round.then(Step(self.prompt.fork, self.prompt.subject, answer))

    def trying_on(self) -> Round:
        return self.round.then(KeptTrying())


def look(db: Database, slug: str, round: Round) -> Scene:
    with db.read() as session:
        position = find_position(session, slug, round)
        prompt = _after_a_miss(session, position) if round.rejected else _prompt_at(position)
        return Scene(position.tree, position.round, prompt, _said(session, position))


def _prompt_at(position: RoundPosition) -> Prompt:
    node = position.node
    if node and node.question is not None and node.text:
        return Prompt("question", node.text, node.question, node.id)
    if node and node.thing is not None and node.name:
        return Prompt(
            "guess", language_of(position.tree).guess(node.name), node.thing, emoji=node.emoji or ""
        )
    return _EMPTY


def _after_a_miss(session: Session, position: RoundPosition) -> Prompt:
    tree, round, _ = position
    if round.is_worn_out:
        return _STUMPED
    if round.is_paused:
        first_pass_overran = len(round.rejected) == 1 and round.turns_taken > TURN_BUDGET
        return _BEATEN if first_pass_overran or round.turns_taken % TURN_BUDGET == 0 else _MISSED
    whole = round.recalling(earlier_steps(session, tree, round, last=round.earlier))
    match knowledge_of(session, tree).next_turn(whole.turns):
        case Ask(question):
            text = texts_of(session, tree, [question])[question]
            return Prompt("question", text, question)
        case Guess(thing):
            row = session.get_one(ThingRow, (tree.id, thing))
            return Prompt("guess", language_of(tree).guess(row.name), thing, emoji=row.emoji)
    return _STUMPED


def _said(session: Session, position: RoundPosition) -> list[Said]:
    tree, round, _ = position
    asked = [move.question for move in round.moves if isinstance(move, Step | Asked)]
    texts = texts_of(session, tree, asked)
    names = _thing_names(session, tree.id, round.rejected)
    said = []
    for move in round.moves:
        if isinstance(move, Step | Asked) and move.question in texts:
            said.append(Said(texts[move.question], move.answer))
        elif isinstance(move, Rejected) and move.thing in names:
            said.append(Said(language_of(tree).guess(names[move.thing]), False))
    return said


def _thing_names(session: Session, tree_id: int, ids: list[int]) -> dict[int, str]:
    if not ids:
        return {}
    names = select(ThingRow.id, ThingRow.name).where(ThingRow.tree_id == tree_id)
    return dict(session.execute(names.where(ThingRow.id.in_(ids))).all())
