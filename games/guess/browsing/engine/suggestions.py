"""Things that the tree has, offered for what someone is typing."""

from collections.abc import Iterable

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.names import Names
from games.guess.core.engine.tree import MAX_TEXT, KnownThing
from games.guess.core.engine.words import things_called
from games.shared.text import printable

MOST = 6


def things(belief: Belief, typed: str) -> list[KnownThing]:
    """Return things with that name or emoji, then with one that holds it or is nearly it."""
    if not (wanted := searchable(typed)):
        return []
    pictured = [id for id, thing in belief.things.items() if thing.emoji == wanted][:MOST]
    return known(belief, [*pictured, *belief.worded(Names.of).search(wanted, MOST)])[:MOST]


def look_alikes(belief: Belief, typed: str) -> list[KnownThing]:
    """Return other things that are spelt nearly the same, the nearest first."""
    near = belief.worded(Names.of).look_alikes(searchable(typed), MOST // 2)
    return known(belief, (thing for thing, _ in near))


def known(belief: Belief, ids: Iterable[int | None]) -> list[KnownThing]:
    """Return those that are in the tree, each once, in this order."""
    return [belief.known(id) for id in dict.fromkeys(ids) if id and id in belief.things]


def namesakes_and_look_alikes(belief: Belief, name: str) -> list[KnownThing]:
    return known(belief, things_called(belief, name)[:MOST]) + look_alikes(belief, name)


def searchable(typed: str) -> str:
    return printable(" ".join(typed.split()))[:MAX_TEXT]
