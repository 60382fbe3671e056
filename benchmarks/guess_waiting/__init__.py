"""Whether anyone waits for the guesser: after a change, or in a crowd."""

from benchmarks.guess_waiting import classroom, secrets, turns
from benchmarks.report import Table


def run() -> list[Table]:
    return [turns.table(), classroom.table(), secrets.table()]
