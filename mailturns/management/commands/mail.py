"""The command `xboat mail`, which reads, delivers, sends and imports mail."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from campaign.commandline import GameCommand, migrate
from campaign.damage import damage_behind, refuse_if_damaged
from mailturns.actions.unsent import count_unsent, make_all_due
from mailturns.intake.accepting import accept
from mailturns.jobs import lanes, triggers
from mailturns.management import old_mail
from mailturns.models import OutgoingMail
from mailturns.reading import MAX_BYTES, OverLimit, read_mail
from mailturns.reading.decoding import decode
from traveller.errors import Refusal

TRY_LATER = 75  # EX_TEMPFAIL: the mail server keeps the mail


class Command(GameCommand):
    help = "Show how mail would be read, accept one from a pipe, send what is waiting, or import old mail."

    def add_arguments(self, parser: ArgumentParser) -> None:
        verbs = parser.add_subparsers(required=True, dest="verb")
        read = verbs.add_parser("read", help="show how each mail would be read; stores nothing")
        read.add_argument("files", nargs="+", metavar="FILE")
        read.add_argument(
            "--sent", action="append", default=[], metavar="FILE", help="the text of a mail that it may quote"
        )
        deliver = verbs.add_parser("deliver", help="accept one mail on standard input")
        deliver.add_argument(
            "--to", action="append", default=[], metavar="ADDRESS", help="envelope recipient"
        )
        send = verbs.add_parser("send", help="fetch, then send all that is waiting, without delay")
        for verb in (read, deliver, send):
            verb.add_argument("--json", action="store_true", help="print a JSON line for each mail")
        bring_in = verbs.add_parser("import", help="make a game's old mail the past of its characters")
        old_mail.add_import_arguments(bring_in)
        bring_in.add_argument("--json", action="store_true", help="print a JSON line for each character")
        old_mail.add_undo_arguments(verbs.add_parser("undo", help="take back an import of old mail"))

    def needs_database(self, **options: Any) -> bool:
        return options["verb"] in ("send", "import", "undo")

    def run(self, **options: Any) -> None:
        if options["verb"] == "deliver":
            self.deliver(options["to"], as_json=options["json"])
        elif options["verb"] == "send":
            self.send(as_json=options["json"])
        elif options["verb"] == "import":
            old_mail.bring_in(self, options)
        elif options["verb"] == "undo":
            old_mail.undo(self, options)
        else:
            sent = [self.read_sent(name) for name in options.get("sent", [])]
            failures = [self.read(name, as_json=options["json"], sent=sent) for name in options["files"]]
            if any(failures):
                raise Refusal("\n".join(filter(None, failures)))

    def deliver(self, recipients: list[str], *, as_json: bool) -> None:
        raw = sys.stdin.buffer.read(MAX_BYTES + 1)
        try:
            migrate()
            mail = accept(raw, recipients)
            refuse_if_damaged()  # filing may have found some, and a restore will not bring this mail back
        except Refusal:
            raise
        except Exception as error:
            cause = damage_behind(error) or error
            raise CommandError(f"The mail could not be stored: {cause}", returncode=TRY_LATER) from None
        if as_json:
            mail.refresh_from_db()
            self.write_json(id=mail.pk, state=mail.state, reason=mail.reason)

    def send(self, *, as_json: bool) -> None:
        make_all_due()
        with triggers.using(triggers.run_here):
            triggers.run_here(triggers.SWEEP)
        left = count_unsent()
        errors = set(lanes.pending(OutgoingMail).exclude(error="").values_list("error", flat=True))
        if as_json:
            self.write_json(unsent=left, errors=sorted(errors))
        elif left:
            self.write_text("\n".join([f"Still unsent: {left}.", *sorted(errors)]))
        else:
            self.write_text("Nothing is unsent.")
        if left:
            sys.exit(1)

    def read_sent(self, name: str) -> str:
        try:
            with Path(name).open("rb") as file:
                return decode(file.read(MAX_BYTES))
        except OSError as error:
            raise Refusal(f"{name} cannot be read: {error.strerror}.") from None

    def read(self, name: str, *, as_json: bool, sent: Sequence[str] = ()) -> str:
        """Print how one file reads. Return any error, so that one bad file does not hide the others."""
        try:
            with Path(name).open("rb") as file:
                raw = file.read(MAX_BYTES + 1)
            if not raw.strip():
                return f"{name} is empty."
            reading = read_mail(raw, sent=sent)
        except OSError as error:
            return f"{name} cannot be read: {error.strerror}."
        except OverLimit as limit:
            return f"{name}: {limit}"
        if as_json:
            self.write_json(file=name, kind=reading.kind, text=reading.text, cut=reading.cut)
        else:
            self.write_text(f"== {name}: {reading.kind}\n{reading.text}\n")
        return ""
