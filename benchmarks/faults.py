"""Plays by mail while processes are killed: `python -m benchmarks.faults`. See docs/faults.md."""

import json
import sys
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from random import Random

from django.db import connection

from benchmarks.fault_run.killer import Killer
from benchmarks.fault_run.playing import Game
from benchmarks.fault_run.relay import FAULTS, Relay
from benchmarks.fault_run.script import write_script
from benchmarks.processes import Stuck, whole_site

MOST_TURNS = 5000
SPARE_SECONDS, SECONDS_PER_TURN = 180, 3
HASTE = {"XBOAT_SEND_DELAY": "1", "XBOAT_SWEEP_SECONDS": "1", "XBOAT_LEASE_SECONDS": "5"}


def run(turns: int, seed: int, scaled: bool, running: ExitStack) -> tuple[dict[str, int], list[str]]:
    """Return the figures, and each breach of the promise."""
    players, relay = write_script(turns, Random(seed)), Relay(Random(seed))
    site = running.enter_context(whole_site(relay, scaled=scaled, **HASTE))
    # Models can be imported only once Django is set up.
    from benchmarks.fault_run import audit

    audit.seat(players)
    # An open connection would spare the restarted server SQLite's recovery.
    connection.close()
    processes = running.enter_context(site.running())
    victims = [process for name, process in processes.items() if name != "beat"]
    killer = Killer(victims, turns, Random(seed))
    began = time.monotonic()
    deadline = began + SPARE_SECONDS + SECONDS_PER_TURN * turns
    game, breaches = Game(site.smtp_port, relay, killer, deadline), []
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
