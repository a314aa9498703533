"""Finds the sheet in an applicant's mail."""

from collections.abc import Iterator
from contextlib import suppress

from mailturns.attachments import read_whole
from mailturns.commands.lines import command_on
from mailturns.models import Application
from traveller.errors import Refusal
from traveller.pasted.reader import MOST_BYTES, read_sheet, text_of_file
from traveller.pasted.result import PastedSheet
from traveller.wording import paragraphs

# How many of the applicant's latest mails, and of each one's files, are looked through.
MOST_READ = 5


def applicants_sheet(application: Application) -> str:
    """Return the newest text that gives a sheet, and any history that came apart from it. It may be blank."""
    texts: list[tuple[str, PastedSheet]] = []
    for text in _texts(application):
        with suppress(Refusal):
            texts.append((text, read_sheet(text)))
    sheets = [text for text, read in texts if read.traits] or [text for text, read in texts if read.skills]
    if not sheets:
        return ""
    past = [text for text, read in reversed(texts) if read.history and not read.traits and text != sheets[0]]
    return paragraphs(sheets[0], *dict.fromkeys(past))


def _texts(application: Application) -> Iterator[str]:
    """Yield the attached text files and the words of each mail, newest first. Commands are left out."""
    for statement in application.statements.filter(from_referee=False).reverse()[:MOST_READ]:
        for file in statement.files.filter(size__lte=MOST_BYTES)[:MOST_READ]:
            with suppress(Refusal):
                yield text_of_file(read_whole(file) or b"")
        yield "\n".join(line for line in statement.text.splitlines() if not command_on(line))
