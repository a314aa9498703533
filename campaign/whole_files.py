"""Writes, reads and removes files that another thread or process may be using."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from time import sleep
from typing import IO, TypeVar

from traveller.errors import Refusal

Result = TypeVar("Result")

# The waits between tries, in seconds. Only Windows refuses a file for being in use.
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 1, 2) if sys.platform == "win32" else ()


def when_free(use: Callable[[], Result]) -> Result:
    """Call a function that reads, replaces or removes a file, and try again while the file is in use.

    Windows will not replace or remove a file that anyone has open, be it only a virus scanner, nor open one
    that is being replaced.
    """
    for pause in PAUSES:
        with suppress(PermissionError):
            return use()
        sleep(pause)
    return use()


def remove(path: Path) -> None:
    """Remove the file, if it is there."""
    when_free(lambda: path.unlink(missing_ok=True))


@contextmanager
def written_whole(path: Path) -> Iterator[IO[bytes]]:
    """Yield a temporary file that only its owner can read, and move it to `path` once it is complete."""
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is a folder or a device. Give the name of a file, such as xboat.zip.")
    part = None
    try:
        with NamedTemporaryFile(
            dir=path.parent, prefix=f".{path.name}.", suffix=".part", delete=False
        ) as file:
            part = Path(file.name)
            yield file
            file.flush()
            os.fsync(file.fileno())
        when_free(lambda: part.replace(path))
    except OSError as error:
        raise Refusal(f"{path} was not written: {error.strerror or error}.") from None
    finally:
        if part:
            remove(part)
