"""Whether anyone waits for the guesser: after a change, in a crowd, or at a start."""

from benchmarks.guess_waiting import classroom, starts, turns
from benchmarks.report import Table


def run() -> list[Table]:
    return [turns.table(), classroom.table(), starts.table()]
