"""The real server over loopback: throughput, a crowd, page weight and memory."""

from benchmarks.report import Table
from benchmarks.server import crowd, throughput, weight


def run() -> list[Table]:
    return [throughput.table(), crowd.table(), *weight.tables()]
