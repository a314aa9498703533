"""An outbox row as a MIME message. A repeat of one row is the same message, with the same Message-ID."""

from email.headerregistry import Address
from email.utils import format_datetime

import css_inline
from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.db.models import QuerySet
from django.template.loader import render_to_string

from campaign.prepared import Prepared
from mailturns.book import EPUB_TYPE, Book, as_epub
from mailturns.links import page_url
from mailturns.models import Attachment, OptOut, OutgoingMail
from mailturns.setup import mail_setup

_INLINER = css_inline.CSSInliner(load_remote_stylesheets=False)


def as_page(mail: OutgoingMail) -> str:
    """Its HTML part. The styles are the same for every mail, so no row stores them."""
    page = render_to_string("mailturns/page.html", {"subject": mail.subject, "content": mail.html})
    return _INLINER.inline(page)


def _as_text(name: str) -> str:
    """A mail client would decode `=?...?=` in a typed name as RFC 2047."""
    return name.replace("=?", "= ?")


def _unsubscribe_headers(choice: OptOut) -> dict[str, str]:
    by_mail = f"<mailto:{choice.address}?subject=unsubscribe>"
    if not settings.XBOAT_URL:
        return {"List-Unsubscribe": by_mail}
    headers = {"List-Unsubscribe": f"{by_mail}, <{page_url('unsubscribe', choice.value)}>"}
    if settings.XBOAT_URL.startswith("https:"):  # RFC 8058 allows one click only there
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return headers


@Prepared
def _files(mail: int) -> QuerySet[Attachment]:
    return Attachment.objects.filter(pk__in=OutgoingMail.objects.filter(pk=mail).values("files"))


def as_message(mail: OutgoingMail) -> EmailMultiAlternatives:
    name = _as_text(mail.campaign.name) if mail.campaign else "Xboat"

    def named(address: str) -> str:
        local, _, domain = address.partition("@")
        return str(Address(name, local, domain))

    headers = {
        "From": named(mail_setup().address),
        "Date": format_datetime(mail.queued_at),
        "Message-ID": mail.message_id,
        "X-Xboat-Mail": mail.kind,
        "X-Auto-Response-Suppress": "OOF, AutoReply",
    }
    if mail.references:
        headers |= {"References": mail.references, "In-Reply-To": mail.references.split()[-1]}
    if mail.automatic or mail.kind == "signin":  # that one has a cap of its own
        headers["Auto-Submitted"] = "auto-replied" if mail.references else "auto-generated"
    if mail.opt_out:
        headers |= _unsubscribe_headers(mail.opt_out)
    message = EmailMultiAlternatives(
        subject=_as_text(mail.subject),
        body=mail.text,
        from_email=mail_setup().address,
        to=[mail.to],
        reply_to=[named(mail.reply_address)] if mail.reply_address else [],
        headers=headers,
        alternatives=[(as_page(mail), "text/html")],
    )
    for attachment in _files(mail.pk):
        with attachment.file.open("rb") as file:
            message.attach(attachment.name, file.read(), attachment.content_type)
    if mail.kind == "story" and mail.character:
        book = Book.of(mail.character)
        message.attach(book.file_name("epub"), as_epub(book), EPUB_TYPE)
    return message
