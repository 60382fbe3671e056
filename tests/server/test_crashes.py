"""Kill the server while people teach, import and move. PARLOUR_TEST_KILLS says how often."""

import io
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from operator import gt

import requests
from sqlalchemy import func, select, text

from games.guess.engine.formats import write_tree
from games.guess.models import TreeRow
from games.oxo.models import GameRow, Tally
from games.oxo.store import matches
from tests.support.guess import GuessPlayer, plant, stored, ways
from tests.support.oxo import API, DRAW, Player, squares
from tests.support.server import wait_until
from tests.support.tree_files import PETS, chain

KILLS = int(os.environ.get("PARLOUR_TEST_KILLS", "5"))
IMPORTED = chain(200)


class Clients:
    """Each method writes until the server dies, and notes what the server acknowledged."""

    def __init__(self):
        self.lessons, self.imports, self.moves = [], [], []
        self._numbers = count()

    def teach(self, url):
        for number in self._numbers:
            chance, teacher = random.Random(number), GuessPlayer(url).open("/guess/pets")
            while teacher.can("Not sure"):
                teacher.click(chance.choice(["Yes", "No"]))
            teacher.click("No").teach(f"beast {number}", f"Is it number {number}?")
            assert "Now I know" in teacher.prompt
            self.lessons.append(number)

    def load(self, url):
        file = write_tree(IMPORTED, "json")
        for number in self._numbers:
            page = GuessPlayer(url).open("/guess/load")
            page.click("Load", file=(io.BytesIO(file), "tree.json"), name=f"Import {number}")
            page.click("Yes, load it")
            assert page.status == 200
            self.imports.append(f"import-{number}")

    def move(self, url):
        while True:
            player = Player(url).start("easy")
            while square := player.page.select_one("#board button:not([aria-disabled])"):
                player.click(square["aria-label"])
                self.moves.append((player.game_id, len(player.page.select("#board .mark"))))

    def call_api(self, url):
        """With no pages to read, this one keeps the server writing nearly all the time."""
        client = requests.Session()
        while True:
            game = client.get(f"{url}{API}/ai").json()
            while game["status"] != "FINISHED":
                taken = {(move["x"], move["y"]) for move in game.get("moves", [])}
                x, y = next(square for square in squares(DRAW) if square not in taken)
                game = client.post(f"{url}{API}?gameId={game['id']}", json={"x": x, "y": y}).json()
                self.moves.append((game["id"], len(game["moves"])))

    @property
    def totals(self):
        return len(self.lessons), len(self.imports), len(self.moves)


def until_the_server_dies(client, url):
    with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
        client(url)


def kill_during_play(server, clients, delay):
    before = clients.totals
    with ThreadPoolExecutor() as pool:
        jobs = [clients.teach, clients.load, clients.move, clients.call_api]
        running = [pool.submit(until_the_server_dies, job, server.url) for job in jobs]
        try:
            wait_until(lambda: all(map(gt, clients.totals, before)))
            time.sleep(delay)
        finally:
            server.kill()
            for job in running:
                job.result()


def assert_lessons_are_whole(family, acknowledged):
    tree = stored(family, "pets")
    taught = {id_: thing for id_, thing in tree.things.items() if "beast" in thing.name}
    assert {int(thing.name.split()[-1]) for thing in taught.values()} >= set(acknowledged)
    assert len(ways(tree)) == len(tree.questions) + 1 == len(PETS.things) + len(taught)
    assert {line.thing for line in tree.history[len(PETS.history) :]} == taught.keys()
    assert {thing.plays for thing in taught.values()} == {1}


def assert_imports_are_whole(family, acknowledged):
    with family.db.read() as session:
        slugs = session.scalars(select(TreeRow.slug).where(TreeRow.slug.like("import-%"))).all()
    assert set(slugs) >= set(acknowledged)
    for slug in slugs:
        assert len(ways(stored(family, slug))) == len(IMPORTED.things)


def assert_games_are_whole(family, acknowledged):
    with family.db.read() as session:
        ids = session.scalars(select(GameRow.id)).all()
        counted = session.scalar(select(func.sum(Tally.won + Tally.drew + Tally.lost))) or 0
    loaded = [matches.load(family.db, id_) for id_ in ids]
    games = {match.id: match.game for match in loaded}
    assert all(len(games[id_].moves) >= moves for id_, moves in acknowledged)
    # An ending is never stored without its score, and a reply that is owed comes at the next look.
    assert counted == sum(bool(match.game.outcome) for match in loaded if match.is_family)
    for match in (match for match in loaded if match.computer_to_move):
        board = family.browser(Player).open(f"/oxo/games/{match.id}").board
        assert board.count("O") == board.count("X")


def test_every_acknowledged_write_survives_and_no_half_write_does(family):
    plant(family, PETS)
    family.db.close()  # So that each new server has the crash to recover from.
    chance, clients = random.Random(1), Clients()
    for _ in range(KILLS):
        kill_during_play(family.server(), clients, delay=chance.uniform(0, 0.4))

    assert_lessons_are_whole(family, clients.lessons)
    assert_imports_are_whole(family, clients.imports)
    assert_games_are_whole(family, clients.moves)
    if family.db.file:
        with family.db.read() as session:
            assert session.scalar(text("PRAGMA integrity_check")) == "ok"
    print(f"{KILLS} kills; acknowledged lessons, imports and moves: {clients.totals}")
