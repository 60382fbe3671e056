"""Every thing's weight after some answers, and which questions would tell the most."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from games.guess.core.engine.belief import Belief
from games.guess.core.engine.layout import Numbers
from games.guess.playing.engine import odds
from games.guess.playing.engine.odds import Amounts, Odds, entropy, likelihood

SAMPLE = 200  # So many things stand for all, so that a longer table takes no longer to ask.
LEAST_BITS = 0.02  # A question is worth a turn if it tells this much,
WORTH_OF_A_GUESS = 0.35  # and this share of what guessing the likeliest thing would.
KIND_OF_REJECTED = 0.03  # Some children say No to "a dog" when they think of a puppy.

NOT_ITS_KIND = 0.003  # And some say Yes to "a shoe" when they think of wellies.
OUR_KIND = 1e6
_BITS_OF_STEP = entropy(np.linspace(0, 1, odds.STEPS + 1).clip(1e-6, 1 - 1e-6)).astype(np.float32)


@dataclass(frozen=True)
class Weighing:
    """Arrays are by thing. A kind counts towards its everyday thing, which is what is guessed."""

    belief: Belief
    weights: Amounts  # They add up to 1, unless every thing is out.
    guessed_as: Numbers
    answers: Mapping[int, bool | None] = field(default_factory=dict)

    @classmethod
    def at_first(
        cls, belief: Belief, within: int = 0, rejected: frozenset[int] = frozenset()
    ) -> Self:
        """With `within`, that thing's kinds come before all else, and the family's own first."""
        weights = belief.derived(Odds).start.copy()
        guessed_as = belief.derived(_everyday_things)
        if within or rejected:
            guessed_as, is_in = guessed_as.copy(), np.full(len(weights), not within)
            chains, is_ours = belief.kinds.chains, ~belief.has_row
            places, guesses = belief.thing_at.of(list(chains)), []
            for at, (thing, above) in zip(places.tolist(), chains.items(), strict=True):
                is_in[at] |= within in above
                passed = (n for n, each in enumerate(above) if each == within or each in rejected)
                guesses.append((thing, *above)[next(passed, len(above))])
                if is_ours[at] and within in above:
                    weights[at] *= OUR_KIND
                elif not is_ours[at] and rejected.intersection(above):
                    weights[at] *= KIND_OF_REJECTED
            guessed_as[places] = belief.thing_at.of(guesses)
            passed_by = [*rejected, *([within, *belief.kinds.above(within)] if within else [])]
            weights *= np.where(is_in, 1, NOT_ITS_KIND) * ~np.isin(belief.thing_ids, passed_by)
        return cls(belief, _as_shares(weights), guessed_as)

    def without(self, things: Collection[int]) -> Self:
        """They stay if there is nothing else."""
        weights = self.weights * ~np.isin(self.belief.thing_ids, list(things))
        return replace(self, weights=_as_shares(weights)) if weights.any() else self

    def after(self, question: int, answer: bool | None) -> Self:
        """Any answer may be wrong, so none rules a thing out."""
        weights = _as_shares(self.weights * likelihood(self.belief, question, answer))
        return replace(self, weights=weights, answers={**self.answers, question: answer})

    @cached_property
    def shares(self) -> Amounts:
        """Each thing's weight, with that of the kinds that it is guessed for."""
        # Rounded, here and below, so that equals stay equal on any processor.
        return _added_up(self.guessed_as, self.weights, len(self.weights)).round(12)

    @property
    def likeliest(self) -> int:
        return int(self.belief.thing_ids[self.shares.argmax()])

    @property
    def certainty(self) -> float:
        return float(self.shares.max())

    @property
    def sureness(self) -> float:
        """The share of the doubt that has gone, from 0 to 1."""
        shares = self.shares[self.shares > 0]
        return float(1 + shares @ np.log(shares) / np.log(max(len(self.shares), 2)))

    def telling_questions(self) -> Iterator[int]:
        """Yield those not yet asked that are worth a turn, by their expected information."""
        belief, bits = self.belief, self.bits.copy()
        for question in self.answers:
            if (at := belief.question_at.get(question)) is not None:
                bits[at] = 0
        by_guessing = float(entropy(np.clip([self.certainty], 1e-9, 1 - 1e-9))[0])
        least = max(LEAST_BITS, WORTH_OF_A_GUESS * by_guessing)
        while len(bits) and bits[best := bits.argmax()] >= least:
            bits[best] = 0
            yield int(belief.question_ids[best])

    @cached_property
    def bits(self) -> Amounts:
        """By question: what its answer is expected to tell about which thing to guess."""
        belief, (things, shares) = self.belief, self._sample()
        bits = np.zeros(len(belief.questions))
        if not belief.in_table.all():
            bits += _bits_outside_the_table(belief, _added_up(things, shares, len(belief.things)))
        if belief.in_table.any():
            steps, shares = belief.derived(Odds).rows(things), shares.astype(np.float32)
            noise = shares @ _BITS_OF_STEP.take(steps)
            bits[belief.in_table] = entropy(shares @ steps / odds.STEPS) - noise
        return bits.round(4)

    def _sample(self) -> tuple[Numbers, Amounts]:
        """Take things at even steps through the weights. Its likeliest kind stands for each."""
        weights = self.weights
        (found,) = np.diff(np.floor(weights.cumsum() * SAMPLE + 0.5), prepend=0).nonzero()
        found = found[(-weights[found]).argsort(kind="stable")]
        _, firsts, group = np.unique(self.guessed_as[found], return_index=True, return_inverse=True)
        return found[firsts], _as_shares(_added_up(group, np.maximum(weights[found], 1 / SAMPLE)))


def _everyday_things(belief: Belief) -> Numbers:
    chains, everyday = belief.kinds.chains, np.arange(len(belief.things))
    tops = [above[-1] for above in chains.values()]
    everyday[belief.thing_at.of(list(chains))] = belief.thing_at.of(tops)
    return everyday


def _bits_outside_the_table(belief: Belief, shares: Amounts) -> Amounts:
    """Such a question has been answered for only some things."""
    yes, no = belief.sides(shares)
    groups = np.stack([yes, no, np.maximum(1 - yes - no, 0)])
    groups /= groups.sum(axis=0)
    says_yes = np.append(odds.with_slips(np.array([1.0, 0.0])), odds.UNKNOWN)
    bits: Amounts = entropy(says_yes @ groups) - entropy(says_yes) @ groups
    return bits


def _added_up(places: Numbers, amounts: Amounts, length: int = 0) -> Amounts:
    return np.bincount(places, amounts, length).astype(float)


def _as_shares(weights: Amounts) -> Amounts:
    shares: Amounts = weights / (weights.sum() or 1)
    return shares
