"""The one form in which a benchmark prints its figures."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple


class Figure(NamedTuple):
    work: str
    measured: str
    beside: str
    """The peer's figure from the same run, or Xboat's own at a tenth of the size."""
    target: str
    met: bool


def p95(values: Sequence[float]) -> float:
    """By nearest rank, so it is a value that was measured."""
    return sorted(values)[ceil(0.95 * len(values)) - 1]


def print_figures(title: str, beside: str, figures: Iterable[Figure]) -> None:
    """A Markdown table, each row as soon as it is known."""
    print(f"\n## {title}\n\n| Work | Xboat | {beside} | Target | Result |\n|---|---|---|---|---|", flush=True)
    for *cells, met in figures:
        print(f"| {' | '.join(cells)} | {'met' if met else 'MISSED'} |", flush=True)
