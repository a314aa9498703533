"""Tells from a file's first bytes whether it holds mail, and says what to export if it does not."""

import re
from codecs import BOM_UTF8
from pathlib import PurePath
from typing import Literal

from .mbox import starts_a_mail

GLIMPSE_BYTES = 64 * 1024

_HEADER = re.compile(rb"[A-Za-z][\w-]* ?:")
_SENDER = re.compile(rb"^From ?:", re.IGNORECASE | re.MULTILINE)
_WHAT_TO_EXPORT = (
    "Export the mail as an mbox file or as .eml files. From Gmail, use Google Takeout. In Apple Mail, choose "
    "Mailbox, then Export Mailbox. In Thunderbird, select the mails and choose Save As."
)
_OUTLOOK = (
    "is in Outlook’s own format, which Xboat cannot read. Add the account to Thunderbird, select the game’s "
    "mails there and choose Save As, which makes .eml files. Or connect the mailbox, and choose a folder."
)
_ARCHIVE = "is an archive, but not a zip. Unpack it and give the mbox or .eml files inside, or a zip of them."
_OLD_MAC_LINES = (
    "is mail whose lines end with a carriage return alone, as on the oldest Macs. Open it in a text editor, "
    "and save it with Unix (LF) line endings."
)
_ADVICE = {
    **dict.fromkeys((".pst", ".ost", ".olm", ".msg"), _OUTLOOK),
    **dict.fromkeys((".tgz", ".gz", ".tar", ".bz2", ".xz", ".7z", ".rar"), _ARCHIVE),
    ".zip": "is a zip inside a zip or folder, or is damaged. Give it by itself, or download it again.",
    ".emlx": "is one of Apple Mail’s own files. In Apple Mail, choose Mailbox, then Export Mailbox.",
    ".msf": "is only Thunderbird’s index. Give the file beside it, which has the same name with no ending.",
}
_MEANT_AS_MAIL = {".eml", ".mbox", ".mbx", ".emlx", ".pst", ".ost", ".olm", ".msg", ".zip"}


def format_of(glimpse: bytes) -> Literal["mbox", "eml"] | None:
    text = glimpse.removeprefix(BOM_UTF8).lstrip()
    if b"\n" not in text.rstrip():
        return None
    if starts_a_mail(text):
        return "mbox"
    return "eml" if _HEADER.match(text) and _SENDER.search(text) else None


def _has_old_mac_lines(glimpse: bytes) -> bool:
    return b"\n" not in glimpse.strip() and bool(format_of(glimpse.replace(b"\r", b"\n")))


def is_meant_as_mail(name: str, glimpse: bytes) -> bool:
    """Whether someone would miss this file. An export also holds indexes, pages and settings."""
    return PurePath(name).suffix.lower() in _MEANT_AS_MAIL or _has_old_mac_lines(glimpse)


def why_not_mail(name: str, glimpse: bytes) -> str:
    path = PurePath(name)
    if not glimpse.strip():
        return f"“{path.name}” is empty."
    if _has_old_mac_lines(glimpse):
        return f"“{path.name}” {_OLD_MAC_LINES}"
    return f"“{path.name}” {_ADVICE.get(path.suffix.lower(), f'is not a mailbox. {_WHAT_TO_EXPORT}')}"


def no_mail_in(names: list[str]) -> str:
    return f"There is no mail in {', '.join(f'“{name}”' for name in names[:5])}. {_WHAT_TO_EXPORT}"
