"""The burst itself. One campaign floods the site first, and another is locked throughout."""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from time import monotonic

import psutil  # type: ignore[import-untyped]
from django.db import connections
from django.db.models import QuerySet

from benchmarks.mail_runs.letters import Prompt, prose, reply_to
from benchmarks.mail_runs.post import Sink, deliver, wait_until
from benchmarks.mail_runs.seating import is_idle, seat
from benchmarks.processes import Process, Site
from benchmarks.report import Figure
from campaign.models import Campaign
from mailturns.jobs import lanes
from mailturns.models import IncomingMail, OutgoingMail, Submission

SENDERS, EACH, BYSTANDERS = 4, 8, 10
MOST_SECONDS = 1800


@contextmanager
def _locked(slug: str) -> Iterator[None]:
    """Hold a campaign's lock, as a long import would."""
    other = connections.create_connection("default")
    other.set_autocommit(False)
    with other.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {Campaign._meta.db_table} WHERE slug = %s FOR NO KEY UPDATE", [slug])
    yield
    other.close()


def _cpu_seconds(process: Process) -> float:
    parent = psutil.Process(process.pid)
    return sum(sum(one.cpu_times()[:2]) for one in [parent, *parent.children(recursive=True)])


class Burst:
    def __init__(self, site: Site, sink: Sink, campaigns: int) -> None:
        self._site, self._sink, self._campaigns, self._chance = site, sink, campaigns, Random(1107)
        self._written: dict[str, list[str]] = defaultdict(list)
        slugs = ["locked", *(f"game{number}" for number in range(campaigns - 2))]
        self._others = [prompt for slug in slugs for prompt in seat(slug, 1, self._chance, opening=False)]
        # Whatever the others leave of ten mails a campaign.
        flooders = 10 * campaigns // EACH - len(self._others)
        self._flooders = seat("flood", flooders, self._chance, opening=False)

    def _write(self, prompt: Prompt, count: int) -> list[tuple[Prompt, bytes]]:
        texts = [prose(self._chance, 2) for _ in range(count)]
        self._written[prompt.to] += texts
        return [(prompt, reply_to(prompt, text)) for text in texts]

    def _send(self, runs: list[list[tuple[Prompt, bytes]]]) -> None:
        """Send the mails. Each writer's go back to back, so that two workers race for them."""
        with ThreadPoolExecutor(SENDERS) as senders:
            list(senders.map(lambda run: [deliver(self._site.smtp_port, *mail) for mail in run], runs))

    def figures(self) -> Iterator[Figure]:
        unfiled = lanes.pending(IncomingMail)
        bystanders = self._others[1 : BYSTANDERS + 1]
        flood = [self._write(prompt, EACH) for prompt in self._flooders]
        probes = [self._write(prompt, 1) for prompt in bystanders]
        rest = [self._write(prompt, EACH - (prompt in bystanders)) for prompt in self._others]
        with self._site.running(workers=2) as processes:

            def wait_for(rows: QuerySet[IncomingMail]) -> float:
                wait_until(lambda: not rows.exists(), processes.values(), seconds=MOST_SECONDS, every=0.2)
                return monotonic()

            before, began = {name: _cpu_seconds(one) for name, one in processes.items()}, monotonic()
            with _locked("locked"):
                self._send(flood)
                self._send(probes)
                sent, ahead = monotonic(), unfiled.filter(campaign__slug="flood").count()
                waited = wait_for(unfiled.exclude(campaign__slug="flood")) - sent
                still_ahead = unfiled.filter(campaign__slug="flood").count()
                self._send(rest)
                accepted = monotonic() - began
                filed = wait_for(unfiled.exclude(campaign__slug="locked")) - began
                held_up = unfiled.count()
            wait_until(is_idle, processes.values(), seconds=MOST_SECONDS, every=0.5)
            done = monotonic() - began
            used = {name: _cpu_seconds(one) - before[name] for name, one in processes.items()}
        yield self._audit(
            f"accepted in {accepted:.0f} s, filed in {filed:.0f} s, all answered in {done:.0f} s"
        )
        yield Figure(
            f"{BYSTANDERS} campaigns write behind another's backlog of {ahead:,} mails",
            f"filed in {waited:.1f} s",
            f"{still_ahead:,} of that backlog still waited",
        )
        if held_up != EACH:
            raise SystemExit(f"{held_up} mails waited for the lock, but the locked campaign has {EACH}.")
        yield Figure(
            "One campaign is locked throughout",
            "all others were filed meanwhile",
            f"its own {held_up} mails waited",
        )
        each = ", ".join(f"{name} {seconds * 100 / self._campaigns:.1f}" for name, seconds in used.items())
        print(f"\nMilliseconds of processor time for each mail in, with its answers: {each}.")

    def _audit(self, times: str) -> Figure:
        filed = defaultdict(list)
        for address, text in Submission.objects.order_by("id").values_list(
            "part__character__player__email", "text"
        ):
            filed[address].append(text)
        wrong = sum(filed[address] != texts for address, texts in self._written.items())
        answers = OutgoingMail.objects.filter(kind__in=["receipt", "copy"]).exclude(state="dropped")
        unsent = answers.exclude(state="sent").count() + abs(answers.count() - self._sink.taken)
        found = f"{wrong} characters with a mail lost, doubled or out of order"
        found += f"; {unsent} answers lost or doubled"
        if wrong or unsent:
            raise SystemExit(f"The burst went wrong: {found}.")
        return Figure(
            f"{Campaign.objects.count():,} campaigns, {IncomingMail.objects.count():,} mails, two workers",
            found,
            times,
        )
