"""How soon a mail is in the queue: `python -m benchmarks.latency`. The method is in docs/benchmarks.md."""

from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median
from time import monotonic, sleep

from benchmarks.mail_runs.letters import prose, reply_to
from benchmarks.mail_runs.post import Sink, deliver, wait_until
from benchmarks.processes import Site, whole_site
from benchmarks.report import Figure, p95, print_figures

RATE, SECONDS = 20, 45
CAMPAIGNS, PLAYERS = 10, 30
WARM_UP = 20


def measure(site: Site, sink: Sink) -> Figure:
    # Models can be imported only once Django is set up.
    from benchmarks.mail_runs.seating import is_idle, seat
    from campaign.prepared import Prepared
    from mailturns.models import Submission

    chance = Random(1107)
    prompts = [prompt for game in range(CAMPAIGNS) for prompt in seat(f"game{game}", PLAYERS, chance)]
    chance.shuffle(prompts)
    writers = [prompts[number % len(prompts)] for number in range(WARM_UP + RATE * SECONDS)]
    texts = [prose(chance, 4) for _ in writers]
    mails = [(prompt, reply_to(prompt, text)) for prompt, text in zip(writers, texts, strict=True)]
    seen: dict[int, float] = {}
    filed_after = Prepared(
        lambda pk: Submission.objects.filter(pk__gt=pk).order_by().values_list("pk", flat=True)
    )

    def all_seen() -> bool:
        # On PostgreSQL, ids need not commit in their order.
        for pk in filed_after(max(seen, default=0) - 50):
            seen.setdefault(pk, monotonic())
        return len(seen) == len(mails)

    def send_on_time(number: int) -> float:
        sleep(max(0, began + number / RATE - monotonic()))
        return deliver(site.smtp_port, *mails[WARM_UP + number])

    with site.running(workers=2) as processes, ThreadPoolExecutor(2 * RATE) as senders:
        for mail in mails[:WARM_UP]:
            deliver(site.smtp_port, *mail)
        wait_until(is_idle, processes.values(), seconds=60, every=0.2)
        began = monotonic()
        sending = senders.map(send_on_time, range(RATE * SECONDS))
        wait_until(all_seen, processes.values(), seconds=10 * SECONDS, every=0.05)
        accepted = list(sending)
        wait_until(is_idle, processes.values(), seconds=10 * SECONDS, every=0.2)
        lag = monotonic() - max(accepted)
    filed = {text: seen[pk] for pk, text in Submission.objects.values_list("pk", "text")}
    waits = [max(0, filed[text] - at) for text, at in zip(texts[WARM_UP:], accepted, strict=True)]
    rate = (len(accepted) - 1) / (max(accepted) - min(accepted))
    return Figure(
        f"From SMTP acceptance to the queue, {'scaled' if site.redis_port else 'embedded'}",
        f"p95 {p95(waits) * 1000:,.0f} ms, median {median(waits) * 1000:,.0f} ms",
        f"{len(accepted)} mails in at {rate:.1f} a second; {sink.taken:,} out, the last {lag:.0f} s later",
    )


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m benchmarks.latency", description=__doc__)
    parser.add_argument("--scaled", action="store_true", help="on PostgreSQL, Redis and Celery's workers")
    outgoing = Sink()
    with whole_site(outgoing, scaled=parser.parse_args().scaled, XBOAT_SEND_DELAY="0") as whole:
        print_figures("Latency", "Load", [measure(whole, outgoing)])
