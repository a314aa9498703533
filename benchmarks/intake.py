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

ROUNDS, BATCH = 11, 25
Timer = Callable[[list[bytes]], float]


def _rates(raws: list[bytes], ours: Timer, theirs: Timer) -> tuple[float, float]:
    """The sides take turns at each batch, so that both meet the same machine. The first warms them up."""
    batches = [raws[start : start + BATCH] for start in range(0, len(raws), BATCH)]
    times = [(ours(batch), theirs(batch)) for batch in batches][1:]
    return BATCH / median(own for own, _ in times), BATCH / median(other for _, other in times)


def _figure(work: str, rates: tuple[float, float], peer: str, times: int) -> Figure:
    ours, theirs = rates
    measured = f"{ours:,.0f} a second, {ours / theirs:.1f}×"
    return Figure(work, measured, f"{peer}: {theirs:,.0f} a second", f"{times}×", ours >= times * theirs)


def figures() -> Iterator[Figure]:
    # Models can be imported only once Django is set up.
    from benchmarks.mail_runs.seating import seat
    from mailturns import triggers
    from mailturns.intake.accepting import accept
    from mailturns.models import IncomingMail, OutgoingMail, Submission

    def by_xboat(raws: list[bytes]) -> float:
        began = perf_counter()
        for raw in raws:
            accept(raw)
        return perf_counter() - began

    def file_only(task: str, row_id: int) -> None:
        if task == triggers.FILE_MAIL:
            triggers.run_here(task, row_id)

    chance = Random(1107)
    prompts = [prompt for game in range(ROUNDS) for prompt in seat(f"game{game}", BATCH, chance)]
    texts = [prose(chance, 4) for _ in prompts]
    raws = [reply_to(prompt, text) for prompt, text in zip(prompts, texts, strict=True)]
    size = f"{mean(map(len, raws)) / 1000:.0f} KB"
    with ProcessPoolExecutor(1, get_context("spawn")) as peer:
        peer.submit(peers.set_up, settings.DATABASES["default"], settings.XBOAT_HOME, prompts).result()
        with triggers.using(lambda task, row_id: None):
            accepting = _rates(raws, by_xboat, lambda batch: peer.submit(peers.by_mailbox, batch).result())
        accepted = IncomingMail.objects.all().delete()[1]["mailturns.Original"]
        with triggers.using(file_only):
            filing = _rates(raws, by_xboat, lambda batch: peer.submit(peers.by_helpdesk, batch).result())
        counts = {
            accepted,
            OutgoingMail.objects.filter(kind="receipt").count(),
            *peer.submit(peers.tally).result(),
        }
    if counts != {len(raws)} or list(Submission.objects.values_list("text", flat=True)) != texts:
        raise SystemExit(f"One side did not do all the work for {len(raws)} mails: {counts}")
    yield _figure(f"Accepting a {size} reply durably", accepting, "django-mailbox", 2)
    yield _figure("From raw mail to a filed turn and its receipt", filing, "django-helpdesk", 3)


if __name__ == "__main__":
    with temporary_site(XBOAT_SEND_DELAY="0"):
        print_figures("Intake", "Peer", figures())
