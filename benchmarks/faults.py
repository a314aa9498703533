"""Plays by mail while processes are killed: `python -m benchmarks.faults`. See docs/faults.md."""

import json
import os
import signal
import sys
import tempfile
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from random import Random

import django
from aiosmtpd.controller import Controller
from django.core.management import call_command
from django.db import connection

from benchmarks.fault_run.killer import Killer
from benchmarks.fault_run.playing import Game
from benchmarks.fault_run.relay import FAULTS, Relay
from benchmarks.fault_run.script import write_script
from benchmarks.processes import Stuck, free_port, postgres, site

MOST_TURNS = 5000
SPARE_SECONDS, SECONDS_PER_TURN = 180, 3
SETTINGS = ("XBOAT_", "EMAIL_URL", "IMAP_URL", "ANYMAIL_", "DATABASE_URL", "REDIS_URL", "CELERY_")


def configure(folder: Path, relay_port: int, database_url: str, redis_port: int | None) -> None:
    """For this process and those it starts. None of the user's own settings may reach them."""
    for name in [name for name in os.environ if name.startswith(SETTINGS)]:
        del os.environ[name]
    os.environ.update(
        DJANGO_SETTINGS_MODULE="xboat.settings",
        TMPDIR=str(folder),
        XBOAT_HOME=str(folder / "home"),
        XBOAT_SEND_DELAY="1",
        XBOAT_SWEEP_SECONDS="1",
        XBOAT_LEASE_SECONDS="5",
        EMAIL_URL=f"smtp://127.0.0.1:{relay_port}",
        DATABASE_URL=database_url,
        REDIS_URL=f"redis://127.0.0.1:{redis_port}/0" if redis_port else "",
    )
    django.setup()
    call_command("migrate", verbosity=0)


def run(turns: int, seed: int, scaled: bool, running: ExitStack) -> tuple[dict[str, int], list[str]]:
    """Return the figures, and each breach of the promise."""
    folder = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="xboat-faults-")))
    players, relay = write_script(turns, Random(seed)), Relay(Random(seed))
    outgoing = Controller(relay, hostname="127.0.0.1", port=free_port(), server_hostname="relay.example")
    outgoing.start()
    running.callback(outgoing.stop)
    database_url = running.enter_context(postgres()) if scaled else ""
    smtp_port, redis_port = free_port(), free_port() if scaled else None
    configure(folder, outgoing.port, database_url, redis_port)
    # Models can be imported only once Django is set up.
    from benchmarks.fault_run import audit

    audit.seat(players)
    # An open connection would spare the restarted server SQLite's recovery.
    connection.close()
    processes = running.enter_context(site(folder, smtp_port, redis_port))
    victims = [process for name, process in processes.items() if name != "beat"]
    killer = Killer(victims, turns, Random(seed))
    began = time.monotonic()
    deadline = began + SPARE_SECONDS + SECONDS_PER_TURN * turns
    game, breaches = Game(smtp_port, relay, killer, deadline), []
    try:
        game.play(players, processes.values())
        while audit.is_busy() and time.monotonic() < deadline:
            time.sleep(0.2)
    except Stuck as stuck:
        breaches.append(str(stuck))
    figures = {
        "Turns": turns,
        "Turns sent twice": sum(bool(turn.repeat) for player in players for turn in player.turns),
        "Players": len(players),
        **{f"Kills: {victim.name}": killer.kills[victim.name] for victim in victims},
        **{f"Outgoing: {fault}": relay.faults[fault] for fault in FAULTS},
        "Incoming: cut off and tried again": game.sent["cut off"],
        "Mails acknowledged": game.sent["acknowledged"],
        **audit.figures(relay.inboxes),
        "Seconds": round(time.monotonic() - began),
    }
    breaches += audit.breaches(players, relay.inboxes)
    if figures["Mails stored"] < figures["Mails acknowledged"]:
        breaches.append("More mails were acknowledged than stored.")
    if breaches:
        for process in processes.values():
            print(f"== {process.name}\n{process.log.read_text()[-3000:]}", file=sys.stderr)
    return figures, breaches


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--turns", type=int, default=1000, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="default: %(default)s")
    parser.add_argument("--scaled", action="store_true", help="on PostgreSQL, Redis and Celery's workers")
    parser.add_argument("--json", action="store_true", help="print one JSON line")
    options = parser.parse_args()
    if not 1 <= options.turns <= MOST_TURNS:
        parser.error(f"--turns must be from 1 to {MOST_TURNS}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with ExitStack() as running:
            figures, breaches = run(options.turns, options.seed, options.scaled, running)
    except Stuck as stuck:
        parser.exit(2, f"{stuck}\n")
    if options.json:
        print(json.dumps({"figures": figures, "breaches": breaches}))
    else:
        print("\n".join(f"{number:>7,}  {name}" for name, number in figures.items()))
        print("\n".join(breaches) or "Every turn was filed once and in order, and every reply delivered.")
    sys.exit(bool(breaches))


if __name__ == "__main__":
    main()
