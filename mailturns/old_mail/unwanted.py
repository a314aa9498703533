"""Recognises, from its headers and folder, a mail that is never part of a game: drafts, trash and robots."""

import re

from mailturns.addresses import has_reply_address, is_our_id
from mailturns.reading import Headers
from mailturns.reading.mime import MimePart
from mailturns.reading.robots import kind_of
from mailturns.routing import is_own_mail

from .found import Found

DRAFT, TRASH, SPAM = "It is a draft.", "It was deleted.", "It is in Spam."
AUTOMATIC, XBOATS = "It is an automatic mail.", "Xboat has already handled it."

# Takeout and mail programs name these in the account's language.
_FOLDERS = {
    DRAFT: "draft, drafts, outbox, unsent messages, templates, scheduled, entwurf, entwürfe, brouillon, "
    "brouillons, borrador, borradores, bozze, rascunho, rascunhos, concepten, utkast, kladder, luonnokset, "
    "wersje robocze, черновики, 下書き, 草稿",
    TRASH: "trash, bin, deleted, deleted items, deleted messages, papierkorb, gelöschte elemente, corbeille, "
    "éléments supprimés, papelera, elementos eliminados, cestino, lixeira, prullenbak, papperskorgen, "
    "papirkurv, roskakori, kosz, корзина, ゴミ箱, 已删除邮件",
    SPAM: "spam, junk, junk mail, junk email, junk e-mail, bulk mail, correo no deseado, skräppost, спам, "
    "courrier indésirable, 迷惑メール, 垃圾邮件",
    "It is a chat.": "chat, chats",
}
_REASON_BY_FOLDER = {name: reason for reason, names in _FOLDERS.items() for name in names.split(", ")}
_LABEL = re.compile(r'"[^"]*"|[^,]+')
# Mail programs number a second folder of one name.
_ENDING = re.compile(r"(?:[ -]\d+)?(?:\.partial)?(?:\.(?:mbox|mbx|sbd))?$")
# Thunderbird keeps a deleted or moved mail in its file, with one of these bits set, until it is compacted.
_DELETED_BITS = {"x-mozilla-status": 0x8, "x-mozilla-status2": 0x200000}


def folders_of(found: Found, mail: MimePart) -> list[str]:
    """Return the names of the mail's folders and labels, in lower case and with no file endings."""
    labels = [label.rpartition("/")[2] for label in _LABEL.findall(mail.header("x-gmail-labels"))]
    return [_ENDING.sub("", name.strip(' ".').lower()) for name in [*found.folder.split("/"), *labels]]


def why_unwanted(found: Found, mail: MimePart, headers: Headers, folders: list[str]) -> str:
    """Return the reason to leave this mail out, or ""."""
    status = mail.header("x-status")
    if found.is_deleted or "D" in status or _is_deleted_in_thunderbird(mail):
        return TRASH
    if found.is_draft or "x-mozilla-draft-info" in mail or mail.header("x-unsent") == "1" or "T" in status:
        return DRAFT
    for name in folders:
        if reason := _REASON_BY_FOLDER.get(name):
            return reason
    if is_own_mail(headers) or has_reply_address(headers.recipients) or _answers_xboat(headers):
        return XBOATS
    if kind_of(mail, []) != "reply":
        return AUTOMATIC
    if (
        "list-id" in mail
        or "list-post" in mail
        or mail.header("precedence").lower() in ("bulk", "list", "junk")
    ):
        return "It came from a mailing list."
    return ""


def _is_deleted_in_thunderbird(mail: MimePart) -> bool:
    values = ((mail.header(name), bit) for name, bit in _DELETED_BITS.items())
    return any(re.fullmatch(r"[0-9a-fA-F]{4,8}", value) and int(value, 16) & bit for value, bit in values)


def _answers_xboat(headers: Headers) -> bool:
    return bool(headers.references) and is_our_id(headers.references[0])
