"""Noughts and crosses: the search, and a long history."""

from benchmarks import oxo_history, oxo_search
from benchmarks.report import Table


def run() -> list[Table]:
    return [*oxo_search.run(), *oxo_history.run()]
