"""Someone who plays Guess, and a check that a stored tree is whole."""

from collections import Counter

from games.guess.core.store.transfer import add_tree, load_tree
from games.guess.core.store.trees import tree_label
from games.guess.files.engine.branches import with_nodes
from tests.support.pages import Browser, words

LABELS = {True: "Yes", False: "No", None: "Not sure"}


def plant(family, tree):
    with family.db.write() as session:
        return add_tree(session, tree, None)


def stored(family, slug):
    with family.db.read() as session:
        return load_tree(session, tree_label(session, slug))


def contents(tree):
    return tree.things, tree.questions, sorted(ways(tree)), tree.evidence


def ways(tree):
    """Return (thing, [(question, answer), ...]) for each leaf, after checking the tree is whole."""
    tree = with_nodes(tree)
    children = {(node.parent, node.branch): node for node in tree.nodes}
    assert len(children) == len(tree.nodes)
    found, waiting, seen = [], [(children[None, None], [])] if tree.nodes else [], 0
    while waiting:
        node, way = waiting.pop()
        seen += 1
        if node.question is None:
            found.append((node.thing, way))
        else:
            assert node.question in tree.questions
            waiting += [(children[node.id, a], [*way, (node.question, a)]) for a in (True, False)]
    assert seen == len(tree.nodes)
    assert Counter(thing for thing, _ in found).keys() == tree.things.keys()
    return found


class GuessPlayer(Browser):
    @property
    def prompt(self):
        return self.text("#prompt")

    @property
    def answers(self):
        """Oldest first."""
        return [words(line) for line in reversed(self.page.select("#answers li"))]

    def can(self, label):
        return any(
            words(each.select_one("[data-say]") or each) == label
            for each in self.page.select("button:not([disabled])")
        )

    def field(self, name):
        return self.page.select_one(f"input[name={name}]")["value"]

    def say(self, *labels):
        for label in labels:
            self.click(label)
        return self

    def play(self, slug, *labels):
        return self.open(f"/guess/{slug}").say(*labels)

    @property
    def ways_to_say(self):
        return [words(link) for link in self.page.select("#ways-to-say a")]

    def name_it(self, name):
        """Type a name, and take the first choice if there is one: a known thing comes first."""
        choice = self.click("Next", name=name).page.select_one(".sayings a")
        return self.open(choice["href"]) if choice else self

    def draft(self, name, question, answer="yes"):
        """From a miss to the preview, or to the screen that refuses the question."""
        if self.click("Teach me").name_it(name).can("Remember it"):  # Its question is optional.
            return self.click("Show me", question=question, answer=answer)
        return self.click("Next", question=question, answer=answer)

    def teach(self, name, question, answer="yes"):
        return self.draft(name, question, answer).click("Remember it")

    def visit(self, slug, name):
        """Find a thing in the picture, and open its page."""
        self.open(f"/guess/{slug}/tree").click("Find", find=name)
        return self.open(self.page.select_one(".leaf.lit")["href"])
