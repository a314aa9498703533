"""The one form in which a benchmark prints its figures."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple


class Figure(NamedTuple):
    """One row of a benchmark's table."""

    work: str
    measured: str
    beside: str
    """The peer's figure from the same run, or Xboat's own at a tenth of the size."""


def p95(values: Sequence[float]) -> float:
    """Return the 95th percentile by nearest rank, so that it is a value that was measured."""
    return sorted(values)[ceil(0.95 * len(values)) - 1]


def print_figures(title: str, beside: str, figures: Iterable[Figure]) -> None:
    """Print a Markdown table, each row as soon as it is known. `beside` heads the last column."""
    print(f"\n## {title}\n\n| Work | Xboat | {beside} |\n|---|---|---|", flush=True)
    for figure in figures:
        print(f"| {figure.work} | {figure.measured} | {figure.beside} |", flush=True)
