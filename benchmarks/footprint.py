"""What embedded `serve` costs: `python -m benchmarks.footprint`. The method is in docs/benchmarks.md."""

import os
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic, sleep
from unittest.mock import patch
from urllib.request import ProxyHandler, build_opener

import psutil  # type: ignore[import-untyped]

from benchmarks.mail_runs.letters import prose, reply_to
from benchmarks.mail_runs.post import Sink, deliver, wait_until
from benchmarks.processes import Process, Site, server, whole_site
from benchmarks.report import Figure, print_figures

STARTS, IDLE_SECONDS = 5, 12
CAMPAIGNS, PLAYERS, ROUNDS = 20, 50, 10
BATCH = 200


def _seconds_to_start(site: Site, home: Path) -> float:
    process, began = server(site.folder, site.smtp_port), monotonic()
    with patch.dict(os.environ, XBOAT_HOME=str(home)):
        process.start()
    try:
        process.wait_until_up()
        build_opener(ProxyHandler({})).open(f"{(home / 'local-url').read_text()}/healthz").close()
        return monotonic() - began
    finally:
        process.kill()


def _megabytes(process: Process) -> float:
    return psutil.Process(process.pid).memory_info().rss / 1e6


def starts(site: Site) -> Iterator[Figure]:
    homes = [site.folder / f"home{number}" for number in range(STARTS)]
    for work in ("Ready, on an empty home", "Ready, on a home that it has used"):
        times = [_seconds_to_start(site, home) for home in homes]
        spread = f"{min(times):.1f} to {max(times):.1f} s"
        yield Figure(work, f"{median(times):.1f} s", spread)


def memory(site: Site, sink: Sink) -> Iterator[Figure]:
    # Models can be imported only once Django is set up.
    from benchmarks.mail_runs.seating import is_idle, seat
    from mailturns.models import Submission

    chance = Random(1107)
    prompts = [
        one for game in range(CAMPAIGNS) for one in seat(f"game{game}", PLAYERS, chance, opening=False)
    ]
    with site.running() as processes:
        sleep(IDLE_SECONDS)
        idle, sizes, began = _megabytes(processes["server"]), [], monotonic()
        yield Figure("Memory when idle", f"{idle:.0f} MB", "")
        for _ in range(ROUNDS):
            for number, prompt in enumerate(prompts, 1):
                deliver(site.smtp_port, prompt, reply_to(prompt, prose(chance, 2)))
                if number % BATCH == 0:
                    wait_until(is_idle, processes.values(), seconds=300, every=0.1)
            sizes.append(_megabytes(processes["server"]))
    mails = ROUNDS * len(prompts)
    if Submission.objects.count() != mails or sink.taken != 2 * mails:
        raise SystemExit(f"Of {mails} mails, {Submission.objects.count()} were filed and {sink.taken} sent.")
    yield Figure(
        f"Memory over {mails:,} mails, at {mails / (monotonic() - began):.0f} a second",
        f"{sizes[-1]:.0f} MB at the end",
        f"after each {len(prompts):,}: {', '.join(f'{size:.0f}' for size in sizes)}",
    )


if __name__ == "__main__":
    outgoing = Sink()
    with whole_site(outgoing, scaled=False) as whole:
        print_figures(
            "Embedded `serve`",
            "Samples",
            (one for part in (starts(whole), memory(whole, outgoing)) for one in part),
        )
