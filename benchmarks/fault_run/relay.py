"""An outgoing server that often fails, and the mailboxes behind it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.utils import parseaddr
from random import Random
from threading import Condition

from aiosmtpd.smtp import SMTP, Envelope, Session

FAULTS = ("451 at RCPT", "452 after DATA", "hang-up at RCPT", "hang-up after taking DATA")
ONE_IN = 10


@dataclass(frozen=True)
class Received:
    kind: str
    message_id: str
    reply_to: str
    subject: str
    text: str


def _fates(random: Random) -> Iterator[str]:
    """Deal the faults from a shuffled deck, so that even a short run meets every one."""
    deck = [*FAULTS, *[""] * (len(FAULTS) * (ONE_IN - 1))]
    while True:
        random.shuffle(deck)
        yield from deck


class Relay:
    def __init__(self, random: Random) -> None:
        self._fates = _fates(random)
        # If their sender is killed before DATA, the next mail meets them.
        self._at_data: list[str] = []
        self.faults: Counter[str] = Counter()
        self.inboxes: defaultdict[str, list[Received]] = defaultdict(list)
        self.arrival = Condition()

    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        fate = next(self._fates)
        if fate.endswith("RCPT"):
            return self._fail(server, fate)
        if fate:
            self._at_data.append(fate)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        fate = self._at_data.pop() if self._at_data else ""
        if fate != "452 after DATA":
            self._keep(envelope.rcpt_tos[0], envelope.original_content or b"")
        return self._fail(server, fate) if fate else "250 OK"

    def _fail(self, server: SMTP, fault: str) -> str:
        self.faults[fault] += 1
        if fault.startswith("hang-up"):
            server.transport.abort()  # type: ignore[union-attr]
        return fault

    def _keep(self, address: str, raw: bytes) -> None:
        mail = message_from_bytes(raw, policy=policy.default)
        text = next(part for part in mail.walk() if part.get_content_type() == "text/plain").get_content()
        reply_to = parseaddr(mail["Reply-To"] or "")[1]
        received = Received(mail["X-Xboat-Mail"], mail["Message-ID"], reply_to, mail["Subject"], text)
        with self.arrival:
            self.inboxes[address].append(received)
            self.arrival.notify_all()
