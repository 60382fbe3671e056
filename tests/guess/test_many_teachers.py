from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

from tests.support.guess import GuessPlayer, stored, ways

TEACHERS = 50


class Roamer(GuessPlayer):
    """Sends each request to the server that did not get the last one."""

    def __init__(self, first, second):
        super().__init__(first)
        self.first, self.second = first, second

    def click(self, label, **typed):
        self.url = (self.second if self.url.startswith(self.first) else self.first) + self.path
        return super().click(label, **typed)


def test_fifty_people_teaching_at_one_leaf_through_two_servers_lose_no_lesson(family, pets):
    servers = [family.server(started=False) for _ in range(2)]
    urls = [server.wait().url for server in servers]
    all_ready = Barrier(TEACHERS)

    def teach(number):
        tab = Roamer(*(urls if number % 2 else reversed(urls)))
        tab.play(pets, "Yes", "No").draft(f"bird {number}", f"Is it like bird {number}?")
        answers = Random(number)
        all_ready.wait(timeout=120)
        while not tab.prompt.startswith("Thank you"):
            if tab.can("Remember it"):
                tab.click("Remember it")
            elif tab.can("Next"):
                tab.click("Next")
            else:
                tab.click(answers.choice(["Yes", "No"]))

    with ThreadPoolExecutor(TEACHERS) as pool:
        list(pool.map(teach, range(TEACHERS)))

    tree = stored(family, pets)
    found = {tree.things[thing].name: way for thing, way in ways(tree)}
    assert len(ways(tree)) == len(found) == TEACHERS + 3
    for number in range(TEACHERS):
        way = [
            (tree.questions[question].text, answer)
            for question, answer in found[f"a bird {number}"]
        ]
        assert (f"Is it like bird {number}?", True) in way
