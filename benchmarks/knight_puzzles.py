"""What a hint and a new puzzle cost beside an ordinary hop, through real requests."""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from bs4 import BeautifulSoup
from flask.testing import FlaskClient

from benchmarks.report import Table, at_most, duration
from games.data import open_database
from games.knight.engine import journey, plans
from games.knight.engine.puzzles import CARROT, EMPTY, FLAG, KNIGHT, Puzzle
from games.shared.settings import Settings
from games.web import create_app

ROUNDS = 5
TARGET = 20
HTMX = {"HX-Request": "true"}


class Child:
    def __init__(self, client: FlaskClient) -> None:
        self._client = client

    def look(self, address: str) -> float:
        address = self._client.get(address).location or address  # As a page of theirs links to it.
        return self._cold(lambda: self._client.get(address, headers=HTMX).status_code)

    def press(self, address: str, button: str, *, cold: bool = True) -> float:
        """Return the time that one button of a page takes."""
        page = BeautifulSoup(self._client.get(address, follow_redirects=True).text, "html.parser")
        [pressed] = page.select(button, limit=1)
        fields = [pressed, *(pressed.find_parent("form") or page).select("input")]
        form = {str(field["name"]): str(field["value"]) for field in fields}

        def send() -> int:
            return self._client.post("/knight/puzzle", data=form, headers=HTMX).status_code

        return self._cold(send) if cold else self._timed(send)

    def _cold(self, send: Callable[[], int]) -> float:
        """As in a worker that has not seen this puzzle."""
        journey.like.cache_clear()
        plans.read_plan.cache_clear()
        return self._timed(send)

    @staticmethod
    def _timed(send: Callable[[], int]) -> float:
        started = time.process_time()
        if (status := send()) != 200:
            raise SystemExit(f"A Knight page answered {status}.")
        return time.process_time() - started


def _hardest_plans() -> list[str]:
    """Carrots shut no square, so on an open board they leave the most positions to search."""
    cells = [KNIGHT, FLAG, *CARROT * plans.MAX_THINGS]
    cells += EMPTY * (plans.MAX_SQUARES - len(cells))
    random = Random(1)
    sizes = [(8, 8), (4, 4, 4), (4, 8, 2)] * 4
    return [
        plans.plan_of(Puzzle(size, "".join(random.sample(cells, len(cells))))) for size in sizes
    ]


def _rows(child: Child) -> list[list[str]]:
    numbers = count(2)

    def ordinary_hop() -> float:
        return child.press(f"/knight/puzzle?level=2&number={next(numbers)}", ".legal", cold=False)

    def row(title: str, cases: dict[str, Callable[[], float]]) -> list[str]:
        hops, medians = [], {}
        for name, case in cases.items():
            hops.append(ordinary_hop())
            medians[name] = statistics.median(case() for _ in range(ROUNDS))
        hop, worst = statistics.median(hops), max(medians, key=medians.__getitem__)
        ratio = at_most(medians[worst] / hop, TARGET)
        return [title, worst, duration(medians[worst]), duration(hop), ratio]

    def another(level: int) -> float:
        return child.look(f"/knight/puzzle?level={level}&number={next(numbers)}")

    levels = {f"Level {level}": level for level in journey.LEVELS}
    made = {f"Layout {place}": plan for place, plan in enumerate(_hardest_plans(), 1)}
    hint = partial(child.press, button="#hint")
    return [
        row(
            "A hint on a level",
            {name: partial(hint, f"/knight/puzzle?level={each}") for name, each in levels.items()},
        ),
        row("Another like this", {name: partial(another, each) for name, each in levels.items()}),
        row(
            "A hint on a child's puzzle",
            {name: partial(hint, f"/knight/puzzle?plan={each}") for name, each in made.items()},
        ),
        row(
            "Proving a child's puzzle",
            {name: partial(child.look, f"/knight/make?plan={each}") for name, each in made.items()},
        ),
    ]


def run() -> list[Table]:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder))
        db = open_database(settings)
        rows = _rows(Child(create_app(settings).test_client()))
        db.close()
    return [
        Table(
            "Knight: hints and new puzzles",
            f"Processor time for a request with no puzzle cached, the median of {ROUNDS}, on "
            "whichever is worst. The ordinary hop is on level 2. A child's puzzles here are "
            f"random layouts of {plans.MAX_THINGS} carrots on {plans.MAX_SQUARES} open squares, "
            "which is the most that can be made.",
            ["Request", "Worst", "Time", "An ordinary hop", "Ratio"],
            rows,
        )
    ]
