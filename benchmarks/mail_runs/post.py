"""The mail servers on either side of a site under load."""

import smtplib
from collections.abc import Callable, Iterable
from time import monotonic, sleep

from aiosmtpd.smtp import SMTP, Envelope, Session

from benchmarks.mail_runs.letters import Prompt
from benchmarks.processes import Process, Stuck


class Sink:
    """An outgoing server that takes everything."""

    taken = 0

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        self.taken += 1
        return "250 OK"


def deliver(port: int, prompt: Prompt, raw: bytes) -> float:
    """Send a mail over a connection of its own, and return the time at which it was acknowledged."""
    with smtplib.SMTP("127.0.0.1", port, local_hostname="client.example", timeout=60) as client:
        client.sendmail(prompt.to, prompt.reply_to, raw)
        return monotonic()


def wait_until(
    is_done: Callable[[], object], processes: Iterable[Process], *, seconds: float, every: float
) -> None:
    deadline = monotonic() + seconds
    while not is_done():
        for process in processes:
            process.check_alive()
        if monotonic() > deadline:
            raise Stuck(f"The mail was not dealt with in {seconds:.0f} seconds.")
        sleep(every)
