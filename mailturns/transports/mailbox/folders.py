"""Chooses the folders that may hold the game's mail: the inbox, Spam and the archive."""

from collections.abc import Iterable

from imap_tools import FolderInfo

# RFC 6154. Gmail archives to the folder marked \All.
USES = {"\\junk", "\\archive", "\\all"}
NAMES = {
    "spam",
    "junk",
    "junk mail",
    "junk email",
    "junk e-mail",
    "bulk",
    "bulk mail",
    "archive",
    "archives",
    "all mail",
}
ROOTS = {"inbox", "[gmail]", "[google mail]"}
SPECIAL_USES = ("sent", "drafts", "trash", "junk")
SENT_NAMES = {"sent", "sent items", "sent mail", "sent messages"}
HOLLOW = {"\\noselect", "\\nonexistent"}


def _is_worth_reading(folder: FolderInfo) -> bool:
    flags = {flag.lower() for flag in folder.flags}
    path = folder.name.lower().split(folder.delim or None)
    # The top of the path, since some clients archive to Archives/2026.
    top = next((step for step in path if step not in ROOTS), "")
    return not flags & HOLLOW and bool(flags & USES or NAMES & {top, folder.name.lower()})


def worth_reading(folders: Iterable[FolderInfo]) -> list[str]:
    return ["INBOX", *sorted(folder.name for folder in folders if _is_worth_reading(folder))]


def uses_of(folders: Iterable[FolderInfo]) -> dict[str, str]:
    """Return every folder's name with its special use, or "" if it has none. Sent folders come last."""
    uses = {}
    for folder in sorted(folders, key=lambda folder: folder.name.lower()):
        flags = {flag.lower() for flag in folder.flags}
        if folder.name.lower().split(folder.delim or None)[-1] in SENT_NAMES:
            flags.add("\\sent")
        if not flags & HOLLOW:
            uses[folder.name] = next((use for use in SPECIAL_USES if f"\\{use}" in flags), "")
    return dict(sorted(uses.items(), key=lambda named: named[1] == "sent"))
