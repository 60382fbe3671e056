"""The words and pictures of a mystery's moves."""

from collections.abc import Collection
from typing import NamedTuple

from games.guess.browsing.engine.suggestions import known
from games.guess.core.engine.languages import language_of
from games.guess.core.engine.tree import KnownThing
from games.guess.you_ask.engine.answers import Firmness, firmness
from games.guess.you_ask.engine.game import OF_A_THING, Action, Move, Mystery
from games.guess.you_ask.engine.grammar import grammar_of
from games.guess.you_ask.store.case import Case
from games.guess.you_ask.store.typed import language_code, phrasebook


class Tile(NamedTuple):
    move: Move
    sentence: str
    emoji: str
    photo: str = ""
    name: str = ""  # Of its thing.


class WordedClue(NamedTuple):
    action: Action
    about: Tile
    answer: bool | None
    firmness: Firmness


def tiles(case: Case, moves: Collection[Move]) -> dict[Move, Tile]:
    """Moves about what the tree does not have are left out."""
    named = [move.subject for move in moves if move.action in OF_A_THING]
    things = {thing.id: thing for thing in known(case.belief, named)}
    if secret := case.secret:  # The day's animal is in the game even if the tree forgets it.
        things.setdefault(secret.thing, KnownThing(secret.thing, secret.names[0], secret.emoji, ""))
    grammar, found = grammar_of(language_code(case)), []
    for move in moves:
        action, subject = move
        question = case.belief.questions.get(subject)
        if action in OF_A_THING and subject in things:
            _, name, emoji, photo = things[subject]
            guess = language_of(case.tree).guess(name) if action is Action.GUESS else ""
            found.append(Tile(move, guess or grammar.sentence(action, name), emoji, photo, name))
        elif action is Action.ASK and question:
            found.append(Tile(move, question.text, question.emoji))
        elif action is Action.OPPOSITE and question:
            found.append(Tile(move, phrasebook(case).opposites.get(subject, ""), "🔄"))
        elif action is Action.LETTER:
            found.append(Tile(move, grammar.sentence(action, chr(subject).upper()), "🔤"))
    return {tile.move: tile for tile in found if tile.sentence}


def secret_tile(case: Case) -> Tile | None:
    guess = Move(Action.GUESS, case.secret.thing if case.secret else 0)
    return tiles(case, [guess]).get(guess)


def worded(case: Case, mystery: Mystery) -> list[WordedClue]:
    about = tiles(case, [clue.move for clue in mystery.clues])
    return [
        WordedClue(clue.action, about[clue.move], clue.answer, firmness(case.belief, secret, clue))
        for clue in mystery.clues
        if clue.move in about and (secret := case.secret)
    ]
