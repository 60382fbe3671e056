"""What every benchmark shares: timing, targets and Markdown tables."""

import os
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Table:
    title: str
    method: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]

    def markdown(self) -> str:
        lines = [self.headings, ["---"] * len(self.headings), *self.rows]
        grid = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        return f"## {self.title}\n\n{self.method}\n\n{grid}\n"


def race(*rivals: Callable[[], object], rounds: int = 7) -> list[float]:
    """Return each rival's median seconds. They take turns, so a busy machine slows all alike."""
    times: list[list[float]] = [[] for _ in rivals]
    for _ in range(rounds):
        for rival, taken in zip(rivals, times, strict=True):
            started = time.perf_counter()
            rival()
            taken.append(time.perf_counter() - started)
    return [statistics.median(taken) for taken in times]


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.3g} µs"


def at_least(measured: float, target: float, unit: str = "×") -> str:
    return _against(measured, "≥", target, unit, met=measured >= target)


def at_most(measured: float, target: float, unit: str = "×") -> str:
    return _against(measured, "≤", target, unit, met=measured <= target)


def _against(measured: float, sign: str, target: float, unit: str, *, met: bool) -> str:
    figure = f"{measured:,.0f}" if measured >= 100 else f"{measured:.3g}"
    return f"{figure}{unit} ({'target' if met else '**missed**:'} {sign} {target:,.4g}{unit})"


def reference_data() -> Path:
    """Return the folder of other people's files, which the project does not ship."""
    if folder := os.environ.get("PARLOUR_REFERENCE_DATA"):
        return Path(folder)
    raise SystemExit("Set PARLOUR_REFERENCE_DATA to the folder that holds guess/big-tree.txt.")


def p99(waits: list[float]) -> float:
    return statistics.quantiles(waits, n=100, method="inclusive")[98]
