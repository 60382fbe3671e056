"""Someone who plays You ask, and a way to decide what Parlour thinks of."""

from games.guess.you_ask.store import play
from tests.support.guess import GuessPlayer, stored
from tests.support.pages import words


class Rigged:
    """Stands in for chance, but cannot choose what chance could not."""

    def __init__(self, thing):
        self.thing = thing

    def choices(self, things, weights):
        assert weights[things.index(self.thing)] > 0
        return [self.thing]

    def choice(self, things):
        assert self.thing in things
        return self.thing


def thing_called(family, slug, name):
    return next(id for id, thing in stored(family, slug).things.items() if thing.name == name)


def think_of(monkeypatch, family, slug, name):
    thing = thing_called(family, slug, name)
    monkeypatch.setattr(play, "random", Rigged(thing))
    return thing


class Asker(GuessPlayer):
    @property
    def possible(self):
        return int(next(word for word in self.text("#possible").split() if word.isdigit()))

    def choices(self, group):
        return [words(tile) for tile in self.page.select(f"#{group} button > :last-child")]

    def type(self, text):
        return self.click("Ask", typed=text)

    def hide(self, slug, name, for_whom=""):
        self.open(f"/guess/hide?tree={slug}").click("Find", typed=name)
        self.press(self.page.select_one("#things button"))
        people = {words(each): each.input["value"] for each in self.page.select("label:has(input)")}
        chosen = {}
        if for_whom:
            chosen["for"] = next(value for said, value in people.items() if for_whom in said)
        return self.click("Hide it", **chosen)

    def tap_until_it_is_found(self):
        while not self.page.select("[data-celebrate]"):
            self.click((self.choices("offered") or self.choices("suspects"))[0])
        return self

    def stickers(self, address="/players/me"):
        links = self.open(address).page.select(".stickers a.won")
        return [words(link).split(" ", 1)[1] for link in links]
