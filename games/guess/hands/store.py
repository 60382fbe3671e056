"""The hand that an address names, and things to offer for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import NamedTuple

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.refusals import ThingGone
from games.guess.core.store.knowledge import recall
from games.guess.core.store.trees import TreeLabel, every_tree
from games.guess.hands.engine import FEWEST, MOST, unlike
from games.guess.starters.engine.catalogue import WHOLE_WORLD
from games.guess.you_ask.engine.secrets import some_favourites
from games.shared.database import Database
from games.shared.errors import Refused

OFFERED = 20
_FAMILY = ["mum", "dad", "sister", "brother", "baby", "grandma", "grandad"]

random = SystemRandom()


@dataclass
class WrongNumber(Refused):
    picked: int


class Card(NamedTuple):
    """One that the child has added is no thing, and its photo is an upload's token."""

    thing: int
    name: str
    emoji: str = ""
    photo: str = ""

    @property
    def code(self) -> str:
        return str(self.thing or f"{self.photo}:{self.name}")


class Hand(NamedTuple):
    tree: TreeLabel
    belief: Belief
    cards: list[Card]

    @property
    def things(self) -> list[int]:
        return [card.thing for card in self.cards]

    def of(self, things: Iterable[int]) -> "Hand":
        known = (self.belief.known(thing) for thing in things)
        return self._replace(cards=[Card(*each) for each in known])

    def checked(self) -> "Hand":
        if not FEWEST <= len(self.cards) <= MOST:
            raise WrongNumber(len(self.cards))
        return self


def hand(db: Database, slug: str, cards: Sequence[int | Card]) -> Hand:
    """Things from several starters are played in Anything."""
    tree, _, _, belief = recall(db, slug)
    things = {card for card in cards if isinstance(card, int)}
    if not things <= belief.things.keys():
        tree, belief = whole_of(db, slug)[:2]
    if not things <= belief.things.keys():
        raise ThingGone
    found = [Card(*belief.known(card)) if isinstance(card, int) else card for card in cards]
    return Hand(tree, belief, found)


def whole_of(db: Database, slug: str) -> Hand:
    """Return an empty hand of the tree that has all of this one's memory."""
    tree, _, _, belief = recall(db, slug)
    for whole in every_tree(db):
        if tree.world_id and whole.subject == WHOLE_WORLD:
            tree, _, _, belief = recall(db, whole.slug)
    return Hand(tree, belief, [])


def moved(hand: Hand, to: Hand) -> Hand:
    """A thing can come along only from one starter to another."""
    is_one_memory = hand.tree.memory_id == to.tree.memory_id
    return to._replace(cards=[card for card in hand.cards if is_one_memory or not card.thing])


def favourites(subject: Hand) -> Hand:
    """The same each time, so that nothing moves about on the page."""
    ours = [id for id, thing in subject.belief.things.items() if not any(thing.table)]
    known = some_favourites(subject.belief, 10 * OFFERED, Random(0))
    known.sort(key=lambda thing: -subject.belief.things[thing].fame)
    return subject.of([*dict.fromkeys([*ours[:-5:-1], *known])][:OFFERED])


def surprise(subject: Hand, size: int) -> Hand:
    pool = some_favourites(subject.belief, 10 * size, random)
    return subject.of(unlike(subject.belief, pool, size))


def ready_set(whole: Hand, keys: Sequence[str]) -> Hand:
    by_key = {thing.source: id for id, thing in whole.belief.things.items()}
    return whole.of(by_key[key] for key in keys if key in by_key)


def our_family(whole: Hand) -> Hand:
    """The newest things that were taught, and then the everyday people that they leave out."""
    things = whole.belief.things
    ours = [id for id, thing in things.items() if not thing.source][::-1]
    named = {things[id].kind_of for id in ours}
    everyday = (id for id in ready_set(whole, _FAMILY).things if id not in named)
    return whole.of([*ours, *everyday][:MOST])
