"""Someone who teaches and tidies a tree through the store, and a world to teach it about."""

import random

from games.guess.core.store import history
from games.guess.playing.engine.round import Round, Step
from games.guess.shelf.store import start_tree
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store import learning as teaching
from games.guess.tidying import store as edits
from tests.support.guess import stored, ways


class Teacher:
    def __init__(self, family, first):
        self.family, self.db = family, family.db
        self.slug = start_tree(self.db, None, f"With {first}")
        teaching.teach(self.db, self.slug, None, Round(), Typed(first, True))

    @property
    def tree(self):
        return stored(self.family, self.slug)

    def id_of(self, name):
        return next(number for number, thing in self.tree.things.items() if thing.name == name)

    def teach(self, name, question, answer, answers=lambda _question: False):
        """Play with `answers` as far as a leaf, and teach there."""
        tree, round = self.tree, Round()
        below = {(node.parent, node.branch): node for node in tree.nodes}
        node = below[None, None]
        while node.question:
            said = answers(tree.questions[node.question].text)
            round, node = round.then(Step(node.id, node.question, said)), below[node.id, said]
        typed = Typed(name, True, question=question, answer=answer, rival=node.thing)
        teaching.teach(self.db, self.slug, None, round, typed)
        return tree.things[node.thing].name

    def make(self, edit, *values, **named):
        return history.make(self.db, self.slug, None, lambda it: edit(it, *values, **named))

    def forget(self, name):
        return self.make(edits.forget, self.id_of(name))

    def put_back(self, line):
        return history.put_back(self.db, self.slug, None, line)


class World:
    """Gives each thing a true answer to each question, and plays by them."""

    def __init__(self, seed):
        self.random, self.facts = random.Random(seed), {}

    def answer(self, name, question):
        if question.startswith("Is it T"):
            return name in question.partition(" rather than ")[0]
        return self.facts.setdefault((name, question), self.random.random() < 0.5)

    def finds(self, tree, name):
        return any(
            tree.things[thing].name == name
            and all(self.answer(name, tree.questions[q].text) == said for q, said in way)
            for thing, way in ways(tree)
        )
