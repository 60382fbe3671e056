"""Someone who answers truly, through the pages, for a thing that a tree knows."""

from games.guess.core.store.knowledge import recall
from tests.support.guess import LABELS
from tests.support.mystery import Asker


def id_of(family, name, slug="animals"):
    return next(id for id, it in recall(family.db, slug).tree.things.items() if it.name == name)


class Thinker(Asker):
    @classmethod
    def of(cls, family):
        tab = family.browser(cls)
        tab.family = family
        return tab

    def thinking_of(self, name, slug="animals", **more):
        """Answer as for a thing, and with `more` to any question that has one of those words."""
        self.slug = slug
        return self.open(f"/guess/{slug}").answering_as(name, **more)

    def answering_as(self, name, **more):
        belief = recall(self.family.db, "anything" if self.slug == "animals" else self.slug).belief
        return self.answering(belief.answers(id_of(self.family, name, self.slug)), **more)

    def answering(self, truth, **more):
        self.asked = []
        while self.can("Not sure"):
            self.asked.append(self.prompt)
            question = int(self.page.select_one("#yes")["value"].split("-")[-1].split(".")[-1][:-1])
            said = [answer for word, answer in more.items() if word in self.prompt]
            self.click(LABELS[said[0] if said else truth.get(question)])
        return self

    def teaches(self, name, question):
        self.click("No").teach(name, question)
        return self.click("Skip") if self.can("Not sure") else self

    def puts_back(self, change="", slug="animals"):
        history = self.open(f"/guess/{slug}/history")
        assert history.click(f"Put back: {change}".strip()).status == 200
        return self
