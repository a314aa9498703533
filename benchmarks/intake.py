"""How fast mail is accepted and filed: `python -m benchmarks.intake`. The method is in docs/benchmarks.md."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import mean, median
from time import perf_counter

from django.conf import settings

from benchmarks.mail_runs import peers
from benchmarks.mail_runs.letters import prose, reply_to
from benchmarks.report import Figure, print_figures
from benchmarks.site import temporary_site

ROUNDS, BATCH = 11, 20
Timer = Callable[[list[bytes]], float]


def _rates(raws: list[bytes], ours: Timer, theirs: Timer) -> tuple[float, float]:
    """Return each side's mails a second. They take turns at each batch, and the first is a warm-up."""
    batches = [raws[start : start + BATCH] for start in range(0, len(raws), BATCH)]
    times = [(ours(batch), theirs(batch)) for batch in batches][1:]
    return BATCH / median(own for own, _ in times), BATCH / median(other for _, other in times)


def _figure(work: str, rates: tuple[float, float], peer: str) -> Figure:
    ours, theirs = rates
    measured = f"{ours:,.0f} a second, {ours / theirs:.1f}×"
    return Figure(work, measured, f"{peer}: {theirs:,.0f} a second")


def figures() -> Iterator[Figure]:
    # Models can be imported only once Django is set up.
    from benchmarks.mail_runs.seating import seat
    from campaign.models import Refereeship
    from mailturns.intake.accepting import accept
    from mailturns.jobs import triggers
    from mailturns.models import IncomingMail, OutgoingMail, Submission

    def by_xboat(raws: list[bytes]) -> float:
        began = perf_counter()
        for raw in raws:
            accept(raw)
        return perf_counter() - began

    def file_only(task: str, row_id: int) -> None:
        if task == triggers.FILE_MAIL:
            triggers.run_here(task, row_id)

    chance, count = Random(1107), ROUNDS * BATCH
    prompts = [prompt for game in range(2 * ROUNDS) for prompt in seat(f"game{game}", BATCH, chance)]
    texts = [prose(chance, 4) for _ in prompts]
    raws = [reply_to(prompt, text) for prompt, text in zip(prompts, texts, strict=True)]
    size = f"{mean(map(len, raws)) / 1000:.0f} KB"
    with ProcessPoolExecutor(1, get_context("spawn")) as peer:
        peer.submit(peers.set_up, settings.DATABASES["default"], settings.XBOAT_HOME, prompts).result()
        with triggers.using(lambda task, row_id: None):
            rates = _rates(raws, by_xboat, lambda batch: peer.submit(peers.by_mailbox, batch).result())
        accepted = IncomingMail.objects.all().delete()[1]["mailturns.Original"]
        yield _figure(f"Accepting a {size} reply durably", rates, "django-mailbox")
        for work, half, copied in [
            ("From raw mail to a filed turn and its receipt", raws[:count], False),
            ("The same, with a copy for the referee, as by default", raws[count:], True),
        ]:
            Refereeship.objects.update(hears=Refereeship.Hears.EACH if copied else Refereeship.Hears.DIGEST)
            peer.submit(peers.tell_staff, copied).result()
            with triggers.using(file_only):
                rates = _rates(half, by_xboat, lambda batch: peer.submit(peers.by_helpdesk, batch).result())
            yield _figure(work, rates, "django-helpdesk")
        theirs = peer.submit(peers.tally).result()
    filed = list(Submission.objects.values_list("text", flat=True))
    ours = accepted, len(filed), OutgoingMail.objects.filter(kind__in=["receipt", "copy"]).count()
    if not (ours == theirs == (2 * count, 2 * count, 3 * count) and filed == texts):
        raise SystemExit(f"The sides did not do the same work. Stored, filed, written: {ours}, {theirs}.")


if __name__ == "__main__":
    with temporary_site(XBOAT_SEND_DELAY="0"):
        print_figures("Intake", "Peer", figures())
