"""Time and memory at full size against a tenth: chronicles, archives and backups. It needs Linux."""

import json
import logging
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple
from zipfile import ZipFile

import django
from django.db import connection

from benchmarks.report import Figure, print_figures
from benchmarks.site import temporary_site

RUNS = 3
SIZES = ("tenth", "full")


class Cost(NamedTuple):
    seconds: float
    added: float
    peak: float
    locked: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.added:.1f} MB (peak {self.peak:.0f} MB)"


def in_process(home: Path, job: str, *files: Path) -> str:
    command = [sys.executable, "-m", "benchmarks.growth", job, *map(str, files)]
    env = os.environ | {"XBOAT_HOME": str(home)}
    return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout


def run_job(job: str, file: str, rehearsal: str = "") -> None:
    django.setup()
    logging.disable(logging.INFO)
    from benchmarks import growth_jobs
    from benchmarks.large_campaign import FULL, TENTH, build

    if job == "build":
        build(FULL if Path(file).stem == "full" else TENTH, Path(file).stem)
    else:
        growth_jobs.measure(getattr(growth_jobs, job), Path(file), Path(rehearsal) if rehearsal else None)


class Bench:
    """Runs jobs at both sizes. Each size has homes of its own, which begin as copies of an empty site."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        connection.close()

    def home(self, name: str) -> Path:
        if not (home := self.folder / name).exists():
            home.mkdir()
            shutil.copy(self.folder / "xboat.sqlite3", home)
        return home

    def costs(self, job: str, site: str, suffix: str, *rehearsal: Path) -> list[Cost]:
        files = {size: self.folder / f"{size}.{suffix}" for size in SIZES}
        printed = (in_process(self.home(f"{site}-{size}"), job, files[size], *rehearsal) for size in SIZES)
        return [Cost(**json.loads(line)) for line in printed]

    def short_costs(self, job: str, suffix: str) -> list[Cost]:
        """Return the median cost of a few runs, each after a warm-up. It is for work of a second or less."""
        runs = [
            self.costs(job, f"short-{run}", suffix, self.folder / f"tiny.{suffix}") for run in range(RUNS)
        ]
        return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*runs, strict=True)]


def compared(work: str, costs: list[Cost]) -> Figure:
    tenth, full = costs
    time, memory = full.seconds / tenth.seconds, full.added / tenth.added
    return Figure(work, f"{full}; {time:.1f}× the time and {memory:.1f}× the memory", str(tenth))


def chronicles(bench: Bench) -> Iterator[Figure]:
    from benchmarks.chronicles import a_chain, a_club

    for suffix, invent in (("csv", a_club), ("chain", a_chain)):
        for size, characters in (("tiny", 5), ("tenth", 50), ("full", 500)):
            (bench.folder / f"{size}.{suffix}").write_bytes(invent(characters, 20 * characters))
    for work, job, suffix in (
        ("Judging a chronicle", "judge", "csv"),
        ("Importing it", "import_chronicle", "csv"),
        ("Exporting it", "export_timelines", "csv"),
        ("Judging a chain with 500 amendments, each of which slides one side of it", "judge", "chain"),
    ):
        yield compared(work, bench.short_costs(job, suffix))


def copies(bench: Bench) -> Iterator[Figure]:
    for size in SIZES:
        in_process(bench.home(f"played-{size}"), "build", Path(size))
    yield compared("Exporting an archive", bench.costs("export_archive", "played", "archive"))
    yield unpacked_size(bench.folder / "full.archive")
    yield compared("Backup", bench.costs("backup", "played", "backup"))
    tenth, full = costs = bench.costs("import_archive", "imported", "archive")
    yield compared("Importing the archive", costs)
    yield Figure("Its write lock", f"{full.locked:.1f} s", f"{tenth.locked:.1f} s")
    yield compared("Restoring the backup", bench.costs("restore_backup", "restored", "backup"))


def unpacked_size(archive: Path) -> Figure:
    from backups.archive.importing import UPLOAD_LIMITS
    from backups.unpacking import MB

    with ZipFile(archive) as packed:
        rows = sum(json.loads(packed.read("manifest.json"))["tables"].values())
        size = sum(member.file_size for member in packed.infolist())
    limits = f"an upload may have {UPLOAD_LIMITS.rows:,} rows and {UPLOAD_LIMITS.unpacked // MB:,} MB"
    return Figure("Its size, unpacked", f"{rows:,} rows, {size // MB} MB; {limits}", "")


def main() -> None:
    with temporary_site() as folder:
        bench = Bench(folder)
        print_figures("A chronicle of 500 characters and 10,000 events", "A tenth", chronicles(bench))
        print_figures("A campaign of 500 characters and 100,000 turns", "A tenth", copies(bench))


if __name__ == "__main__":
    run_job(*sys.argv[1:]) if sys.argv[1:] else main()
