"""Reports how far a long job has come, such as a backup or an import."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path
from time import monotonic

from campaign.whole_files import written_whole
from traveller.errors import Refusal


class Progress:
    """Counts work done, and shows nothing. A subclass shows the count once a second, after the first."""

    stage, done, total = "", 0, 0
    _deadline, _too_late = inf, ""

    def __init__(self) -> None:
        self._next = monotonic() + 1

    def begin(self, stage: str, total: int = 0) -> None:
        self.stage, self.done, self.total = stage, 0, total
        self.advance(0)

    def advance(self, by: int = 1) -> None:
        self.done += by
        now = monotonic()
        if now > self._deadline:
            raise Refusal(self._too_late)
        if now >= self._next:
            self._next = now + 1
            self.show()

    def show(self) -> None:
        pass

    @contextmanager
    def within(self, seconds: float, too_late: str) -> Iterator[None]:
        """Set a time limit, after which `advance` raises a Refusal with the words `too_late`."""
        self._deadline, self._too_late = monotonic() + seconds, too_late
        try:
            yield
        finally:
            self._deadline = inf


class ConsoleProgress(Progress):
    def show(self) -> None:
        share = f": {100 * self.done // self.total}%" if self.total else "…"
        print(f"{self.stage}{share}", file=sys.stderr, flush=True)


class FileProgress(Progress):
    """Writes the count to a file for a page to poll. In the database, the transaction would hide it."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    def show(self) -> None:
        # The work matters more than its count.
        with suppress(Refusal), written_whole(self._path) as file:
            file.write(json.dumps({"stage": self.stage, "done": self.done, "total": self.total}).encode())
