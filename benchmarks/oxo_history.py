"""Whether past games and the scores slow down as a family plays on."""

import random
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path

from flask.testing import FlaskClient
from sqlalchemy import insert

from benchmarks.report import Table, at_most, duration, race
from games.oxo.engine.match import Match
from games.oxo.engine.players import ComputerLevel
from games.oxo.engine.rule_sets import RULES
from games.oxo.engine.seats import Person, Seat
from games.oxo.engine.state import GameState
from games.oxo.models import GameRow, MoveRow
from games.oxo.store import rows, tally
from games.shared.database import Database
from games.shared.database.base import now
from games.shared.players import store as players
from games.shared.settings import Settings
from games.web import create_app

NAMES = ("Mum", "Dad", "Gran", "Ada", "Sam", "Kit")
SIZES = (1_000, 100_000)
BATCH = 1_000


def run() -> list[Table]:
    def pages(games: int) -> dict[str, str]:
        return {
            "Past games": "/oxo/history",
            "Past games, half-way back": f"/oxo/history?before={games // 2:024x}",
            "One player's games, half-way back": f"/oxo/history?player=1&before={games // 2:024x}",
            "Scores": "/oxo/scores",
            "Home page": "/",
        }

    few, many = SIZES
    table = []
    with family(few) as small, family(many) as large:
        for name, path in pages(few).items():
            fetches = partial(fetch, small, path), partial(fetch, large, pages(many)[name])
            before, after = race(*fetches, rounds=41)
            table.append([name, duration(before), duration(after), at_most(after / before, 2)])
    method = (
        f"Whole pages through Flask's test client, on SQLite. {len(NAMES)} players have played "
        "each other and each level under the three small rule sets, and every move is stored."
    )
    headings = ["Page", f"{few:,} games", f"{many:,} games", "Ratio"]
    return [Table("Noughts and crosses: a long history", method, headings, table)]


def fetch(client: FlaskClient, path: str) -> None:
    assert client.get(path).status_code == 200


@contextmanager
def family(games: int) -> Iterator[FlaskClient]:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(Path(folder)))
        with closing(app.extensions["database"]) as db:
            fill(db, games)
            yield app.test_client()


def fill(db: Database, games: int) -> None:
    """Store one batch of random games again and again, a minute apart and under new ids."""
    batch = list(random_matches(db))
    start = now() - timedelta(minutes=games)
    with db.write() as session:
        for first in range(0, games, BATCH):
            matches = [
                match._replace(id=f"{number:024x}", changed_at=start + timedelta(minutes=number))
                for number, match in enumerate(batch, first)
            ]
            game_rows = [{**rows.game_row(each), "started_at": each.changed_at} for each in matches]
            session.connection().execute(insert(GameRow), game_rows)
            move_rows = [row for each in matches for row in rows.move_rows(each)]
            session.connection().execute(insert(MoveRow), move_rows)
        for match in batch:
            tally.count(session, match, games // BATCH)


def random_matches(db: Database) -> Iterator[Match]:
    chance = random.Random(0)
    joined = [players.join(db, name, "🦊") for name in NAMES]
    people = [Seat(each.key, Person(each.id, each.name, each.emoji)) for each in joined]
    for _ in range(BATCH):
        x, friend = chance.sample(people, 2)
        game = GameState.new(chance.choice([rules for rules in RULES.values() if rules.is_solved]))
        o = chance.choice(
            [friend, *(Seat(level=each) for each in ComputerLevel.offered(game.rules))]
        )
        while not game.outcome:
            game = ComputerLevel.EASY.move(game, chance.choice)
        yield Match("", game, x, o, has_begun=True)
