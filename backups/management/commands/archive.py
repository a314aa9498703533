"""The `xboat archive` command."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from backups.archive.exporting import export_campaign, mail_left_behind
from backups.archive.importing import import_campaign
from backups.management.writing import WritingCommand
from backups.unpacking import opened
from campaign.actions import campaign_named
from campaign.progress import ConsoleProgress
from campaign.whole_files import written_whole


class Command(WritingCommand):
    help = "Export one campaign to a file, or import one as a new campaign."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        export = actions.add_parser("export", help="write a campaign's archive")
        export.add_argument("slug", help="the campaign's short name")
        export.add_argument("file", type=Path, help="the zip to write")
        bring_in = actions.add_parser("import", help="make a new campaign from an archive")
        bring_in.add_argument("file", type=Path, help="a file that `xboat archive export` wrote")
        bring_in.add_argument("--slug", default="", help="its short name here (default: the archive's)")
        bring_in.add_argument(
            "--referee", default="", metavar="EMAIL", help="its only referee (default: the archive's)"
        )
        for action in (export, bring_in):
            action.add_argument("--json", action="store_true", help="print a JSON line")

    def run(self, **options: Any) -> None:
        (self.export if options["action"] == "export" else self.bring_in)(**options)

    def export(self, **options: Any) -> None:
        campaign, path = campaign_named(options["slug"]), self.destination(options["file"])
        with written_whole(path) as file:
            packer = export_campaign(campaign, file, ConsoleProgress())
        if count := mail_left_behind(campaign):
            self.stderr.write(f"Mail that is held or unsent, and so is not in the archive: {count}.")
        self.report(path, packer, as_json=options["json"])

    def bring_in(self, **options: Any) -> None:
        with opened(options["file"]) as file:
            done = import_campaign(
                file, slug=options["slug"], referee=options["referee"], progress=ConsoleProgress(), by=None
            )
        if options["json"]:
            self.write_json(
                campaign=done.campaign.slug, held_mail=done.held.mails, unscheduled=done.held.drafts
            )
        else:
            self.write_text(str(done))
