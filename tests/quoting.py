"""Answers to one of Xboat's mails, in each way that mail clients and people quote it.

An answer is a list of pieces. A `Quote` is a part of the mail that is answered, and a string is new text.
"""

from email.utils import make_msgid
from html import escape

from tests.letters import reply_address
from tests.mailturns.reading.mails import divs, message, quoted, wrapped

ATTRIBUTIONS = (
    "On Tue, 4 Aug 2026 at 18:05, {} wrote:",
    "Le mar. 4 août 2026 à 18:05, {} a\nécrit :",
    "Am Di., 4. Aug. 2026 um 18:05 Uhr schrieb {}:",
    "вт, 4 авг. 2026 г. в 18:05, {}:",
    "{} 于2026年8月4日周二 18:05写道：",
)
HEADER_BLOCK = "From: {}\nSent: Tuesday, August 4, 2026 6:05 PM\nTo: Referee\nSubject: Turn 1\n"


class Quote(str):
    pass


def _body(pieces, intro, quote, own=str, between="\n\n"):
    first = next((n for n, piece in enumerate(pieces) if isinstance(piece, Quote)), None)
    parts = [quote(piece) if isinstance(piece, Quote) else own(piece) for piece in pieces]
    if first is not None and intro:
        parts[first] = f"{own(intro)}\n{parts[first]}"
    return between.join(parts)


def prefixed(pieces, intro, width):
    return {"plain": _body(pieces, intro, lambda text: quoted(wrapped(text, width)))}


def close_set(pieces, intro, width):
    return {"plain": _body(pieces, "", lambda text: quoted(wrapped(text, width)), between="\n")}


def flowed(pieces, intro, width):
    return {"plain": _body(pieces, intro, lambda text: quoted(wrapped(text, width, " "))), "flowed": True}


def blockquotes(pieces, intro, width):
    def quote(text):
        return f'<blockquote type="cite">{divs(text.replace(chr(39), "’"))}</blockquote>'

    return {"html": _body(pieces, intro, quote, divs, "<br>")}


def both_parts(pieces, intro, width):
    return prefixed(pieces, intro, width) | blockquotes(pieces, intro, width)


def header_block(pieces, intro, width):
    return {"plain": _body(pieces, "_" * 32 + "\n" + HEADER_BLOCK.format("game@xboat.example"), str)}


def indented(pieces, intro, width):
    return {"plain": _body(pieces, intro, lambda text: "    " + wrapped(text, width).replace("\n", "\n    "))}


def indented_html(pieces, intro, width):
    def quote(text):
        return f'<div style="margin-left:40px">{escape(text).replace(chr(10), "<br>")}</div>'

    return {"html": _body(pieces, "", quote, divs, "<br>")}


def no_marks(pieces, intro, width):
    return {"plain": _body(pieces, "", lambda text: wrapped(text, width))}


def run_together(pieces, intro, width):
    return {"plain": _body(pieces, intro, lambda text: text.replace("\n", ""))}


def forwarded(pieces, intro, width):
    block = "---------- Forwarded message ---------\n" + HEADER_BLOCK.format("game@xboat.example")
    return {"plain": _body(pieces, block, str), "Subject": "Fwd: Turn 1"}


MARKED = (prefixed, close_set, flowed, blockquotes, both_parts)
STYLES = (*MARKED, header_block, indented, indented_html, no_marks, run_together, forwarded)


def answer_in(style, original, pieces, attribution=ATTRIBUTIONS[0], width=60):
    """Return an answer to `original`, in one of the styles."""
    headers = {
        "From": original["To"],
        "To": reply_address(original),
        "Subject": f"Re: {original['Subject']}",
        "Message_ID": make_msgid(domain="client.example"),
        "In_Reply_To": original["Message-ID"],
    }
    return message(**headers | style(pieces, attribution.format(original["From"]), width))
