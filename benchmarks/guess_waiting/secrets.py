"""The home page while secrets wait, beside the same page with none."""

import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from flask.testing import FlaskClient

from benchmarks.report import Table, at_most, duration
from games.guess.core.store.knowledge import recall
from games.guess.ending.store import rounds
from games.guess.playing.engine.round import Round
from games.guess.you_ask.store import hiding
from games.shared.challenges.store import MOST_LEFT
from games.shared.players import store as players
from games.shared.settings import Settings
from games.web import create_app

REQUESTS = 200


def _home_page(client: FlaskClient) -> float:
    times = []
    for _ in range(REQUESTS):
        started = time.process_time()
        assert client.get("/").status_code == 200
        times.append(time.process_time() - started)
    return statistics.median(times)


def table() -> Table:
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(Path(folder)))
        db, client = app.extensions["database"], app.test_client()
        mum, mia = players.join(db, "Mum"), players.join(db, "Mia")
        with client.session_transaction() as cookie:
            cookie["player"] = players.token_of(db, mia)
        things = Random(1).sample(list(recall(db, "anything").tree.things), 2 * MOST_LEFT)
        for thing in things:
            rounds.finish(db, "anything", mum, Round(), thing)
        without = _home_page(client)
        for thing in things[:MOST_LEFT]:
            hiding.hide(db, "anything", thing, mum, None)
        waiting = _home_page(client)
        db.close()
    return Table(
        "You ask: waiting secrets",
        f"Processor time for the seeker's home page, the median of {REQUESTS}. The hider has just "
        "won a round with each secret, so each has a line of news and a sticker to keep back.",
        ["With none", f"With {MOST_LEFT}", "Ratio"],
        [(duration(without), duration(waiting), at_most(waiting / without, 1.5))],
    )
