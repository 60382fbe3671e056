"""Things have kinds: a poodle and a puppy are dogs."""

from collections.abc import Mapping

from games.guess.core.engine.tree import Thing

MOST_LEVELS = 8  # Of kinds of kinds.


class Kinds:
    """A link to a thing that has been forgotten does not count until that is put back.

    >>> things = {1: Thing("a horse"), 2: Thing("a pony", kind_of=1), 3: Thing("Bo", kind_of=2)}
    >>> Kinds(things).above(3), Kinds(things).below(1)
    ((2, 1), [2, 3])
    """

    def __init__(self, things: Mapping[int, Thing]) -> None:
        chains = ((id, _chain(things, id)) for id, thing in things.items() if thing.kind_of)
        self.chains = {id: chain for id, chain in chains if chain}

    def above(self, thing: int) -> tuple[int, ...]:
        """Return all that it is a kind of, the nearest first."""
        return self.chains.get(thing, ())

    def has_room(self, thing: int) -> bool:
        """Say whether it can be given a kind."""
        return len(self.above(thing)) < MOST_LEVELS

    def below(self, thing: int) -> list[int]:
        """Return its kinds, and theirs."""
        return [kind for kind, chain in self.chains.items() if thing in chain]


def _chain(things: Mapping[int, Thing], thing: int) -> tuple[int, ...]:
    """A chain that never ends counts for nothing. Putting a thing back can close a loop."""
    chain: list[int] = []
    while (thing := things[thing].kind_of or 0) in things:
        if len(chain) == MOST_LEVELS:
            return ()
        chain.append(thing)
    return tuple(chain)
