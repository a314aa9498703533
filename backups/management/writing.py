"""The base class of the commands that write a backup or an archive."""

from pathlib import Path
from zipfile import is_zipfile

from backups.packing import Packer
from campaign.commandline import GameCommand
from traveller.errors import Refusal


class WritingCommand(GameCommand):
    def destination(self, typed: Path) -> Path:
        """Return the path to write. Refuse a file that is no zip, lest a typo overwrite the database."""
        path = typed.resolve()
        try:
            taken = path.is_file() and path.stat().st_size and path.suffix != ".zip" and not is_zipfile(path)
        except OSError as error:
            raise Refusal(f"{typed} cannot be written: {error.strerror}.") from None
        if taken:
            raise Refusal(f"{typed} exists and is not a zip, so it is left alone. Give another name.")
        return path

    def report(self, path: Path, packer: Packer, *, as_json: bool) -> None:
        for name in packer.missing:
            self.stderr.write(f"The attachment {name} is not in storage, and was left out.")
        size, rows = path.stat().st_size, sum(packer.counts.values())
        files = len(packer.files) - len(packer.missing)
        if as_json:
            self.write_json(file=str(path), bytes=size, rows=rows, attachments=files, missing=packer.missing)
        else:
            self.write_text(f"Wrote {path} ({size / 2**20:.1f} MB). Rows: {rows:,}. Attachments: {files:,}.")
