"""The work that benchmarks.growth measures. Each job runs in a process of its own."""

import gc
import json
import re
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import Any

from django.db import connection

from backups.archive.exporting import export_campaign
from backups.archive.importing import import_campaign
from backups.backup import back_up
from backups.restore import restore
from campaign.actions import campaign_named, create_campaign
from campaign.progress import Progress
from campaign.whole_files import written_whole
from timelines.chronicle.events import read_events
from timelines.chronicle.exporting import export_chronicle
from timelines.chronicle.importing import import_events
from timelines.chronicle.judging import judge_events
from timelines.chronicle.loading import load_chronicle
from timelines.chronicle.memory import Chronicle


def judge(file: Path) -> None:
    judge_events(read_events(file.read_bytes()), Chronicle())


def import_chronicle(file: Path) -> None:
    campaign = create_campaign(file.stem, referee="referee@example.org", by=None)
    import_events(campaign, read_events(file.read_bytes()), skip_refused=True, by=campaign.founder)


def export_timelines(file: Path) -> None:
    export_chronicle(load_chronicle(campaign_named(file.stem)))


def export_archive(file: Path) -> None:
    with written_whole(file) as output:
        export_campaign(campaign_named(file.stem), output, Progress())


def import_archive(file: Path) -> None:
    with file.open("rb") as archive:
        import_campaign(archive, progress=Progress(), by=None)


def backup(file: Path) -> None:
    back_up(file, Progress())


def restore_backup(file: Path) -> None:
    restore(file, overwrite=True, progress=Progress())


def _megabytes(name: str) -> float:
    return int(re.findall(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def measure(job: Callable[[Path], None], file: Path, rehearsal: Path | None) -> None:
    """Print what the job takes beyond start-up, of which a rehearsal on a tiny input is part."""
    locks = [0.0]

    def note_lock(execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        began, result = perf_counter(), execute(sql, *more)
        if sql == "BEGIN IMMEDIATE":
            # `on_commit` would run it at once, since the atomic block has not been entered yet.
            connection.run_on_commit.append((set(), lambda: locks.append(perf_counter() - began), False))
        return result

    if rehearsal:
        job(rehearsal)
    gc.collect()
    # Linux starts the peak of resident memory afresh.
    Path("/proc/self/clear_refs").write_text("5")
    at_rest, began = _megabytes("VmRSS"), perf_counter()
    with connection.execute_wrapper(note_lock):
        job(file)
    seconds, peak = perf_counter() - began, _megabytes("VmHWM")
    print(json.dumps({"seconds": seconds, "added": peak - at_rest, "peak": peak, "locked": max(locks)}))
