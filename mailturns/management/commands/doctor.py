"""The command `xboat doctor`, which checks the set-up."""

import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import ExitStack
from typing import Any

from campaign.commandline import GameCommand
from mailturns.doctor.checks import examine_site
from mailturns.doctor.findings import Finding
from mailturns.transports.smtp import Listener
from traveller.errors import Refusal


def _number(typed: str) -> int:
    if not (typed.isascii() and typed.isdigit() and int(typed) <= 65535):
        raise ArgumentTypeError("expected a whole number up to 65535")
    return int(typed)


class Command(GameCommand):
    help = "Check the set-up, send a mail round the whole loop, and say what to fix."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--wait",
            type=_number,
            default=60,
            metavar="SECONDS",
            help="how long the test mail may take; 0 sends none (default: %(default)s)",
        )
        parser.add_argument(
            "--smtp-port", type=_number, help="listen for mail on this loopback port, in place of `serve`"
        )
        parser.add_argument("--json", action="store_true", help="print a JSON line for each check")

    def needs_database(self, **options: Any) -> bool:
        """Return False, so that a broken database is reported as a finding and does not end the command."""
        return False

    def run(self, **options: Any) -> None:
        findings = []
        with ExitStack() as running:
            if options["smtp_port"]:
                self.listen(options["smtp_port"], running)
            for finding in examine_site(wait=options["wait"]):
                self.report(finding, as_json=options["json"])
                findings.append(finding)
        if not all(finding.ok for finding in findings):
            sys.exit(1)

    def listen(self, port: int, running: ExitStack) -> None:
        try:
            listener = Listener(running.enter_context(socket.create_server(("127.0.0.1", port))))
        except OSError:
            raise Refusal(f"Port {port} cannot be used. If `serve` has it, leave out --smtp-port.") from None
        listener.start()
        running.callback(listener.stop)

    def report(self, finding: Finding, *, as_json: bool) -> None:
        if as_json:
            self.write_json(check=finding.check, ok=finding.ok, detail=finding.detail, fix=finding.fix)
        else:
            self.write_text(f"{'ok' if finding.ok else 'WRONG':<6}{finding.check:<12}{finding.detail}")
            if finding.fix:
                self.write_text(f"{'':<18}{finding.fix}")
        self.stdout.flush()
