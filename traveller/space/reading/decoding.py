"""Turns an uploaded map file into text, or says why it cannot."""

from bs4 import UnicodeDammit

from traveller.errors import Refusal

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024


def decode(data: bytes, what: str) -> str:
    if len(data) > MAX_BYTES:
        raise Refusal(f"{what} is larger than {MAX_MEGABYTES} MB, which is far more than a sector needs.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8", b"\x1f\x8b")):
        raise Refusal(f"{what} is a workbook, document, picture or archive. Save the data as plain text.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup if data else ""
    if not text or not text.strip():
        raise Refusal(f"{what} is empty.")
    if "\0" in text.rstrip("\0"):
        raise Refusal(f"{what} is not text that can be read. Save it as UTF-8.")
    return text.rstrip("\0\x1a")
