"""What long texts and large mails cost: `python -m benchmarks.size`. It needs Linux.

The method is in docs/benchmarks.md.
"""

import logging
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from time import process_time

import django

from benchmarks.mail_runs.letters import prose
from benchmarks.processes import peak_bytes
from benchmarks.report import Figure, print_figures
from benchmarks.site import temporary_site
from mailturns.text_limit import MOST_CHARACTERS

RUNS = 3

Shape = Callable[[int], str]
Work = Callable[[], object]


def repeated(unit: str) -> Shape:
    return lambda length: f"First {unit * ((length - 11) // len(unit))} last"


def story(length: int) -> str:
    return prose(Random(1105), length // 200)[:length]


def chinese(length: int) -> str:
    return "".join(map(chr, Random(1105).choices(range(0x4E00, 0x7000), k=length)))


SHAPES: dict[str, Shape] = {
    "prose": story,
    "prose on one line": lambda length: story(length).replace("\n", " "),
    "Chinese": chinese,
    "short lines": repeated("Go on.\n"),
    "unclosed links": repeated("[a]("),
    "nested brackets": lambda length: f"{'[' * (length // 2 - 1)}a{']' * (length // 2)}",
    "unclosed emphasis": repeated("*a _b "),
    "backticks": repeated("`a``"),
    "angle brackets": repeated("<a "),
    "ampersands": repeated("&"),
    "deep quotes and lists": repeated(f"\n\n- {'> - ' * 100}a"),
    "sparse tables": repeated(f"\n\n{'|a' * 200}\n{'|-' * 200}\n" + "b\n" * 200),
}


def _seconds(work: Work) -> float:
    began = process_time()
    work()
    return process_time() - began


def tenfold(name: str, prepare: Callable[[int], Work], full: int) -> Figure:
    """Time work at full size and at a tenth, taking the best of a few runs. `prepare` is not timed."""
    runs = [[_seconds(prepare(size)) for size in (full // 10, full)] for _ in range(RUNS)]
    tenth, whole = map(min, zip(*runs, strict=True))
    beside = f"{tenth * 1000:.0f} ms, {whole / tenth:.1f}×"
    return Figure(name, f"{whole * 1000:,.0f} ms", beside)


def costs() -> Iterator[Figure]:
    # Models can be imported only once Django is set up.
    from benchmarks import size_jobs as jobs

    def of_shape(name: str, job: Callable[[str], Work], shape: str) -> Figure:
        return tenfold(f"{name}: {shape}", lambda length: job(SHAPES[shape](length)), MOST_CHARACTERS)

    for shape in SHAPES:
        yield of_shape("A turn", jobs.turn, shape)
    for shape in SHAPES:
        yield of_shape("A reply at the desk", jobs.reply_at_desk, shape)
    for shape in ("prose", "unclosed links"):
        yield of_shape("A reply by mail", jobs.reply_by_mail, shape)
    yield tenfold("90 mails of 20 KB in one turn", lambda mails: jobs.turn(story(20_000), mails), 90)


def peaks(folder: Path) -> Iterator[Figure]:
    from benchmarks.size_jobs import large_mails

    for name, raw, expected in large_mails(story(MOST_CHARACTERS), chinese(MOST_CHARACTERS)):
        (file := folder / "large.eml").write_bytes(raw)
        command = [sys.executable, "-m", "benchmarks.size", str(file)]
        state, peak, seconds = subprocess.check_output(command, text=True).split()
        if state != expected:
            raise SystemExit(f"{name} ended {state}, and should be {expected}.")
        work = f"{name}, in {len(raw) / 2**20:.1f} MB: {state}"
        yield Figure(work, f"{peak} MB", f"{seconds} s")


def file_one(file: Path) -> None:
    """Print how the mail ends, the peak of this process's resident memory, and the processor time."""
    django.setup()
    logging.disable(logging.INFO)
    from benchmarks.size_jobs import file_and_build

    began = process_time()
    state = file_and_build(file.read_bytes())
    print(state, round(peak_bytes(os.getpid()) / 1e6), f"{process_time() - began:.1f}")


if __name__ == "__main__":
    if sys.argv[1:]:
        file_one(Path(sys.argv[1]))
    else:
        with temporary_site(XBOAT_SEND_DELAY="0") as home:
            print_figures("Ten times the input", "At a tenth", costs())
            print_figures("Peak memory", "Processor time", peaks(home))
