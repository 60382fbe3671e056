"""One player's taps, alone and then while four computers think."""

import asyncio
import statistics
import time

from benchmarks.report import Table, at_most, duration, p99
from benchmarks.server.running import serving
from benchmarks.server.tab import Board, Tab

THINKERS = 4
TAPS = 500
PAUSE = 0.02  # Between taps, and between polls for a reply.


def run() -> list[Table]:
    with serving("games", "--no-browser") as server:
        asyncio.run(_measure(server.port, THINKERS, taps=100))  # Warms it up.
        usual, _ = asyncio.run(_measure(server.port, 0, TAPS))
        busy, replies = asyncio.run(_measure(server.port, THINKERS, TAPS))
    method = (
        f"{TAPS} taps in classic games against Perfect, on one worker and SQLite. Meanwhile "
        f"{THINKERS} other players each move in Ultimate as soon as Hard has replied, which it did "
        f"{replies:,} times."
    )
    rows = [
        ["Alone", duration(statistics.median(usual)), duration(p99(usual)), ""],
        [
            f"While {THINKERS} computers think",
            duration(statistics.median(busy)),
            duration(p99(busy)),
            at_most(p99(busy) / p99(usual), 10),
        ],
    ]
    headings = ["A tap", "Median", "p99", "p99 against alone"]
    return [Table("Noughts and crosses: while computers think", method, headings, rows)]


async def _measure(port: int, thinkers: int, taps: int) -> tuple[list[float], int]:
    """Return the seconds that each tap took, and how many replies were thought out meanwhile."""
    tabs = [await Tab.open(port) for _ in range(thinkers + 1)]
    for number, tab in enumerate(tabs):
        await tab.become(f"Player {number}")
    done = asyncio.Event()
    rivals = asyncio.gather(*(_keep_it_thinking(tab, done) for tab in tabs[1:]))
    waits, board = [], await Board.start(tabs[0])
    for _ in range(taps):
        await asyncio.sleep(PAUSE)
        board = board if board.free else await Board.start(tabs[0])
        started = time.perf_counter()
        await board.move()
        waits.append(time.perf_counter() - started)
    done.set()
    replies = sum(await rivals)
    for tab in tabs:
        tab.close()
    return waits, replies


async def _keep_it_thinking(tab: Tab, done: asyncio.Event) -> int:
    replies = 0
    while not done.is_set():
        await tab.post("/oxo/games", opponent="hard", rules="ultimate")
        while (board := Board(tab)).free and not done.is_set():
            await board.move()
            while polls := tab.find(r'id="reply" hidden hx-get="(.*?)"'):
                await asyncio.sleep(PAUSE)
                replies += await tab.get(polls[0]) == 200
    return replies
