"""Understanding what was typed, with a tree's own questions and names."""

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.names import Names
from games.guess.core.store.trees import TreeLabel
from games.guess.you_ask.engine.game import Action
from games.guess.you_ask.engine.phrasebook import Phrasebook, Wording, phrasebook_of
from games.guess.you_ask.engine.secrets import secret_of
from games.guess.you_ask.engine.understanding import Understanding, understand
from games.guess.you_ask.store.case import Case, MysteryKey, open_case
from games.shared.database import Database
from games.shared.players.models import Player


def meaning_of(db: Database, player: Player | None, which: MysteryKey, typed: str) -> Understanding:
    with db.read() as session:
        return understood(open_case(session, player, which), typed)


def understood(case: Case, typed: str) -> Understanding:
    return understand(typed, phrasebook(case), _names(case))


def question_meant(tree: TreeLabel, belief: Belief, typed: str) -> int:
    """Return the question that says just this, or 0."""
    meant = understand(typed, _phrasebook(tree, belief), Names({}))
    asked = (move.subject for move in meant.clear if move.action is Action.ASK and not meant.only)
    return next(asked, 0)


def phrasebook(case: Case) -> Phrasebook:
    return _phrasebook(case.tree, case.belief)


def language_code(case: Case) -> str:
    return case.tree.language.partition("-")[0]


def _phrasebook(tree: TreeLabel, belief: Belief) -> Phrasebook:
    """In a tree that was loaded, a question's key may be older than its words."""
    wordings = (
        Wording(id, each.text, each.source if tree.world_id else "")
        for id, each in belief.questions.items()
    )
    return phrasebook_of(tree.language.partition("-")[0], tuple(wordings))


def _names(case: Case) -> Names:
    """The day's animal still answers to the names that it had in the morning."""
    secret, belief = case.secret, case.belief
    if not secret or ((now := secret_of(belief, secret.thing)) and now.names == secret.names):
        return belief.worded(Names.of)
    names = {id: (thing.name, *thing.other_names) for id, thing in belief.things.items()}
    return Names(names | {secret.thing: names.get(secret.thing, ()) + secret.names})
