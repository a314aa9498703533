"""`xboat serve`, which runs the whole site in one process."""

import signal
import socket
import tempfile
import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from filelock import FileLock, Timeout
from waitress.server import create_server

from campaign import uploads
from campaign.commandline import GameCommand
from campaign.damage import refuse_if_damaged
from campaign.signin import CONSOLE_LIFE, new_link
from desk.demo import demo_referee
from mailturns.actions.unsent import count_unsent
from mailturns.jobs import triggers
from mailturns.links import DEFAULT_PORT, page_url, remember_local_url
from mailturns.setup import mail_setup
from mailturns.transports.smtp import Listener
from traveller.errors import Refusal
from traveller.figures import counted
from xboat.browser import open_in_browser
from xboat.embedded import Workers

DEFAULT_SMTP_PORT = 8025
EVERYWHERE = ("0.0.0.0", "::")


def _port(typed: str) -> int:
    if not (typed.isascii() and typed.isdigit() and int(typed) <= 65535):
        raise ArgumentTypeError("a port is a number up to 65535")
    return int(typed)


def _bind(host: str, port: int, options: str) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (while attempting")[0].rstrip(".")
        raise Refusal(f"Xboat cannot listen on {host}, port {port}: {cause}. See {options}.") from None


def _web_server(bound: socket.socket) -> Callable[[], None]:
    # Waitress and Django each spool an upload to the temporary folder, and the system's may be in memory.
    tempfile.tempdir = str(uploads.uploads_folder())
    return create_server(
        get_wsgi_application(),
        sockets=[bound],
        threads=6,
        ident="Xboat",
        # The desk judges forwarded headers, since waitress can trust only one address.
        clear_untrusted_proxy_headers=False,
        max_request_body_size=uploads.MOST_BYTES + settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        recv_bytes=2**16,
    ).run


def _idle() -> None:
    while True:
        time.sleep(3600)  # unlike a wait on a lock, Ctrl-C ends it on Windows too


class Command(GameCommand):
    help = "Run the pages, the SMTP listener and, with no REDIS_URL, the workers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add a small campaign, and open it")
        parser.add_argument(
            "--host", default="127.0.0.1", help="the address to listen on (default: loopback)"
        )
        parser.add_argument(
            "--port", type=_port, default=DEFAULT_PORT, help="for pages (default: %(default)s)"
        )
        parser.add_argument(
            "--smtp-port", type=_port, default=DEFAULT_SMTP_PORT, help="for mail (default: %(default)s)"
        )
        parser.add_argument("--smtp-host", help="the address to listen on for mail (default: as --host)")
        parser.add_argument("--only", choices=("web", "smtp"), help="open only the pages, or only SMTP")
        parser.add_argument("--no-link", action="store_true", help="print no sign-in link, as for a service")

    def handle(self, *args: Any, **options: Any) -> None:
        # The steps of the demo's mail would bury its link.
        self.logs_mail = not options["demo"]
        super().handle(*args, **options)

    def run(self, **options: Any) -> None:
        host, smtp_host = options["host"], options["smtp_host"] or options["host"]
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        # A shell starts a background job with SIGINT ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with suppress(KeyboardInterrupt), ExitStack() as running:
            if not settings.CELERY_BROKER_URL:
                self.own_the_home(running)
            pages = mail = None
            if options["only"] != "smtp":
                pages = running.enter_context(_bind(host, options["port"], "--port and --host"))
                self.allow_host(host, pages.getsockname()[1])
            if options["only"] != "web":
                mail = running.enter_context(
                    _bind(smtp_host, options["smtp_port"], "--smtp-port and --smtp-host")
                )
            person = demo_referee() if options["demo"] else None
            if workers := None if settings.CELERY_BROKER_URL else Workers():
                running.enter_context(triggers.using(workers.add))
                running.callback(workers.stop)
            if mail:
                listener = Listener(mail)
                listener.start()
                running.callback(listener.stop)
            serve = _web_server(pages) if pages else _idle
            # A service's output is kept, and read by others than its operator.
            is_service = options["no_link"] or settings.XBOAT_PROXY or not pages
            link = "" if is_service else page_url("signin-link", new_link(person, CONSOLE_LIFE))
            if workers:
                workers.start()  # last, since their first task loads Celery and would slow the rest
            self.announce(link, f"by SMTP to {smtp_host}, port {mail.getsockname()[1]}" if mail else "")
            if link and options["demo"]:
                open_in_browser(link)
            serve()
        self.write_text("Xboat has stopped.")
        refuse_if_damaged()
        if count := count_unsent():
            self.write_text(
                f"Not sent yet: {counted(count, 'mail')}. "
                "To send now, run `xboat mail send`. Otherwise it leaves at the next start."
            )

    def own_the_home(self, running: ExitStack) -> None:
        """Refuse to run beside another server of this home, whose unfinished work this would take over."""
        try:
            running.enter_context(FileLock(settings.XBOAT_HOME / "serve.lock", blocking=False))
        except Timeout:
            raise Refusal(
                f"Xboat is already serving {settings.XBOAT_HOME}. `xboat signin` prints a link to it."
            ) from None

    def allow_host(self, host: str, port: int) -> None:
        """Accept requests for the address that the pages listen on, and use it in links."""
        name = "127.0.0.1" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
        remember_local_url(f"http://{name}:{port}")
        # With no XBOAT_URL, nothing says by which names this machine is known.
        by_any_name = host in EVERYWHERE and not settings.XBOAT_URL
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "*" if by_any_name else name]

    def announce(self, link: str, by_smtp: str) -> None:
        setup = mail_setup()
        ways_in = [by_smtp, setup.provider and f"from {setup.provider}"]
        ways_in.append(setup.imap_url and f"fetched from {urlsplit(setup.imap_url).hostname}")
        way_in = " or ".join(filter(None, ways_in)) or "through another process"
        if setup.practice:
            way_out = "No mail is leaving: it lands in the practice mailbox until mail is set up."
        elif not setup.has_way_out:
            way_out = "No mail is leaving: it waits until mail is set up again."
        else:
            way_out = f"Through {urlsplit(setup.email_url).hostname or setup.provider}."
        self.write_text(
            f"Xboat is running. Press Ctrl-C to stop.\n\n"
            f"  Sign in:   {link or 'run `xboat signin` for a link.'}\n\n"
            f"  Mail in:   {setup.address}, {way_in}.\n"
            f"  Mail out:  {way_out}\n"
            f"  Data:      {settings.XBOAT_HOME}"
        )
        if settings.CELERY_BROKER_URL:
            self.write_text(
                "  Tasks:     on Celery. Run `celery -A xboat worker` and `celery -A xboat beat`."
            )
        self.stdout.flush()
