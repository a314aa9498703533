"""Kills processes at seeded points in the traffic."""

import time
from collections import Counter
from collections.abc import Sequence
from itertools import count
from random import Random

from benchmarks.processes import Process

TURNS_PER_KILL = 20


class Killer:
    def __init__(self, victims: Sequence[Process], turns: int, random: Random) -> None:
        # Every turn is at least two mails, so each point is reached.
        points = random.sample(range(2 * turns), min(max(turns // TURNS_PER_KILL, 3), 2 * turns))
        self._plan = {
            point: (victims[number % len(victims)], random.uniform(0, 0.2), random.uniform(0, 1))
            for number, point in enumerate(points)
        }
        self._mails = count()
        self.kills: Counter[str] = Counter()

    def mail_accepted(self) -> None:
        """Count a mail, and kill a process if one is due. Other senders' threads keep sending meanwhile."""
        if blow := self._plan.get(next(self._mails)):
            victim, pause, down_seconds = blow
            time.sleep(pause)
            victim.crash(down_seconds)
            self.kills[victim.name] += 1
