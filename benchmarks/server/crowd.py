"""A school's worth of open boards, beside one player alone."""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable

from benchmarks.report import Table, at_most, duration, p99
from benchmarks.server.running import serving
from benchmarks.server.tab import Board, Tab

PEOPLE = 200
MOVERS = 20
SECONDS = 30


def table() -> Table:
    with serving("games", "--no-browser") as server:
        asyncio.run(_play(server.port, people=MOVERS, movers=MOVERS, seconds=2))  # Warms it up.
        alone = asyncio.run(_play(server.port, people=1, movers=1, seconds=2 * SECONDS))
        crowd = asyncio.run(_play(server.port, PEOPLE, MOVERS, SECONDS))
    return Table(
        "Server: a crowd",
        "Everyone polls a board once a second. A mover also moves, or starts a game, once a "
        "second, and someone else is watching that board. One worker, SQLite. Any error stops the "
        "benchmark.",
        ("Who", "Requests", "Median", "p99", "p99 against one player"),
        [
            ("One player", *_summary(alone), ""),
            (
                f"{PEOPLE} people, {MOVERS} moving",
                *_summary(crowd),
                at_most(p99(crowd) / p99(alone), 10),
            ),
        ],
    )


async def _play(port: int, people: int, movers: int, seconds: int) -> list[float]:
    tabs = [await Tab.open(port) for _ in range(people)]
    for number, tab in enumerate(tabs):
        await tab.become(f"Player {number}")
    boards = [await Board.start(tab) for tab in tabs]
    waits: list[float] = []

    async def timed(request: Awaitable[object]) -> None:
        started = time.perf_counter()
        await request
        waits.append(time.perf_counter() - started)

    async def restart(number: int) -> None:
        boards[number] = await Board.start(tabs[number])

    async def person(number: int) -> None:
        watched = number % movers if number < 2 * movers else number
        seen, tick = boards[watched].version, time.perf_counter() + random.random()
        for second in range(seconds):
            await asyncio.sleep(tick + second - time.perf_counter())
            board = boards[watched]
            version, seen = board.version if number == watched else seen, board.version
            await timed(tabs[number].get(f"{board.path}/poll?version={version}"))
            if number < movers:
                await timed(board.move() if board.free else restart(number))

    await asyncio.gather(*map(person, range(people)))
    for tab in tabs:
        tab.close()
    return waits


def _summary(waits: list[float]) -> tuple[str, ...]:
    return f"{len(waits):,}", duration(statistics.median(waits)), duration(p99(waits))
