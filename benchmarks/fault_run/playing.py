"""Players and referees, who know Xboat only by its mail."""

import smtplib
import time
from collections import Counter
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor, wait
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid

from benchmarks.fault_run.killer import Killer
from benchmarks.fault_run.relay import Received, Relay
from benchmarks.fault_run.script import Player
from benchmarks.processes import Process, Stuck

RETRY_SECONDS = 0.5


def _reply_to(original: Received, text: str, sender: str) -> EmailMessage:
    mail = EmailMessage(policy=SMTP)
    mail["From"], mail["To"], mail["Subject"] = sender, original.reply_to, original.subject
    mail["Date"], mail["Message-ID"] = formatdate(), make_msgid(domain="client.example")
    mail["In-Reply-To"] = original.message_id
    quote = "".join(f"> {line}\n" for line in original.text.splitlines())
    mail.set_content(f"{text}\n\nOn Mon, 5 Jan 2026 at 10:02, Xboat <game@xboat.localhost> wrote:\n{quote}")
    return mail


class Game:
    def __init__(self, smtp_port: int, relay: Relay, killer: Killer, deadline: float) -> None:
        self._port, self._relay, self._killer, self._deadline = smtp_port, relay, killer, deadline
        self.sent: Counter[str] = Counter()

    def play(self, players: list[Player], processes: Collection[Process]) -> None:
        with ThreadPoolExecutor(len(players)) as threads:
            try:
                playing = {threads.submit(self._play, player) for player in players}
                while playing:
                    finished, playing = wait(playing, timeout=1)
                    for future in finished:
                        future.result()
                    for process in processes:
                        process.check_alive()
            finally:
                self._deadline = 0

    def _play(self, player: Player) -> None:
        newest = self._wait_for(player.address, "welcome", player.name)
        for turn in player.turns:
            mails = [_reply_to(newest, text, player.address) for text in turn.submissions]
            for mail in mails * (2 if turn.repeat == "at once" else 1):
                self._send(mail)
            copy = self._wait_for(player.referee, "copy", turn.submissions[-1])
            answer = _reply_to(copy, f"{turn.reply}\n/time {turn.days} days", player.referee)
            for mail in [answer] * (2 if turn.repeat == "at once" else 1):
                self._send(mail)
            newest = self._wait_for(player.address, "reply", turn.reply)
            for mail in [*mails, answer] if turn.repeat == "after the reply" else []:
                self._send(mail)

    def _send(self, mail: EmailMessage) -> None:
        """Keep sending a mail, as a mail server would, until it is acknowledged or refused for good."""
        while time.monotonic() < self._deadline:
            client = smtplib.SMTP(local_hostname="client.example", timeout=60)
            try:
                client.connect("127.0.0.1", self._port)
                client.send_message(mail)
            except OSError as error:
                if getattr(error, "smtp_code", 0) >= 500:
                    raise Stuck(f"A mail from {mail['From']} was refused: {error}") from None
                self.sent["cut off"] += not isinstance(error, ConnectionRefusedError)
                time.sleep(RETRY_SECONDS)
            else:
                self.sent["acknowledged"] += 1
                self._killer.mail_accepted()
                return
            finally:
                client.close()
        raise Stuck(f"Time ran out while {mail['From']} was sending.")

    def _wait_for(self, address: str, kind: str, words: str) -> Received:
        with self._relay.arrival:
            while time.monotonic() < self._deadline:
                for mail in self._relay.inboxes[address]:
                    if mail.kind == kind and words in mail.text:
                        return mail
                self._relay.arrival.wait(1)
        raise Stuck(f"Time ran out while {address} waited for the {kind} with “{words}”.")
