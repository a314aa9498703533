"""Importing a Takeout file: `python -m benchmarks.old_mail`. The method is in docs/benchmarks.md."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random
from resource import struct_rusage
from statistics import median
from time import monotonic, sleep

from django.urls import reverse

from benchmarks.mail_runs.letters import prose, reply_to
from benchmarks.mail_runs.post import Sink, deliver, wait_until
from benchmarks.processes import Site, Stuck, peak_bytes, whole_site
from benchmarks.report import Figure, print_figures
from benchmarks.takeout import PLAYERS, write_takeout

GAME_MAILS = 2000
QUIET_TURNS, SECONDS_BETWEEN_TURNS = 10, 0.5
RUSAGE_UNIT = 1 if sys.platform == "darwin" else 1024


def _usage_once_ended(pid: int) -> struct_rusage | None:
    ended, status, usage = os.wait4(pid, os.WNOHANG)
    if status:
        raise Stuck("The import failed.")
    return usage if ended else None


def _by_command(path: Path) -> list[str]:
    return [str(Path(sys.executable).with_name("xboat")), "mail", "import", "old", str(path)]


def _by_pages(path: Path) -> list[str]:
    from campaign.models import Campaign
    from campaign.signin import CONSOLE_LIFE, new_link
    from mailturns.links import page_url

    link = page_url("signin-link", new_link(Campaign.objects.get().founder, CONSOLE_LIFE))
    return [
        sys.executable,
        "-m",
        "benchmarks.old_mail_pages",
        link,
        reverse("bring-in", args=["old"]),
        str(path),
    ]


def measure(site: Site, megabytes: int, *, by_pages: bool) -> Iterator[Figure]:
    # Models can be imported only once Django is set up.
    from benchmarks.mail_runs.seating import seat
    from mailturns.models import PastMail, Submission

    path, chance = site.folder / "takeout.mbox", Random(1107)
    # A child's peak memory starts at its parent's, so this process must stay small.
    with ProcessPoolExecutor(1) as writer:
        mails = writer.submit(write_takeout, path, megabytes * 10**6, GAME_MAILS).result()
    # Those who play meanwhile are in the same campaign, but have no old mail.
    prompts = cycle(seat("old", len(PLAYERS) + 40, chance, opening=False)[len(PLAYERS) :])
    played = Submission.objects.filter(mail__isnull=False)
    with site.running() as processes:

        def seconds_to_file_a_turn() -> float:
            sleep(SECONDS_BETWEEN_TURNS)
            prompt, filed, began = next(prompts), played.count(), monotonic()
            deliver(site.smtp_port, prompt, reply_to(prompt, prose(chance, 2)))
            wait_until(lambda: played.count() > filed, processes.values(), seconds=120, every=0.02)
            return monotonic() - began

        quiet, waits = [seconds_to_file_a_turn() for _ in range(QUIET_TURNS)], []
        command = _by_pages(path) if by_pages else _by_command(path)
        began = monotonic()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as importing:
            while not (usage := _usage_once_ended(importing.pid)):
                waits.append(seconds_to_file_a_turn())
        seconds = monotonic() - began
        peak = peak_bytes(processes["server"].pid) if by_pages else usage.ru_maxrss * RUSAGE_UNIT
    if (stored := PastMail.objects.count()) != GAME_MAILS:
        raise Stuck(f"Of {GAME_MAILS} game mails, {stored} were stored.")
    yield Figure(
        f"Importing {GAME_MAILS:,} of {mails:,} mails, from {path.stat().st_size / 1e6:,.0f} MB",
        f"{seconds:.0f} s, peak {peak / 1e6:.0f} MB",
        "all of `serve`" if by_pages else f"{usage.ru_utime + usage.ru_stime:.0f} s of processor time",
    )
    yield Figure(
        f"Filing each of {len(waits)} turns meanwhile",
        f"median {median(waits) * 1000:,.0f} ms, longest {max(waits) * 1000:,.0f} ms",
        f"median {median(quiet) * 1000:,.0f} ms with no import",
    )


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m benchmarks.old_mail", description=__doc__)
    parser.add_argument("--megabytes", type=int, default=2000, help="the size of the file")
    parser.add_argument("--pages", action="store_true", help="upload it in a browser, not by the command")
    asked = parser.parse_args()
    with whole_site(Sink(), scaled=False) as whole:
        print_figures("Old mail", "Beside it", measure(whole, asked.megabytes, by_pages=asked.pages))
