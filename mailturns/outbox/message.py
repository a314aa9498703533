"""An outbox row as a MIME message. A repeat of one row is the same message, with the same Message-ID."""

import binascii
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from email import policy
from email.headerregistry import Address
from email.message import Message, MIMEPart
from email.utils import format_datetime
from typing import Any

import css_inline
from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.db import Error as DatabaseError
from django.db.models import QuerySet
from django.template.loader import render_to_string

from campaign.prepared import Prepared
from mailturns.attachments import read_whole
from mailturns.book import EPUB_TYPE, Book, as_epub
from mailturns.links import page_url
from mailturns.models import Attachment, OptOut, OutgoingMail
from mailturns.outbox.kinds import sender_of
from mailturns.setup import mail_setup

logger = logging.getLogger(__name__)

_INLINER = css_inline.CSSInliner(load_remote_stylesheets=False)
# A style on each cell of a huge table would make a mail that no relay takes.
_LONGEST_INLINED = 3_000_000
# How the error of a mail starts, if it could leave without some of its files.
UNREADABLE_FILES = "Xboat cannot read what is attached:"
LONGEST_LINE = 998
# Leaves room on the line for a header's name.
LONGEST_WORD = 900


class Unbuildable(Exception):
    """The message could not be put together, which is no fault of a server. Its text is for the desk."""


@contextmanager
def _building() -> Iterator[None]:
    try:
        yield
    except (Unbuildable, DatabaseError):
        raise
    except Exception as error:
        logger.exception("A mail could not be put together.")
        raise Unbuildable(
            f"Xboat could not put this mail together ({type(error).__name__}). The log has the cause."
        ) from error


class _Message(EmailMultiAlternatives):
    def message(self, **options: Any) -> Any:
        with _building():
            message = super().message(**options)
            make_seven_bit(message)
        return message


def as_page(mail: OutgoingMail) -> str:
    """Return the mail's HTML part. The styles are the same for every mail, so no row stores them."""
    page = render_to_string("mailturns/page.html", {"subject": mail.subject, "content": mail.html})
    inlined = _INLINER.inline(page)
    return inlined if len(inlined) <= _LONGEST_INLINED else page


def _as_text(name: str) -> str:
    """Break up `=?` in a typed name, which a mail client would otherwise decode as RFC 2047."""
    return name.replace("=?", "= ?")


def _unsubscribe_headers(choice: OptOut) -> dict[str, str]:
    by_mail = f"<{choice.mailto}>"
    if not settings.XBOAT_URL:
        return {"List-Unsubscribe": by_mail}
    headers = {"List-Unsubscribe": f"{by_mail}, <{page_url('unsubscribe', choice.value)}>"}
    if settings.XBOAT_URL.startswith("https:"):  # RFC 8058 allows one click only there
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return headers


@Prepared
def _files(mail: int) -> QuerySet[Attachment]:
    return Attachment.objects.filter(pk__in=OutgoingMail.objects.filter(pk=mail).values("files"))


def _sendable_type(attachment: Attachment) -> str:
    """Return the type to attach a file as. Django would re-encode text, and leave a mail in 8 bits."""
    is_read_by_django = attachment.content_type.lower().startswith(("text/", "message/", "multipart/"))
    return "application/octet-stream" if is_read_by_django else attachment.content_type


def _attach_files(message: EmailMultiAlternatives, mail: OutgoingMail) -> None:
    unreadable = []
    for attachment in _files(mail.pk):
        if (data := read_whole(attachment)) is None:
            unreadable.append(f"“{attachment.name}”")
        else:
            message.attach(attachment.name, data, _sendable_type(attachment))
    if unreadable:
        raise Unbuildable(f"{UNREADABLE_FILES} {', '.join(unreadable)}. Check the storage for attachments.")


@_building()
def as_message(mail: OutgoingMail) -> EmailMultiAlternatives:
    game = mail.campaign.name if mail.campaign else "Xboat"

    def named(name: str, address: str) -> str:
        local, _, domain = address.partition("@")
        return str(Address(_as_text(name), local, domain))

    headers = {
        "From": named(sender_of(mail), mail_setup().address),
        "Date": format_datetime(mail.queued_at),
        "Message-ID": mail.message_id,
        "X-Xboat-Mail": mail.kind,
        "X-Auto-Response-Suppress": "OOF, AutoReply",
    }
    # These are other people's Message-IDs, and a header can neither encode nor fold one.
    if references := [one for one in mail.references.split() if one.isascii() and len(one) <= LONGEST_WORD]:
        headers |= {"References": " ".join(references), "In-Reply-To": references[-1]}
    if mail.automatic or mail.kind == "signin":  # that one has a cap of its own
        headers["Auto-Submitted"] = "auto-replied" if mail.references else "auto-generated"
    if mail.opt_out:
        headers |= _unsubscribe_headers(mail.opt_out)
    message = _Message(
        subject=_as_text(mail.subject),
        body=mail.text,
        from_email=mail_setup().address,
        to=[mail.to],
        reply_to=[named(game, mail.reply_address)] if mail.reply_address else [],
        headers=headers,
        alternatives=[(as_page(mail), "text/html")],
    )
    _attach_files(message, mail)
    if mail.kind == "story" and mail.character:
        book = Book.of(mail.character)
        message.attach(book.file_name("epub"), as_epub(book), EPUB_TYPE)
    return message


def make_seven_bit(message: Message) -> None:
    """Make the message fit any SMTP server: ASCII only, in lines of at most 998 characters (RFC 5321)."""
    for part in message.walk():
        if part.get_content_maintype() == "text":
            _encode_text(part)
        if len(part.get("Content-Disposition", "")) > LONGEST_WORD:
            _fold_file_name(part)


def _encode_text(part: Message) -> None:
    """Encode a text part as quoted-printable if it needs that. Django leaves it in 8 bits."""
    text = part.get_payload(decode=True)
    assert isinstance(text, bytes)
    lines = text.splitlines()
    if text.isascii() and b"\0" not in text and max(map(len, lines), default=0) <= LONGEST_LINE:
        return
    part.set_payload(binascii.b2a_qp(b"\n".join([*lines, b""])).decode("ascii"))
    part.replace_header("Content-Transfer-Encoding", "quoted-printable")


def _fold_file_name(part: Message) -> None:
    """Split the name as RFC 2231 says. The older email API, which Django uses, cannot."""
    newer = MIMEPart()
    newer.add_header("Content-Disposition", "attachment", filename=part.get_filename())
    folded = newer["Content-Disposition"].fold(policy=policy.default)
    part.replace_header("Content-Disposition", folded.partition(":")[2].strip())
