"""Off the tree's paths: weigh every thing by the answers so far, and ask or guess."""

from functools import cached_property

import numpy as np

from games.guess.engine.cells import says_yes
from games.guess.engine.guesser.knowledge import Knowledge
from games.guess.engine.guesser.layout import Fork
from games.guess.engine.guesser.odds import entropy, prospects
from games.guess.engine.guesser.questions import best_questions, knowledge_sides, sensible, sides
from games.guess.engine.round import TURN_BUDGET, Round
from games.guess.engine.turns import Ask, Guess

SURE = 0.75  # No real doubt remains about a thing with this share of the weight.
SPARE_TURNS = 2  # The first guess leaves this many, for when it is wrong.
LEAST_BITS = 0.03
SHORTLIST = 64  # Only the likeliest leaves have a say in the next turn.
HORIZON = 9  # With more turns than this in hand, the whole shortlist is within reach anyway.
RARE = 0.1
TELLING = 1
STAND_IN = 0.5
OFF_THE_WAY = 1e-3
BY_BITS = 1
EAGER = 0.0


class Weighing:
    def __init__(self, knowledge: Knowledge, round: Round) -> None:
        self.knowledge, self.round = knowledge, round
        self.answers, self.asked = round.answers, round.asked
        weights = knowledge.weigh(self.answers, round.rejected)
        if round.earlier and round.steps and (fork := knowledge.layout.fork(round.steps[0].fork)):
            weights[fork.leaves] /= OFF_THE_WAY
        self.weights = weights / (weights.sum() or 1)
        self.shares = knowledge.by_thing(self.weights)
        self.turns_left = TURN_BUDGET - 1 - round.turns_taken % TURN_BUDGET

    @cached_property
    def likeliest(self) -> int:
        return int(self.shares.round(9).argmax())

    @property
    def guess(self) -> Guess:
        return Guess(int(self.knowledge.things[self.likeliest]))

    @property
    def sureness(self) -> float:
        shares = self.shares[self.shares > 0]
        return float(1 + shares @ np.log(shares) / np.log(max(len(self.shares), 2)))

    def make_sure(self) -> Ask | Guess:
        if self.round.turns_taken >= TURN_BUDGET - 1 - SPARE_TURNS:
            return self.guess
        if self.shares[self.likeliest] >= SURE:
            return self._telling_question() or self.guess
        questions = best_questions(self.knowledge, self.weights, self.answers, self.asked)
        if not questions:
            return self.guess
        bits, worths = self._worths(questions)
        if bits.max() < LEAST_BITS:
            return self.guess
        return Ask(questions[(bits if BY_BITS else worths).round(6).argmax()])

    def keep_trying(self) -> Ask | Guess:
        questions = best_questions(self.knowledge, self.weights, self.answers, self.asked)
        if not questions:
            return self.guess
        if self.shares[self.likeliest] >= SURE:
            return self.guess
        _, worths = self._worths(questions)
        _, things, shares = self._shortlist
        others = np.bincount(things, shares)
        best = others.argmax()
        now = others[best]
        others[best] = 0
        later = min(self.turns_left, HORIZON)
        if now + prospects(others[None], later)[0] + EAGER >= worths.max():
            return self.guess
        return Ask(questions[worths.round(6).argmax()])

    @cached_property
    def _shortlist(self):
        leaves = (-self.weights).argsort(kind="stable")[:SHORTLIST]
        _, things = np.unique(self.knowledge.thing_of_leaf[leaves], return_inverse=True)
        return leaves, things, self.weights[leaves] / self.weights[leaves].sum()

    def _worths(self, questions):
        leaves, things, shares = self._shortlist
        chances = np.array([self.knowledge.chances(question)[leaves] for question in questions])
        by_thing = np.eye(things.max() + 1)[things] * shares[:, None]
        yes, total = chances @ by_thing, by_thing.sum(axis=0)
        later = min(self.turns_left, HORIZON)
        bits = entropy(chances @ shares) - entropy((yes + 1e-30) / (total + 2e-30)) @ total
        return bits, prospects(yes, later) + prospects(total - yes, later)

    def _telling_question(self) -> Ask | None:
        knowledge = self.knowledge
        if not TELLING or not self.answers or list(self.answers.values())[-1]:
            return None
        usual = knowledge_sides(knowledge).yes
        telling = says_yes(knowledge.arrays.table[self.likeliest, knowledge.columns]) & (
            usual < RARE
        )
        questions = knowledge.questions[telling].tolist()
        if not questions or not self.asked.isdisjoint(questions):
            return None
        worths = (1 - knowledge.vagueness[telling]) * (1 - 3 * usual[telling])
        return Ask(questions[worths.argmax()])

    def share_of_yes(self, fork: Fork) -> float:
        yes, no = self.weights[fork.yes].sum(), self.weights[fork.no].sum()
        return float(yes / (yes + no))

    def stand_in(self, fork: Fork) -> Ask | None:
        leans = []
        for side in fork.yes, fork.no:
            weights = np.zeros(len(self.weights))
            weights[side] = self.weights[side]
            leans.append(sides(self.knowledge, weights))
        (yes, no, _), (other_yes, other_no, _) = leans
        parted = np.abs(yes * other_no - no * other_yes) * (1 - self.knowledge.vagueness)
        best = sensible(
            self.knowledge, parted * (parted > STAND_IN), self.weights, self.answers, self.asked
        )
        return Ask(best[0]) if best else None
