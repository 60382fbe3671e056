"""Making a sorted hand into a tree of the family's own."""

from contextlib import suppress
from itertools import count

from games.guess.core.engine.languages import language_of
from games.guess.core.engine.tree import BY_NAME, Node, Question, Thing, Tree
from games.guess.core.engine.wording import question_key
from games.guess.core.store.photos import find_photo
from games.guess.core.store.transfer import add_tree
from games.guess.core.store.trees import tree_name
from games.guess.files.store.uploads import Upload, UploadGone, Uploads
from games.guess.hands.store import Card, Hand
from games.guess.sorting.engine import Sorting, Step
from games.shared.database import Database
from games.shared.errors import NotFound
from games.shared.players.models import Player

_PHOTO = "/photo"  # No file that is being loaded has this name.


def keep_photo(uploads: Uploads, jpeg: bytes) -> str:
    return uploads.keep(Upload(jpeg, _PHOTO))


def kept_photo(uploads: Uploads, token: str) -> bytes:
    data, filename, _ = uploads.find(token)
    if filename != _PHOTO or not isinstance(data, bytes):
        raise UploadGone
    return data


def question_of(hand: Hand, step: Step) -> Question:
    known = hand.belief.questions.get(step.question)
    if step.words or known:
        return Question(step.words or (known.text if known else ""), known.emoji if known else "")
    card = step.yes.bit_length()
    return Question(language_of(hand.tree).guess(hand.cards[card - 1].name), names=(card,))


def save(
    db: Database, uploads: Uploads, player: Player | None, name: str, hand: Hand, sorting: Sorting
) -> str:
    """Return the new tree's slug. Its things are numbered as the cards are, from 1."""
    ids, nodes = count(len(hand.cards) + 1), []
    questions: dict[str, tuple[int, Question]] = {}
    waiting: list[tuple[int, int | None, bool | None]] = [(sorting.everything, None, None)]
    for pile, parent, answer in waiting:
        if not (step := sorting.forks.get(pile)):
            nodes.append(Node(next(ids), parent, answer, None, pile.bit_length()))
            continue
        asked = question_of(hand, step)
        id = BY_NAME + asked.names[0] if asked.names else next(ids)
        id = questions.setdefault(str(asked.names or question_key(asked.text)), (id, asked))[0]
        nodes.append(fork := Node(next(ids), parent, answer, id, None))
        waiting += (step.yes, fork.id, True), (pile & ~step.yes, fork.id, False)
    cards = dict(enumerate(hand.cards, 1))
    photos = {id: jpeg for id, card in cards.items() if (jpeg := _photo(db, uploads, hand, card))}
    tree = Tree(
        tree_name(name),
        {id: _thing(hand, card) for id, card in cards.items()},
        dict(questions.values()),
        nodes,
        language=hand.tree.language,
        guess_sentence="" if hand.tree.world_id else hand.tree.guess_sentence,
        photos=photos,
    )
    with db.write(alone=True) as session:
        return add_tree(session, tree, player)


def _thing(hand: Hand, card: Card) -> Thing:
    known = hand.belief.things.get(card.thing, Thing(card.name))
    return Thing(card.name, card.emoji, other_names=known.other_names, source=known.source)


def _photo(db: Database, uploads: Uploads, hand: Hand, card: Card) -> bytes:
    """One that has waited too long, or has been erased, is left out."""
    with suppress(NotFound):
        if card.photo and card.thing:
            return find_photo(db, hand.tree.slug, card.photo, even_if_hidden=False)
        if card.photo:
            return kept_photo(uploads, card.photo)
    return b""
