"""`python -m benchmarks [NAME ...]` prints the tables of docs/performance.md."""

import os
import platform
import subprocess
import sys
from importlib import import_module

NAMES = (
    "guess_accuracy",
    "guess_learning",
    "guess_typing",
    "guess_waiting",
    "guess_speed",
    "guess_loading",
    "oxo",
    "oxo_strength",
    "oxo_opponents",
    "knight",
    "knight_puzzles",
    "server",
)

HEADING = f"""# Performance

`.venv/bin/python -m benchmarks > docs/performance.md` measures everything here and writes this
page; add names ({", ".join(f"`{name}`" for name in NAMES)}) to run only some.
Run `python3 scripts/test.py` once first, to install the peers, and set `PARLOUR_REFERENCE_DATA`
([architecture](architecture.md#checks)). Each speed target is a ratio to a peer in the same run.

Measured on {os.cpu_count()} {platform.machine()} cores, {platform.system()}, \
Python {platform.python_version()}.
"""


def main(names: list[str]) -> None:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark is called {unknown.pop()}. Choose from: {', '.join(NAMES)}")
    if len(names) == 1:
        for table in import_module(f"benchmarks.{names[0]}").run():
            print(table.markdown(), flush=True)
        return
    print(HEADING, flush=True)
    for name in names or NAMES:
        # A process each, so that none inherits another's caches or heap.
        subprocess.run([sys.executable, "-m", "benchmarks", name], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
