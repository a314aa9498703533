"""Writing a file so that a crash or a full disk leaves either all of it or what was there before."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from traveller.errors import Refusal


@contextmanager
def written_whole(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner alone, which takes its name only when it is complete and on the disk."""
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
        part.replace(path)
    except OSError as error:
        raise Refusal(f"{path} was not written: {error.strerror or error}.") from None
    finally:
        if part:
            part.unlink(missing_ok=True)
