"""Noughts and crosses: the search, a long history, and taps while computers think."""

from benchmarks import oxo_busy, oxo_history, oxo_search
from benchmarks.report import Table


def run() -> list[Table]:
    return [*oxo_search.run(), *oxo_history.run(), *oxo_busy.run()]
