"""Reads the bytes of a mail, to learn who sent it, whether a person wrote it, and what is new in it."""

from .excerpts import Excerpt, Source, excerpts_in, letters_of
from .headers import Headers, read_headers
from .mime import MAX_BYTES, OverLimit
from .parts import AttachedFile
from .quotes import Piece
from .reader import ParsedMail, Reading, read_mail
from .wrapping import may_run_on

__all__ = [
    "MAX_BYTES",
    "AttachedFile",
    "Excerpt",
    "Headers",
    "OverLimit",
    "ParsedMail",
    "Piece",
    "Reading",
    "Source",
    "excerpts_in",
    "letters_of",
    "may_run_on",
    "read_headers",
    "read_mail",
]
