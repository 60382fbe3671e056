"""Requests a second, beside a minimal Flask route."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable

from benchmarks.report import Table, at_least
from benchmarks.server.running import serving
from benchmarks.server.tab import Board, Tab, answers

CLIENTS = 4
ROUNDS = 7
GAMES = 40

Job = Callable[[Tab], Awaitable[int]]  # Returns how many requests it made.


def table() -> Table:
    with serving("games", "--no-browser") as ours, serving("benchmarks.server.minimal") as peer:
        rows = asyncio.run(_measure(ours.port, peer.port))
    return Table(
        "Server: throughput",
        f"{CLIENTS} clients on loopback, one worker, SQLite; the median of {ROUNDS} alternating "
        "rounds. Parlour is sent what a named player's browser sends (cookie, form token, gzip). "
        "The peer reads a row with the ORM, renders a line, and for the move inserts a row.",
        ("Request", "Parlour, a second", "Minimal route, a second", "Ratio"),
        rows,
    )


async def _measure(port: int, peer_port: int) -> list[tuple[str, ...]]:
    tabs = [await Tab.open(port) for _ in range(CLIENTS)]
    peers = [await Tab.open(peer_port) for _ in range(CLIENTS)]
    for number, tab in enumerate(tabs):
        await tab.become(f"Player {number}")
    addresses = await answers(tabs[0], GAMES)
    boards: dict[Tab, list[Board]] = {}

    async def answer(tab: Tab) -> int:
        return len([await tab.get(address) for address in addresses])

    async def read(tab: Tab) -> int:
        return len([await tab.get("/1") for _ in addresses])

    async def move(tab: Tab) -> int:
        moves = 0
        for board in boards[tab]:
            while board.free:
                await board.move()
                moves += 1
        return moves

    async def write(tab: Tab) -> int:
        return len([await tab.post("/1") for _ in range(GAMES * 3)])

    rates = []
    for _ in range(ROUNDS):
        boards = {tab: [await Board.start(tab) for _ in range(GAMES)] for tab in tabs}
        jobs = ((answer, tabs), (read, peers), (move, tabs), (write, peers))
        rates.append([await _rate(job, clients) for job, clients in jobs])
    for tab in (*tabs, *peers):
        tab.close()
    answered, reads, moved, writes = map(statistics.median, zip(*rates, strict=True))
    return [
        (name, f"{ours:,.0f}", f"{theirs:,.0f}", at_least(ours / theirs, 0.4))
        for name, ours, theirs in (
            ("A Guess answer", answered, reads),
            ("An OXO move with Perfect's reply", moved, writes),
        )
    ]


async def _rate(job: Job, tabs: list[Tab]) -> float:
    started = time.perf_counter()
    requests = sum(await asyncio.gather(*map(job, tabs)))
    return requests / (time.perf_counter() - started)
