"""Reads a mail's headers: who it is from, who it is for, and what it answers."""

import re
from dataclasses import dataclass

from .decoding import decode, raw_bytes
from .mime import MimePart, parse_head

_RECIPIENT_HEADERS = ("to", "delivered-to", "x-original-to", "envelope-to")
_ID = re.compile(r"<[!-;=?-~]{1,900}>")
_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,128}@[\w-][\w.-]{0,252}")
_TOKEN = re.compile(r'(?<!\\)"(?:[^"\\]|\\.){0,500}"|\([^()]*\)|<[^<>]*>|[,;]|[^\s,;:"()<>]+')


@dataclass(frozen=True)
class Headers:
    sender: str
    recipients: tuple[str, ...]
    subject: str
    message_id: str
    references: tuple[str, ...]  # nearest first
    own: bool
    date: str  # as written


def read_headers(raw: bytes) -> Headers:
    return headers_of(parse_head(raw))


def headers_of(mail: MimePart) -> Headers:
    references = _ids(mail.get("in-reply-to", "")) + _ids(mail.get("references", ""))[::-1]
    return Headers(
        sender=next(iter(_addresses(mail.get("from", ""))), ""),
        recipients=tuple(addresses_in(mail, *_RECIPIENT_HEADERS)),
        subject=mail.header("subject"),
        message_id=next(iter(_ids(mail.get("message-id", ""))), ""),
        references=tuple(dict.fromkeys(references)),
        own="x-xboat-mail" in mail,
        date=mail.header("date"),
    )


def addresses_in(mail: MimePart, *names: str) -> list[str]:
    """Return the addresses in these headers, each once."""
    values = (value for name in names for value in mail.raw_values(name))
    return list(dict.fromkeys(address for value in values for address in _addresses(value)))


def _ids(value: str) -> list[str]:
    # Some servers fold a long id in the middle, and some clients leave out the brackets.
    value = re.sub(r"[\r\n]+[ \t]*", "", value).strip()
    return _ID.findall(value if "<" in value or "@" not in value else f"<{value}>")


def _addresses(value: str) -> list[str]:
    """Return a header's addresses. `email.utils.getaddresses` recurses on comments, and varies by release."""
    found: list[str] = []
    bracketed: list[str] = []
    bare: list[str] = []
    for token in [*_TOKEN.findall(decode(raw_bytes(value))), ","]:
        if token in ",;":
            # What stands beside <...> is a display name, even if it looks like an address.
            found += bracketed[-1:] or bare
            bracketed, bare = [], []
        else:
            (bracketed if token.startswith("<") else bare).append(token.strip("<>").strip())
    return [address.lower() for address in found if _ADDRESS.fullmatch(address)]
