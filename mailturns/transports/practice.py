"""The practice mailbox's mail client: it answers a mail as its recipient would, through the real intake."""

from datetime import datetime
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, make_msgid

from django.db.models import QuerySet
from django.utils import timezone

from campaign.models import Campaign
from mailturns.intake.accepting import accept
from mailturns.models import IncomingMail, OutgoingMail
from mailturns.outbox.queueing import is_practice
from mailturns.setup import mail_setup
from traveller.errors import Refusal


def practice_mail(campaign: Campaign) -> QuerySet[OutgoingMail]:
    return campaign.outgoing.filter(state=OutgoingMail.State.PRACTICE)


def answer(mail: OutgoingMail, text: str, *, received_at: datetime | None = None) -> IncomingMail:
    # The reply addresses in old practice mail still work, and would let a referee write as a real player.
    if not is_practice(mail.campaign):
        raise Refusal("Real mail is set up now, so only its recipient can answer a mail.")
    if not text.strip():
        raise Refusal("Write something to send.")
    address = mail.reply_address or mail_setup().address
    message = EmailMessage(policy=SMTP)
    message["From"], message["To"] = mail.to, address
    message["Subject"] = "Re: " + mail.subject.removeprefix("Re: ").replace("=?", "= ?")
    message["Date"] = format_datetime(timezone.now())
    message["Message-ID"] = make_msgid(domain="practice.invalid")
    message["In-Reply-To"] = message["References"] = mail.message_id
    attribution = f"On {mail.queued_at:%a, %d %b %Y at %H:%M}, <{mail_setup().address}> wrote:"
    message.set_content("\n".join([text, "", attribution, *(f"> {line}" for line in mail.text.splitlines())]))
    return accept(message.as_bytes(), [address], received_at=received_at)
