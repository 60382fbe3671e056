"""What a mystery's page shows. Until the round is over, nothing here singles out the secret."""

from dataclasses import dataclass
from random import Random

from games.guess.core.engine.wording import thing_key
from games.guess.core.store.trees import TreeLabel
from games.guess.you_ask.engine.game import Action, Move, Mystery, are_alike
from games.guess.you_ask.engine.grammar import grammar_of
from games.guess.you_ask.engine.understanding import Trouble, Understanding
from games.guess.you_ask.store.case import Case, MysteryKey, open_case
from games.guess.you_ask.store.typed import language_code, understood
from games.guess.you_ask.store.words import Tile, WordedClue, secret_tile, tiles, worded
from games.shared.database import Database
from games.shared.players.models import Player

FEW = 8  # So many suspects are shown as pictures.
MOST_PICTURES = 60  # When no question can make them fewer.


@dataclass(frozen=True)
class Scene:
    which: MysteryKey
    tree: TreeLabel
    mystery: Mystery
    clues: list[WordedClue]
    possible: int
    pictures: list[Tile]
    offered: list[Tile]
    meanings: list[Tile]  # Of what was typed.
    trouble: Trouble | None
    may_be_unmeant: bool  # The last clue is what that was taken to mean, in other words.
    was_close: bool  # The last clue is a wrong guess at something much like the secret.
    was_forgotten: bool
    secret: Tile | None  # Once it is over.


def scene(
    db: Database,
    player: Player | None,
    which: MysteryKey,
    typed: str = "",
    *,
    unmeant: bool = False,
) -> Scene:
    """If what was typed is `unmeant`, its likeliest meaning has been tried, and was wrong."""
    with db.read() as session:
        case = open_case(session, player, which)
        mystery, suspects = case.mystery, case.suspects()
        questions = suspects.questions_to_offer(Random(f"{case.which.token} {len(mystery.clues)}"))
        are_few = len(suspects.things) <= (FEW if questions else MOST_PICTURES)
        guesses = [Move(Action.GUESS, thing) for thing in suspects.things if are_few]
        meant = understood(case, typed) if typed else Understanding()
        clues = worded(case, mystery)

        def shown(moves: list[Move]) -> list[Tile]:
            return list(tiles(case, moves).values())

        return Scene(
            case.which,
            case.tree,
            mystery,
            clues,
            len(suspects.things),
            sorted(shown(guesses), key=lambda each: thing_key(each.name)),
            shown([Move(Action.ASK, question) for question in questions]),
            shown([*(() if unmeant or meant.only else meant.clear), *meant.choices]),
            meant.trouble,
            any(_may_be_unmeant(case, last.about, typed, meant) for last in clues[-1:]),
            _was_close(case),
            case.was_forgotten,
            secret_tile(case) if mystery.is_over else None,
        )


def _may_be_unmeant(case: Case, asked: Tile, typed: str, meant: Understanding) -> bool:
    gist = grammar_of(language_code(case)).gist
    is_reworded = gist(typed).roots != gist(asked.sentence).roots
    return case.mystery.can_take_back and asked.move in meant.clear and is_reworded


def _was_close(case: Case) -> bool:
    last = case.mystery.last
    if not (case.secret and last and last.action is Action.GUESS):
        return False
    is_one_of_its_kinds = case.secret.thing in case.belief.kinds.above(last.subject)
    return is_one_of_its_kinds or are_alike(case.belief.answers(last.subject), case.secret.answers)
