"""Playing and browsing a big tree, beside the starter animals, through real requests."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from flask.testing import FlaskClient

from benchmarks.report import Table, at_most, duration, race, reference_data
from games.data import open_database
from games.guess.browsing.store.pictures import picture_of
from games.guess.core.engine.tree import Node
from games.guess.files.store.loading import import_tree
from games.guess.files.store.uploads import Upload
from games.guess.playing.engine.round import Round
from games.guess.playing.store.turns import Turn, current_turn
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
        nodes = picture_of(db, slug)[1].nodes
        leaves = [node for node in nodes.values() if node.question is None]
        for leaf in self._random.sample(leaves, GAMES):
            self._play(_answers_to(leaf, nodes))

    def _play(self, answers: list[bool | None]) -> None:
        turn = current_turn(self._db, self._slug, Round())
        for answer in answers:
            if turn.prompt.kind == "question":
                turn = self._note(turn.after(answer), self.first_pass)
        while turn.prompt.kind == "question":
            turn = current_turn(self._db, self._slug, turn.after(False))
        for _ in range(TRIES):
            round = turn.after(self._random.random() < 0.3)
            if round.has_just_missed:
                round = current_turn(self._db, self._slug, round).trying_on()
            turn = self._note(round, self.keep_trying)

    def _note(self, round: Round, addresses: list[str]) -> Turn:
        addresses.append(f"/guess/{self._slug}?round={round}")
        return current_turn(self._db, self._slug, round)

    def get(self, address: str) -> None:
        response = self._client.get(address, headers={"HX-Request": "true"})
        assert response.status_code == 200, response.status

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
        first = _seconds_each((big, big.first_pass), (animals, animals.first_pass))
        trying = _seconds_each((big, big.keep_trying), (animals, animals.keep_trying))
        page = _seconds_each((big, big.tree_page), (animals, animals.tree_page))
        db.close()

    def row(name: str, seconds: list[float], target: float) -> list[str]:
        ratio = seconds[0] / seconds[1]
        return [
            name,
            *map(duration, seconds),
            at_most(ratio, target),
        ]

    return [
        Table(
            "Guess: playing a big tree",
            f"Requests through Flask's test client, on SQLite. {GAMES} seeded games in each tree "
            f"answer as for a leaf chosen at random, reject the guess and keep trying for {TRIES} "
            "turns. Each answer is asked for once.",
            ["Request", "`big-tree.txt`", "Starter animals", "Ratio"],
            [
                row("A first-pass answer", first, 1.5),
                row("A Keep trying answer", trying, 5),
                row("The tree page", page, 2),
            ],
        )
    ]
