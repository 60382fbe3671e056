"""Which questions are worth asking, given each leaf's weight."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from games.guess.engine.cells import says_no, says_yes
from games.guess.engine.guesser.arrays import NOTHING, Numbers
from games.guess.engine.guesser.knowledge import Knowledge
from games.guess.engine.guesser.odds import Chances
from games.guess.engine.guesser.sense import goes_without_saying

SAMPLE = 128  # So many things stand for all, so that a longer table takes no longer to ask.
OPEN_MIND = 0.7  # Questions are ranked by weight to this power, so that outsiders count too.
CANDIDATES = 32
QUESTIONS_TRIED = 6


class Sides(NamedTuple):
    """By question: the shares of the weight that are believed to answer Yes, and No."""

    yes: Chances
    no: Chances
    unknown: Chances


def best_questions(
    knowledge: Knowledge, weights: Chances, answers: Mapping[int, bool], but_not: Collection[int]
) -> list[int]:
    """Return the few questions that promise to tell the most, best first."""
    yes, no, unknown = sides(knowledge, weights**OPEN_MIND)
    usual_yes, usual_no, _ = knowledge_sides(knowledge)
    usual = (usual_yes - usual_no) / (usual_yes + usual_no + 6 / len(weights))
    # How much the answer varies, with Yes as 1 and No as −1.
    spread = yes + no + unknown * usual**2 - (yes - no + unknown * usual) ** 2
    return sensible(knowledge, spread * (1 - knowledge.vagueness) ** 2, weights, answers, but_not)


def sensible(
    knowledge: Knowledge,
    worths: Chances,
    weights: Chances,
    answers: Mapping[int, bool],
    but_not: Collection[int],
) -> list[int]:
    """Return the few questions with the most worth that would not sound silly, best first."""
    # Rounded, so that equals stay equal on any processor.
    worths = worths.round(6)
    (useful,) = (worths > 0).nonzero()
    best = useful[(-worths[useful]).argsort(kind="stable")][: CANDIDATES + len(but_not)]
    fresh = [each for each in knowledge.questions[best].tolist() if each not in but_not]
    silly = goes_without_saying(knowledge, fresh, answers, weights)
    return [each for each in fresh if each not in silly][:QUESTIONS_TRIED]


def knowledge_sides(knowledge):
    if not hasattr(knowledge, "_sides"):
        knowledge._sides = sides(knowledge, np.ones(len(knowledge.layout.things)))
    return knowledge._sides


def sides(knowledge: Knowledge, weights: Chances) -> Sides:
    """Estimate every question's sides at once, each from the source that knows the most."""
    weights = weights / weights.sum()
    shares = knowledge.by_thing(weights)
    yes, no = np.maximum.reduce(
        [_by_table(knowledge, shares), _by_paths(knowledge, weights), _by_votes(knowledge, shares)]
    )
    in_table = (knowledge.columns != NOTHING) * (shares @ knowledge.has_row)
    overlap = np.maximum(yes + no, 1)
    yes, no = yes / overlap, no / overlap
    return Sides(yes, no, 1 - np.maximum(yes + no, in_table))


def _by_table(knowledge: Knowledge, shares: Chances) -> Chances:
    things, shares = sample(shares)
    cells = knowledge.arrays.table[things]
    return np.stack([shares @ says_yes(cells), shares @ says_no(cells)])[:, knowledge.columns]


def _by_paths(knowledge: Knowledge, weights: Chances) -> Chances:
    layout, before = knowledge.layout, np.concatenate([[0], weights.cumsum()])
    start, middle, stop = before[layout.starts], before[layout.middles], before[layout.stops]
    return _added_up(knowledge, knowledge.question_of_fork, middle - start, stop - middle)


def _by_votes(knowledge: Knowledge, shares: Chances) -> Chances:
    things, shares = sample(shares)
    voters, ids = knowledge.arrays.votes[0], knowledge.things[things]
    starts = voters.searchsorted(ids)
    counts = voters.searchsorted(ids, "right") - starts
    rows = np.arange(counts.sum()) + (starts - counts.cumsum() + counts).repeat(counts)
    _, questions, yes, no = knowledge.arrays.votes.take(rows, axis=1)
    shares, questions = shares.repeat(counts), knowledge.questions.searchsorted(questions)
    return _added_up(knowledge, questions, shares * (yes > no), shares * (yes < no))


def _added_up(knowledge: Knowledge, questions: Numbers, yes: Chances, no: Chances) -> Chances:
    count = len(knowledge.questions)
    return np.stack([np.bincount(questions, side, count) for side in (yes, no)], dtype=float)


def sample(shares: Chances) -> tuple[Numbers, Chances]:
    """Return the positions found at even steps through the shares, and the share of each."""
    steps = np.floor(shares.cumsum() * SAMPLE + 0.5)
    hits = np.diff(steps, prepend=0)
    (found,) = hits.nonzero()
    sampled = np.where(hits[found] > 1, shares[found], np.maximum(shares[found], 1 / SAMPLE))
    return found, sampled / sampled.sum()
