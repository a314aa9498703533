"""Django's SMTP backend, with a timeout for each step as RFC 5321 section 4.5.3.2 asks.

smtplib has one timeout, which covers a whole upload and the server's answer to it alike.
"""

import smtplib
import ssl
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from django.core.mail import EmailMessage
from django.core.mail.backends import smtp

from mailturns.certificates import tls_context

# In seconds. Making the connection has EMAIL_TIMEOUT.
COMMAND_SECONDS = 5 * 60  # the greeting too
DATA_COMMAND_SECONDS = 2 * 60
BLOCK_SECONDS = 3 * 60
# The server may be delivering the mail meanwhile, so to give up early would send it twice.
ACKNOWLEDGEMENT_SECONDS = 10 * 60
# For RSET and QUIT, which come once the outcome is known.
PARTING_SECONDS = 2
BLOCK_BYTES = 16 * 1024


class DataCommandRefused(smtplib.SMTPDataError):
    """The server refused DATA itself, and so has not seen the mail."""


class _Client(smtplib.SMTP):
    def __init__(self, *arguments: Any, command_seconds: float | None, **options: Any) -> None:
        self._command_seconds = self._answer_seconds = command_seconds
        super().__init__(*arguments, **options)

    def _allow(self, seconds: float | None) -> None:
        if self.sock:
            self.sock.settimeout(seconds)

    def putcmd(self, cmd: str, args: str = "") -> None:
        special = {"data": DATA_COMMAND_SECONDS, "rset": PARTING_SECONDS, "quit": PARTING_SECONDS}
        self._answer_seconds = special.get(cmd.lower(), self._command_seconds)
        super().putcmd(cmd, args)

    def send(self, s: Any) -> None:
        """Write a command, which smtplib gives as text, or the mail, which it gives as bytes."""
        if isinstance(s, str):
            super().send(s)
            return
        self._allow(BLOCK_SECONDS)
        for start in range(0, len(s), BLOCK_BYTES):
            super().send(s[start : start + BLOCK_BYTES])
        self._answer_seconds = ACKNOWLEDGEMENT_SECONDS

    def getreply(self) -> tuple[int, bytes]:
        self._allow(self._answer_seconds)
        return super().getreply()

    def data(self, msg: Any) -> tuple[int, bytes]:
        try:
            return super().data(msg)
        except smtplib.SMTPDataError as refusal:  # a refusal of the mail itself is returned, not raised
            raise DataCommandRefused(refusal.smtp_code, refusal.smtp_error) from None

    def quit(self) -> tuple[int, bytes]:
        """End the session and raise nothing, or a mail that the server has taken would be sent again."""
        with suppress(OSError):
            return super().quit()
        self.close()
        return -1, b""


class _TlsClient(_Client, smtplib.SMTP_SSL):
    pass


class EmailBackend(smtp.EmailBackend):
    """An SMTP backend that waits minutes while sending, and only EMAIL_TIMEOUT when testing a login."""

    _is_sending = False

    @property
    def connection_class(self) -> Any:
        seconds = COMMAND_SECONDS if self._is_sending else self.timeout
        return partial(_TlsClient if self.use_ssl else _Client, command_seconds=seconds)

    @cached_property
    def ssl_context(self) -> ssl.SSLContext:
        return tls_context()

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        self._is_sending = True
        try:
            return super().send_messages(email_messages)
        finally:
            self._is_sending = False
            self.close()  # Django leaves the connection open after a refused login
