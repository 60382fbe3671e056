"""Playing and browsing a big tree, beside the starter animals, through real requests."""

import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from flask.testing import FlaskClient

from benchmarks.report import Table, at_most, duration, race, reference_data
from games.data import open_database
from games.guess.engine.round import Round
from games.guess.engine.tree import Node
from games.guess.store import endings, play
from games.guess.store.files import import_tree
from games.guess.store.transfer import load_tree
from games.guess.store.trees import changing, find_tree
from games.guess.store.uploads import Upload
from games.shared.database import Database
from games.shared.settings import Settings
from games.web import create_app

GAMES = 45
TRIES = 8
BATCHES = 15


class Visitor:
    """Notes the addresses of some games in one tree, and then asks for them as htmx would."""

    def __init__(self, db: Database, client: FlaskClient, slug: str) -> None:
        self._db, self._client, self._slug = db, client, slug
        self._random = Random(1)
        self.first_pass: list[str] = []
        self.keep_trying: list[str] = []
        self.tree_page = [f"/guess/{slug}/tree"] * 10 * BATCHES
        with db.read() as session:
            nodes = {
                node.id: node for node in load_tree(session, find_tree(session, slug).id).nodes
            }
        leaves = [node for node in nodes.values() if node.question is None]
        for leaf in self._random.sample(leaves, GAMES):
            self._play(_answers_to(leaf, nodes))

    def _play(self, answers: list[bool | None]) -> None:
        scene = play.look(self._db, self._slug, Round())
        for answer in answers:
            scene = self._note(scene.after(answer), self.first_pass)
        self._last_way, self._last_thing = scene.round.moves, scene.prompt.subject
        for _ in range(TRIES):
            round = scene.after(self._random.random() < 0.3)
            if round.is_paused:
                round = play.look(self._db, self._slug, round).trying_on()
            scene = self._note(round, self.keep_trying)

    def _note(self, round: Round, addresses: list[str]) -> play.Scene:
        addresses.append(f"/guess/{self._slug}?round={round}")
        return play.look(self._db, self._slug, round)

    def get(self, address: str) -> None:
        response = self._client.get(address, headers={"HX-Request": "true"})
        assert response.status_code == 200, response.status

    def after_a_change(self) -> float:
        """Return the seconds of a Keep trying answer that finds nothing in memory."""
        with changing(self._db, self._slug):
            pass
        return self._seconds_to_keep_trying()

    def after_a_game(self) -> float:
        endings.finish(self._db, self._slug, None, Round(moves=self._last_way), self._last_thing)
        return self._seconds_to_keep_trying()

    def _seconds_to_keep_trying(self) -> float:
        started = time.perf_counter()
        self.get(self.keep_trying[0])
        return time.perf_counter() - started

    def batches(self, addresses: Sequence[str]) -> Callable[[], None]:
        """Return a job that asks for the next share of `addresses` each time it is run."""
        size = len(addresses) // BATCHES
        waiting = self._random.sample(addresses, len(addresses))

        def job() -> None:
            for _ in range(size):
                self.get(waiting.pop())

        return job


def _answers_to(node: Node, nodes: dict[int, Node]) -> list[bool | None]:
    answers = []
    while node.parent is not None:
        answers.append(node.branch)
        node = nodes[node.parent]
    return answers[::-1]


def _seconds_each(*visits: tuple[Visitor, Sequence[str]]) -> list[float]:
    times = race(*(visitor.batches(addresses) for visitor, addresses in visits), rounds=BATCHES)
    sizes = (len(addresses) // BATCHES for _, addresses in visits)
    return [seconds / size for seconds, size in zip(times, sizes, strict=True)]


def run() -> list[Table]:
    file = (reference_data() / "guess" / "big-tree.txt").read_bytes()
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(Path(folder))
        db = open_database(settings)
        client = create_app(settings).test_client()
        big = Visitor(db, client, import_tree(db, None, Upload(file, "big-tree.txt")).slug)
        animals = Visitor(db, client, "animals")
        # This also empties the caches that noting the addresses filled.
        cold = [statistics.median(v.after_a_change() for _ in range(5)) for v in (big, animals)]
        warm = [statistics.median(v.after_a_game() for _ in range(5)) for v in (big, animals)]
        first = _seconds_each((big, big.first_pass), (animals, animals.first_pass))
        trying = _seconds_each((big, big.keep_trying), (animals, animals.keep_trying))
        page = _seconds_each((big, big.tree_page), (animals, animals.tree_page))
        db.close()

    def row(name: str, seconds: list[float], target: float | None = None) -> list[str]:
        ratio = seconds[0] / seconds[1]
        return [
            name,
            *map(duration, seconds),
            at_most(ratio, target) if target else f"{ratio:.3g}×",
        ]

    return [
        Table(
            "Guess: playing a big tree",
            f"Requests through Flask's test client, on SQLite. {GAMES} seeded games in each tree "
            f"walk to a leaf chosen at random, reject it and keep trying for {TRIES} turns. Each "
            "answer is asked for once. After a lesson or an edit, the first Keep trying answer "
            "reads the whole tree again; after a finished game, only the thing that was played.",
            ["Request", "`big-tree.txt`", "Starter animals", "Ratio"],
            [
                row("A first-pass answer", first, 1.5),
                row("A Keep trying answer", trying, 5),
                row("The tree page", page, 2),
                row("Keep trying, just after a finished game", warm),
                row("Keep trying, just after a change", cold),
            ],
        )
    ]
