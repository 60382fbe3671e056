"""Kill the server while people write to it. PARLOUR_TEST_KILLS says how often."""

import lzma
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle, islice

import pytest
import requests
from sqlalchemy import text

from tests.support import writers
from tests.support.grown_ups import give_pin
from tests.support.pages import Browser
from tests.support.server import ROOT, wait_until

KILLS = int(os.environ.get("PARLOUR_TEST_KILLS", "5"))
UPGRADED = ROOT / "tests/released/1.0-starters/parlour.db.xz"
# Each kill interrupts the API's client and the next two of these.
TAKING_TURNS = (
    writers.Lessons,
    writers.Imports,
    writers.Moves,
    writers.Photos,
    writers.Stars,
    writers.KnightPuzzles,
    writers.UltimateMoves,
    writers.Mysteries,
    writers.HiddenSecrets,
    writers.LeftForLater,
    writers.Merges,
    writers.Erasures,
    writers.StarterLessons,
)


class OutOfDate(Exception):
    """Someone else has erased or merged since the page was opened, so the writer starts again."""


@pytest.fixture(autouse=True)
def _give_up_on_old_pages(monkeypatch):
    send = Browser._send

    def send_or_give_up(tab, *arguments, **options):
        if send(tab, *arguments, **options).page.select_one("#out-of-date"):
            raise OutOfDate
        return tab

    monkeypatch.setattr(Browser, "_send", send_or_give_up)


def until_the_server_dies(writer, url):
    with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
        while True:
            with suppress(OutOfDate):
                writer.write(url)


def kill_during_play(server, playing, share):
    """Wait until all have written, then `share` as long again, to reach any step of the slowest."""
    started = time.monotonic()
    before = {writer: len(writer.acknowledged) for writer in playing}

    def all_have_written():
        return all(len(writer.acknowledged) > count for writer, count in before.items())

    with ThreadPoolExecutor() as pool:
        running = [pool.submit(until_the_server_dies, writer, server.url) for writer in playing]
        try:
            wait_until(lambda: all_have_written() or any(job.done() for job in running))
            time.sleep(share * (time.monotonic() - started))
        finally:
            server.kill()
            for job in running:
                job.result()
    assert all_have_written()


@pytest.mark.slow
def test_every_acknowledged_write_survives_and_no_half_write_does(family, tmp_path):
    (old := tmp_path / "old.db").write_bytes(lzma.decompress(UPGRADED.read_bytes()))
    command = ["copy", "--replace"] if family.settings.database_url else ["restore"]
    assert family.run(*command, old).exit_code == 0
    api, others = writers.ApiMoves(family), [kind(family) for kind in TAKING_TURNS]
    give_pin(family)
    family.db.close()  # So that each new server has the crash to recover from.

    chance, turns = random.Random(1), cycle(others)
    for _ in range(KILLS):
        server = family.server(PARLOUR_API_GAMES_PER_MINUTE="100000")
        kill_during_play(server, [api, *islice(turns, 2)], share=chance.uniform(0, 0.6))

    for writer in api, *others:
        writer.check(family)
        print(f"{type(writer).__name__}: {len(writer.acknowledged)} acknowledged")
    if family.db.file:
        with family.db.read() as session:
            assert session.scalar(text("PRAGMA integrity_check")) == "ok"
