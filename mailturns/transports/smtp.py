"""The built-in SMTP listener. It takes mail only for the game's address and the postmaster."""

import asyncio
import logging
import socket
from threading import Thread

from aiosmtpd.smtp import SMTP, Envelope, Session
from django.db import close_old_connections

from mailturns.addresses import is_ours, is_postmaster
from mailturns.intake.accepting import TOO_LARGE, accept
from mailturns.reading import MAX_BYTES
from mailturns.setup import mail_setup
from traveller.errors import Refusal

logger = logging.getLogger(__name__)

MOST_RECIPIENTS = 100
TRY_LATER = "451 4.3.0 The mail could not be stored. Try again later."


def _store(raw: bytes, recipients: list[str]) -> None:
    close_old_connections()
    accept(raw, recipients)


class Handler:
    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if not (address.isascii() and address.isprintable() and (is_ours(address) or is_postmaster(address))):
            return "550 5.7.1 This server takes mail for its game only, and relays none."
        if len(envelope.rcpt_tos) >= MOST_RECIPIENTS:
            return "452 4.5.3 Too many recipients."
        envelope.rcpt_tos.append(address)
        return "250 2.1.5 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        raw = envelope.original_content or b""
        # An empty envelope sender marks automatic mail. The last server puts it in a header (RFC 5321, 4.4).
        if envelope.mail_from == "<>" and raw.strip():
            raw = b"Return-Path: <>\r\n" + raw
        try:
            await asyncio.to_thread(_store, raw, envelope.rcpt_tos)
        except Refusal as refusal:
            return f"554 5.6.0 {refusal}"
        except Exception as error:
            # Left to aiosmtpd, the envelope would stay open, and the sender's next mail would get a 503.
            return await self.handle_exception(error)
        return "250 2.0.0 Stored"

    async def handle_exception(self, error: Exception) -> str:
        """Log the error and ask the sender to retry. aiosmtpd's own 500 would lose the mail."""
        logger.error("A mail could not be stored.", exc_info=error)
        return TRY_LATER


class _Protocol(SMTP):
    # Some clients send a whole HTML part as one line, whatever RFC 5321 says.
    line_length_limit = MAX_BYTES

    async def push(self, status: str) -> None:  # type: ignore[override]
        """Send a status. Reword aiosmtpd's refusals of a large mail, which do not name the limit."""
        is_too_large = status.startswith(("552 ", "500 Line too long"))
        await super().push(f"552 5.3.4 {TOO_LARGE}" if is_too_large else status)


class Listener:
    """Serves SMTP on a bound socket, from a thread of its own."""

    def __init__(self, bound: socket.socket) -> None:
        self._socket = bound
        self._stopping = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        domain = mail_setup().domain
        server = await self._loop.create_server(
            lambda: _Protocol(Handler(), data_size_limit=MAX_BYTES, hostname=domain, ident="Xboat"),
            sock=self._socket,
        )
        await self._stopping.wait()
        server.close()
