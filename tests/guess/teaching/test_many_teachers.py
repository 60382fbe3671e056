from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest

from tests.support.guess import GuessPlayer, stored, ways


class Roamer(GuessPlayer):
    """Sends each request to the server that did not get the last one."""

    def __init__(self, first, second):
        super().__init__(first)
        self.first, self.second = first, second

    def click(self, label, **typed):
        self.url = (self.second if self.url.startswith(self.first) else self.first) + self.path
        return super().click(label, **typed)


@pytest.mark.parametrize("teachers", [10, 50])
@pytest.mark.slow
def test_many_people_teaching_at_one_leaf_through_two_servers_lose_no_lesson(
    family, pets, teachers
):
    servers = [family.server(started=False) for _ in range(2)]
    urls = [server.wait().url for server in servers]
    all_ready = Barrier(teachers)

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

    with ThreadPoolExecutor(teachers) as pool:
        list(pool.map(teach, range(teachers)))

    tree = stored(family, pets)
    found = {tree.things[thing].name: way for thing, way in ways(tree)}
    assert len(ways(tree)) == len(found) == teachers + 3
    for number in range(teachers):
        way = [
            (tree.questions[question].text, answer)
            for question, answer in found[f"a bird {number}"]
        ]
        assert (f"Is it like bird {number}?", True) in way
