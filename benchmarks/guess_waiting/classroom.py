"""A class that plays and teaches across several trees, beside one player alone."""

import asyncio
import html
import statistics
import time
from collections.abc import Awaitable, Iterable
from itertools import count, cycle
from random import Random

import psutil

from benchmarks.guess_waiting.trees import SLUGS, class_trees
from benchmarks.report import Table, at_most, duration
from benchmarks.server.running import serving
from benchmarks.server.tab import Tab
from games.guess.starters.engine.catalogue import STARTERS
from games.guess.starters.engine.words import word_codes

PEOPLE = 30
SECONDS = 30
PAUSE = 1  # Seconds between one child's taps.
ROUNDS_ALONE = 60

_lessons = count()


class Child:
    """Answers at random, and ends every other round by teaching something new."""

    def __init__(self, tab: Tab, seed: int, pause: float) -> None:
        self._tab, self._random, self._pause = tab, Random(seed), pause
        self.waits: list[float] = []

    @classmethod
    async def arrive(cls, port: int, seed: int, pause: float) -> "Child":
        tab = await Tab.open(port)
        await tab.become(f"Child {seed}")
        return cls(tab, seed, pause)

    def leave(self) -> None:
        self._tab.close()

    async def play(self, slug: str) -> None:
        tab, here = self._tab, f"/guess/{slug}"
        await self._tap(tab.get(here))
        while 'id="found"' not in tab.html:
            await self._tap(tab.get(f"{here}?round={self._answer()}"))
        if self._random.random() < 0.5:
            await self._tap(tab.post(f"{here}/end", **self._hidden("round", "thing")))
        else:
            await self._teach(here, tab.find(r'id="no"[^>]* value="(.*?)"')[0])

    async def _teach(self, here: str, round: str) -> None:
        tab, number = self._tab, next(_lessons)
        await self._tap(tab.get(f"{here}?round={round}"))
        await self._tap(tab.get(f"{here}/teach?round={round}&name=Novelty+{number}&exact=1"))
        # Someone else's lesson at this leaf brings its question first.
        while 'name="rival"' not in tab.html:
            address = f"{here}/teach?round={self._answer()}&name=Novelty+{number}&exact=1"
            await self._tap(tab.get(address))
        lesson = self._hidden("round", "name", "exact", "rival")
        question = f"Is it new {number}?"
        await self._tap(tab.post(f"{here}/teach", **lesson, question=question, answer="yes"))

    def _answer(self) -> str:
        return self._random.choice(self._tab.find(r'id="(?:yes|no)"[^>]* value="(.*?)"'))

    def _hidden(self, *names: str) -> dict[str, str]:
        field = 'type="hidden" name="{}" value="(.*?)"'
        return {name: html.unescape(self._tab.find(field.format(name))[0]) for name in names}

    async def _tap(self, request: Awaitable[int]) -> None:
        started = time.perf_counter()
        await request
        self.waits.append(time.perf_counter() - started)
        await asyncio.sleep(self._pause * self._random.uniform(0.5, 1.5))


async def _alone(port: int, seed: int, rounds: int, slugs: Iterable[str] = SLUGS) -> list[float]:
    child = await Child.arrive(port, seed, pause=0)
    for _, slug in zip(range(rounds), cycle(slugs)):
        await child.play(slug)
    child.leave()
    return child.waits


async def _together(port: int) -> list[float]:
    children = [await Child.arrive(port, seed, PAUSE) for seed in range(PEOPLE)]
    bell = time.perf_counter() + SECONDS

    async def lesson_time(number: int) -> None:
        await asyncio.sleep(PAUSE * number / PEOPLE)
        while time.perf_counter() < bell:
            await children[number].play(SLUGS[number % len(SLUGS)])
        children[number].leave()

    await asyncio.gather(*map(lesson_time, range(PEOPLE)))
    return [wait for child in children for wait in child.waits]


def _megabytes(pid: int) -> float:
    parent = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True))) / 1e6


def table() -> Table:
    with class_trees() as folder, serving("games", "--no-browser", data_dir=folder) as server:
        asyncio.run(_alone(server.port, PEOPLE, 2 * len(SLUGS)))  # Warms it up.
        alone = asyncio.run(_alone(server.port, PEOPLE + 1, ROUNDS_ALONE))
        together = asyncio.run(_together(server.port))
        after_the_class = _megabytes(server.pid)
    with serving("games", "--no-browser") as server:
        codes = (code.lower().replace("_", "-") for code in word_codes())
        subjects = [f"{starter}-{code}" for code in codes for starter in STARTERS]
        asyncio.run(_alone(server.port, 0, 2 * len(subjects), subjects))
        when_new = _megabytes(server.pid)
    alone_p99, p99 = (statistics.quantiles(waits, n=100)[98] for waits in (alone, together))
    return Table(
        "Guess: a class of thirty",
        f"{PEOPLE} people tap about once a second, across the starters and random tables of "
        "2,000 × 200 and 100 × 30. Half of the rounds end in a win and half in a lesson. One "
        "player does the same alone, without pauses. One worker, SQLite. Any error stops the "
        "benchmark. Memory is the resident size of all the server's processes.",
        ["Measure", "Result"],
        [
            (f"One player's p99, of {len(alone):,} requests", duration(alone_p99)),
            (
                f"The class's p99, of {len(together):,}",
                f"{duration(p99)}, {at_most(p99 / alone_p99, 10)}",
            ),
            ("The server after the class", at_most(after_the_class, 180, " MB")),
            (
                "A new server, with every starter played in every language",
                at_most(when_new, 180, " MB"),
            ),
        ],
    )
