"""After any edits and any erasure: it did what the page said, and nothing else is harmed."""

import re
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from games.guess.core.store import history, trees
from games.guess.core.store.knowledge import recall
from games.guess.core.store.photos import photo_key
from games.guess.photos.engine import from_camera
from games.guess.photos.store import set_photo
from games.guess.playing.engine.round import Round
from games.guess.shelf import store as shelf
from games.guess.teaching.engine.steps import Typed
from games.guess.teaching.store import learning as teaching
from games.guess.tidying import store as edits
from games.shared.errors import Refused
from tests.support.erasing import tables_holding, traces
from tests.support.grown_ups import grown_up
from tests.support.guess import ways
from tests.support.photos import plain
from tests.support.teacher import Teacher

WORD = re.compile(r"Zq\d{3}|(?<=photos/)\w{16}")  # Or a photo's key.


class Children(Teacher):
    """Each word that they type is new, so that it can be followed."""

    def __init__(self, family, chance):
        self.numbers, self.chance = count(100), chance
        self.family, self.db = family, family.db
        self.slug = shelf.start_tree(self.db, None, self.word())
        teaching.teach(self.db, self.slug, None, Round(), Typed(self.word(), True))

    def word(self):
        return f"Zq{next(self.numbers)}"

    def lesson(self):
        name = self.word()
        self.teach(name, f"Can it {self.word()}?", True, lambda _: self.chance.random() < 0.5)

    def edit(self):
        tree, choose, word = self.tree, self.chance.choice, self.word()
        number, thing = choose([*tree.things.items()][:3])
        label = f"{thing.emoji} {thing.name}".strip()
        shown = photo_key(tree.photos[number]) if number in tree.photos else ""
        photo = from_camera(plain("red", (next(self.numbers), 8)))
        choices = [
            (edits.rename, number, label, word, thing.emoji),
            (edits.rename, number, label, thing.name, word),
            (edits.set_other_names, number, " | ".join(thing.other_names), [word]),
            (set_photo, number, shown, photo),
            (shelf.rename, tree.name, word),
            (edits.set_kind, number, thing.kind_of, max(tree.things)),
        ]
        for asked, question in [*tree.questions.items()][:2]:
            if question.text.startswith("Can it"):
                choices.append((edits.reword, asked, question.text, f"Can it {word}?"))
                choices.append((edits.correct, number, asked, True))
        if len(tree.things) > 3:
            choices += (edits.forget, number), (edits.merge_things, max(tree.things), number)
        with suppress(Refused):
            line = self.make(*choose(choices))
            if self.chance.random() < 0.15:
                self.put_back(line)

    def in_play(self):
        tree = self.tree
        shown = [f"photos/{photo_key(photo)}" for photo in tree.photos.values()]
        return words_in((tree.name, [it[:4] for it in tree.things.values()], tree.questions, shown))


def words_in(anything):
    return set(WORD.findall(str(anything)))


def erase_something(parent, children):
    """Return the words that the page said would go, and those that it said would be in play."""
    links = parent.open(f"/guess/{children.slug}/history").page.select("#history a[href*=erase]")
    address = children.chance.choice(links)["href"]
    parent.open(address)
    goes = words_in(parent.page.select("#goes"))
    stays = words_in(parent.page.select("#stays")) - goes
    assert parent.click("Erase for good").text("h1") == "Erased for good"
    children.slug = trees.every_tree(children.db)[-1].slug
    return goes, stays


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.slow
def test_what_was_shown_is_what_happens(small_family, seed):
    family, parent, erased = small_family, grown_up(small_family), set()
    children = Children(family, Random(seed))
    for _ in range(6):
        for act in (children.lesson, *[children.edit] * 5, children.lesson):
            act()
        before, old = children.in_play(), children.tree
        goes, stays = erase_something(parent, children)
        erased |= goes
        assert tables_holding(family, *erased) == set()
        # A question that tells nothing apart any more leaves play, and one that does comes back.
        memory = recall(family.db, children.slug).memory
        asked = words_in([it.text for it in memory.questions.values()])
        away = words_in([it for id, it in memory.things.items() if not memory.knows(id)])
        assert children.in_play() - asked == ((before - goes) | (stays - away)) - asked
        found = {thing for thing, _ in ways(children.tree)}
        assert found >= {number for number, t in old.things.items() if words_in(t.name) - goes}
    assert traces(family, parent, children.slug, *erased) == set()

    # Newest first, so that no later change is in the way. Making one again is not tried.
    for line in history.history(family.db, children.slug).lines:
        if line.can_be_put_back and not line.is_a_switch:
            children.put_back(line.number)
            ways(children.tree)
    assert tables_holding(family, *erased) == set()
