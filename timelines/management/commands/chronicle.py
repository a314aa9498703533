"""The `xboat chronicle` command."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaign.actions import campaign_named
from campaign.commandline import GameCommand, read_file
from timelines.chronicle.events import read_events
from timelines.chronicle.exporting import export_chronicle, left_out
from timelines.chronicle.importing import import_events
from timelines.chronicle.judging import EventResult, judge_events
from timelines.chronicle.loading import load_chronicle
from timelines.chronicle.memory import Chronicle
from timelines.chronicle.spreadsheet import MAX_BYTES
from timelines.chronicle.wording import describe_event, describe_import, describe_result, summarise
from traveller.errors import Refusal

SOME_REFUSED = 1


class Command(GameCommand):
    help = "Check a history kept as a spreadsheet (CSV), import it into a campaign, or export a campaign's."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the chronicle; - is standard input or output")
        target = parser.add_mutually_exclusive_group()
        target.add_argument("--into", metavar="SLUG", help="continue this campaign's history, all or nothing")
        target.add_argument("--export", metavar="SLUG", help="write this campaign's history to FILE")
        parser.add_argument("--skip-refused", action="store_true", help="with --into: keep the other events")
        parser.add_argument("--dry-run", action="store_true", help="with --into: judge, and store nothing")
        parser.add_argument("--json", action="store_true", help="print one JSON line for each event")

    def needs_database(self, **options: Any) -> bool:
        return options["into"] is not None or options["export"] is not None

    def run(self, **options: Any) -> None:
        if options["into"] is None and (options["skip_refused"] or options["dry_run"]):
            raise Refusal("--skip-refused and --dry-run go with --into SLUG.")
        if options["export"] is None:
            self._judge(**options)
        elif options["json"]:
            raise Refusal("An export is CSV, so --json does not go with --export.")
        else:
            self._export(options["export"], options["file"])

    def _judge(self, *, file: str, into: str | None, json: bool, **options: Any) -> None:
        events = read_events(read_file(file, MAX_BYTES))
        campaign = None if into is None else campaign_named(into)
        if campaign and not options["dry_run"]:
            skip = options["skip_refused"]
            outcomes, stored = import_events(campaign, events, skip_refused=skip, by=campaign.founder)
            unstored = "Nothing was stored. Mend the refused events, or add --skip-refused to keep the rest."
            ending = describe_import(outcomes, campaign) if stored else unstored
        else:
            outcomes = judge_events(
                events, load_chronicle(campaign) if campaign else Chronicle(), with_causes=not json
            )
            ending = "Nothing was stored: this was a dry run." if campaign else ""
        if json:
            for n, outcome in enumerate(outcomes, start=1):
                self.write_json(n=n, ok=outcome.ok, reasons=outcome.reasons, wait=outcome.wait)
        else:
            self._tell(outcomes)
        if ending:
            self._remark(ending)
        if any(outcome.refused for outcome in outcomes):
            sys.exit(SOME_REFUSED)

    def _tell(self, outcomes: list[EventResult]) -> None:
        width = len(f"line {outcomes[-1].event.line}") if outcomes else 0
        for outcome in outcomes:
            line, result = f"line {outcome.event.line}", describe_result(outcome)
            self.stdout.write(f"{line:{width}}  {result:7}  {describe_event(outcome.event)}")
            if not outcome.ok:
                for detail in (outcome.verdict, *(f"- {cause}" for cause in outcome.causes)):
                    self.stdout.write(f"{'':{width}}  {'':7}  {detail}")
        self.stdout.write(summarise(outcomes))

    def _export(self, slug: str, file: str) -> None:
        campaign = campaign_named(slug)
        _write(file, export_chronicle(load_chronicle(campaign)))
        self._remark(f"Exported the timelines of {campaign}. A chronicle holds no turns, sheets or notes.")
        if omissions := left_out(campaign):
            self._remark("\n- ".join(["It also leaves out:", *omissions]))

    def _remark(self, text: str) -> None:
        self.stdout.flush()
        self.stderr.write(text, style_func=str)


def _write(file: str, data: bytes) -> None:
    try:
        if file == "-":
            sys.stdout.buffer.write(data)
        else:
            Path(file).write_bytes(data)
    except OSError as error:
        raise Refusal(f"“{file}” cannot be written: {error.strerror}.") from None
