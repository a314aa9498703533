"""How fast pages are: `python -m benchmarks.pages`. The method is in docs/benchmarks.md."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.processes import postgres
from benchmarks.report import Figure, p95, print_figures
from benchmarks.site import SETTINGS

SAMPLES = 60
WARM_UP = 2

TODAY = Path(__file__).parent.parent
TIMER = [sys.executable, "-m", "benchmarks.page_timer"]

Timer = subprocess.Popen[str]


class Sites:
    """Sites by name. Each has a home in `folder`, and a database on `server` if that is not blank."""

    def __init__(self, folder: Path, server: str) -> None:
        self._folder, self._server = folder, server

    def build(self, name: str, code: Path, size: str) -> None:
        """Fill a new site with the code in this folder, unless an earlier run has."""
        with self._unless_made(name, "template0") as is_new:
            if is_new:
                subprocess.run([*TIMER, size], cwd=code, env=self._environment(name), check=True)

    def copy(self, name: str, original: str) -> None:
        with self._unless_made(name, original) as is_new:
            if is_new:
                shutil.copytree(self._folder / original, self._folder / name)

    def timer(self, name: str, code: Path) -> Timer:
        """Start the process that migrates a site and times its pages. It ends when its input is closed."""
        pipe, environment = subprocess.PIPE, self._environment(name)
        return subprocess.Popen(TIMER, cwd=code, env=environment, stdin=pipe, stdout=pipe, text=True)

    @contextmanager
    def _unless_made(self, name: str, template: str) -> Iterator[bool]:
        """Whether the site is still to be made. What an interrupted run left of it is removed."""
        made = self._folder / f"{name}.made"
        if not made.exists():
            shutil.rmtree(self._folder / name, ignore_errors=True)
            if self._server:
                import psycopg  # an optional extra

                with psycopg.connect(self._server, autocommit=True) as database:
                    database.execute(f'DROP DATABASE IF EXISTS "{name}"')
                    database.execute(f'CREATE DATABASE "{name}" TEMPLATE "{template}" STRATEGY FILE_COPY')
        yield not made.exists()
        made.touch()

    def _environment(self, name: str) -> dict[str, str]:
        environment = {key: value for key, value in os.environ.items() if not key.startswith(SETTINGS)}
        environment |= {"XBOAT_HOME": str(self._folder / name), "DJANGO_SETTINGS_MODULE": "xboat.settings"}
        if self._server:
            environment["DATABASE_URL"] = f"{self._server.rpartition('/')[0]}/{name}"
        return environment


def _git(*arguments: str) -> bytes:
    done = subprocess.run(["git", *arguments], cwd=TODAY, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise SystemExit("--beside needs a revision of this repository, such as a tag or a commit.")
    return done.stdout


def check_out(revision: str, folder: Path) -> str:
    """Put a revision's files in the folder, with today's list of pages, and return its commit."""
    commit = _git("rev-parse", "--short", "--verify", f"{revision}^{{commit}}").decode().strip()
    subprocess.run(["tar", "-x"], input=_git("archive", commit), cwd=folder, check=True)
    for name in ("page_timer.py", "visits.py"):
        shutil.copy(TODAY / "benchmarks" / name, folder / "benchmarks")
    return commit


def _answer(timer: Timer, *question: object) -> Any:
    assert timer.stdin and timer.stdout
    if question:
        print(json.dumps(question), file=timer.stdin, flush=True)
    return json.loads(timer.stdout.readline() or sys.exit("A site has stopped, for the reason above."))


def _growth(name: str, full: list[float], tenth: list[float]) -> Figure:
    growth = p95(full) / p95(tenth)
    return Figure(name, f"p95 {p95(full):.0f} ms, {growth:.1f} times", f"p95 {p95(tenth):.0f} ms")


def _slowdown(name: str, today: list[float], earlier: list[float]) -> Figure:
    usual, slow = median(today) / median(earlier), p95(today) / p95(earlier)
    return Figure(
        name,
        f"median {median(today):.0f} ms, {usual:.2f} times; p95 {p95(today):.0f} ms, {slow:.2f} times",
        f"median {median(earlier):.0f} ms; p95 {p95(earlier):.0f} ms",
    )


def figures(
    timers: list[Timer], compare: Callable[..., Figure], asked: argparse.Namespace
) -> Iterator[Figure]:
    """The two sites take turns, so that a busy moment on the machine costs both."""
    names, _ = map(_answer, timers)
    for name in names:
        if asked.only.lower() in name.lower():
            numbers = range(-WARM_UP, SAMPLES)
            rounds = [[_answer(timer, name, number, asked.cpu) for timer in timers] for number in numbers]
            yield compare(name, *zip(*rounds[WARM_UP:], strict=True))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scaled", action="store_true", help="on PostgreSQL")
    parser.add_argument("--beside", metavar="REVISION", help="compare with this revision, not with a tenth")
    parser.add_argument("--keep", metavar="FOLDER", type=Path, help="keep the sites here for the next run")
    parser.add_argument("--only", metavar="WORD", default="", help="only pages with this in their name")
    parser.add_argument("--cpu", action="store_true", help="Python's processor time, for a busy machine")
    return parser.parse_args()


def main() -> None:
    asked = _arguments()
    database = "PostgreSQL" if asked.scaled else "SQLite"
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="xboat-benchmark-")))
        folder = (asked.keep or scratch).resolve() / database
        folder.mkdir(parents=True, exist_ok=True)
        server = stack.enter_context(postgres(asked.keep and folder / "server")) if asked.scaled else ""
        sites = Sites(folder, server)
        if asked.beside:
            (earlier := scratch / "code").mkdir()
            commit = check_out(asked.beside, earlier)
            sites.build(commit, earlier, "full")
            sites.copy(f"{commit}-migrated", commit)
            sides = {f"{commit}-migrated": TODAY, commit: earlier}
        else:
            sides = {"full": TODAY, "tenth": TODAY}
            for size in sides:
                sites.build(size, TODAY, size)
        timers = [stack.enter_context(sites.timer(name, code)) for name, code in sides.items()]
        title = f"Pages, with 500 characters and 100,000 turns, on {database}"
        print_figures(
            f"{title}, in processor time" if asked.cpu else title,
            asked.beside or "A tenth of the size",
            figures(timers, _slowdown if asked.beside else _growth, asked),
        )


if __name__ == "__main__":
    main()
