"""How long a start takes, beside release 1.0."""

import io
import statistics
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path
from urllib.request import urlopen

from benchmarks.report import Table, at_most, duration
from benchmarks.server.running import serving

RELEASE = "06f89bb"
CHECKOUT = Path(__file__).parents[2]
ROUNDS = 5


def table() -> Table:
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=CHECKOUT)
    with tempfile.TemporaryDirectory() as release:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(release)
        # The first round compiles each version's bytecode.
        _, *rounds = (
            [*_first_and_later(CHECKOUT), *_first_and_later(Path(release))]
            for _ in range(ROUNDS + 1)
        )
    first, later, first_before, later_before = map(statistics.median, zip(*rounds, strict=True))
    return Table(
        "Guess: starting",
        "From launching the server to its home page. The first start makes the database and grows "
        f"the starters. Medians of {ROUNDS}, taking turns with release 1.0, from git.",
        ["Start", "Parlour", "Release 1.0", "Ratio"],
        [
            (name, duration(ours), duration(theirs), at_most(ours / theirs, target))
            for name, ours, theirs, target in (
                ("The very first", first, first_before, 3),
                ("A later one", later, later_before, 1.2),
            )
        ],
    )


def _first_and_later(code: Path) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        return [_seconds_to_start(code, Path(folder)) for _ in range(2)]


def _seconds_to_start(code: Path, data_dir: Path) -> float:
    started = time.perf_counter()
    with (
        serving("games", "--no-browser", data_dir=data_dir, code=code) as server,
        urlopen(f"http://127.0.0.1:{server.port}/"),
    ):
        return time.perf_counter() - started
